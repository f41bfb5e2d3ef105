import { phaseOf } from "../../store/index.js";
import { queuedView, type TaskView } from "../../task/index.js";
import { messageOf, type SurefootError, siteOf } from "../../util/index.js";
import { openDownload, pruneDownloads } from "./downloads.js";
import {
  drained,
  type Job,
  QUEUE_LIMITS,
  type QueueContext,
  type QueueCounts,
  queueClosed,
  queueFull,
  type TaskQueue,
} from "./queue.js";
import { FileReceipts } from "./receipts.js";
import { recordOf, runJob } from "./run-job.js";

interface Entry {
  job: Job;
  site: string;
  phase: keyof QueueCounts;
  stop: AbortController;
  start(): void;
}

/** Runs jobs in this process, oldest first. A paused task gives up its slot, and goes on at once when answered. */
export function openLocalQueue(context: QueueContext): TaskQueue {
  const { surefoot, log } = context;
  const limits = { ...QUEUE_LIMITS, ...context.limits };
  const receipts = new FileReceipts(surefoot);
  const entries = new Map<string, Entry>();
  const lives = new Set<Promise<void>>();
  let draining = false;

  const inPhase = (phase: Entry["phase"]): Entry[] => [...entries.values()].filter((entry) => entry.phase === phase);
  const count = (phase: Entry["phase"]): number => inPhase(phase).length;

  function checkRoom(): void {
    const { concurrency, waiting } = limits;
    if (draining) throw queueClosed();
    const running = count("running");
    // A free slot takes the task even when the waiting places are full, up to the bound on the whole.
    if (entries.size < waiting + concurrency && (running < concurrency || entries.size - running < waiting)) return;
    throw queueFull(waiting);
  }

  async function live(entry: Entry, saved: Promise<void>, turn: Promise<void>): Promise<void> {
    const { job } = entry;
    const queued = new AbortController();
    try {
      await saved;
      surefoot.state.mailbox.listen(job.id, ({ kind }) => kind === "cancel" && stop(entry), queued.signal);
      await turn;
      queued.abort();
      // A job that was stopped in the queue ends like any other, and opens no page.
      await runJob(job, { surefoot, log, limits, signal: entry.stop.signal, onStatus: (view) => changed(entry, view) });
    } catch (error) {
      log("error", "task_not_stored", { task_id: job.id, why: messageOf(error) });
    } finally {
      entries.delete(job.id);
      startNext();
    }
  }

  function changed(entry: Entry, view: TaskView): void {
    // A task that has ended holds a slot until its run returns.
    entry.phase = phaseOf(view.status) === "paused" ? "paused" : "running";
    context.onStatus(view);
    if (draining && entry.phase === "paused") stop(entry, drained());
    startNext();
  }

  function startNext(): void {
    const { site_concurrency = Number.POSITIVE_INFINITY } = surefoot.settings;
    let free = limits.concurrency - count("running");
    const ahead = new Map<string, number>();
    for (const entry of entries.values()) {
      const place = ahead.get(entry.site) ?? 0;
      ahead.set(entry.site, place + 1);
      if (entry.phase !== "queued" || place >= site_concurrency || free-- <= 0) continue;
      entry.phase = "running";
      entry.start();
    }
  }

  return {
    async add(job, once): Promise<void> {
      // The receipt comes first, so that no crash leaves a task that a retry would make again.
      if (once) await receipts.write(once.name, { task_id: job.id, digest: once.digest });
      checkRoom();
      const site = siteOf(job.task.url);
      const turn = new Promise<void>((start) => {
        entries.set(job.id, { job, site, phase: "queued", stop: new AbortController(), start });
      });
      const saved = surefoot.state.tasks.save(recordOf(job, queuedView(job.id, job.task.name)));
      const life = live(entries.get(job.id) as Entry, saved, turn).finally(() => lives.delete(life));
      lives.add(life);
      startNext();
      await saved;
    },
    receipt: (name) => receipts.read(name),
    get: async (id) => entries.get(id)?.job,
    counts: async () => ({ queued: count("queued"), running: count("running"), paused: count("paused") }),
    download: (id, path) => openDownload(surefoot.settings, id, path),
    prune: () => receipts.prune().then(() => pruneDownloads(surefoot)),
    async drain(graceMs): Promise<void> {
      draining = true;
      const stopAll = (some: Iterable<Entry>): void => {
        for (const entry of some) stop(entry, drained());
      };
      stopAll([...inPhase("queued"), ...inPhase("paused")]);
      const timer = setTimeout(() => stopAll(entries.values()), graceMs);
      await Promise.all(lives);
      clearTimeout(timer);
    },
  };
}

function stop(entry: Entry, reason?: SurefootError): void {
  entry.stop.abort(reason);
  entry.start();
}
