import { setTimeout as sleep } from "node:timers/promises";
import { type Cluster, LEASE_SECONDS } from "./cluster.js";

/** The page is asked for, its approval is listed, it is answered, and its commit reaches the site. */
export type Moment = "loaded" | "asked" | "approved" | "received";

const FREEZE_MS = LEASE_SECONDS * 1500;
const REDIS_DOWN_MS = 1000;
/** A long run meets a fault about every this many tasks. A short one meets as many as it has time for. */
const TASKS_A_FAULT = 12;

const HARMS = {
  "worker killed": (cluster: Cluster, worker: number) => cluster.replaceWorker(worker),
  async "worker frozen past its lease"({ workers }: Cluster, worker: number) {
    workers[worker].child.kill("SIGSTOP");
    await sleep(FREEZE_MS);
    workers[worker].child.kill("SIGCONT");
  },
  async "Redis killed"({ redis }: Cluster) {
    await redis.kill();
    await sleep(REDIS_DOWN_MS);
    await redis.start();
  },
};

const KINDS: [keyof typeof HARMS, Moment][] = [
  ["worker killed", "loaded"],
  ["Redis killed", "approved"],
  ["worker killed", "received"],
  ["worker frozen past its lease", "approved"],
  ["worker killed", "asked"],
  ["Redis killed", "received"],
  ["worker killed", "approved"],
];

/** Spreads faults over the run, one at a time. Each strikes the worker whose task has just reached its moment. */
export function planFaults(cluster: Cluster, tasks: number) {
  const total = Math.max(KINDS.length, Math.round(tasks / TASKS_A_FAULT));
  const struck: string[] = [];
  let underWay: Promise<unknown> | undefined;
  return {
    struck,
    settled: () => underWay,
    reach(moment: Moment, worker: number, progress: number) {
      const [harm, when] = KINDS[struck.length % KINDS.length];
      const due = struck.length < total && progress >= (struck.length / total) * 0.9;
      if (underWay || !due || when !== moment) return;
      struck.push(`${harm} when ${when}`);
      underWay = HARMS[harm](cluster, worker).then(() => {
        underWay = undefined;
      });
    },
  };
}
