import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Approval } from "../../src/store/index.js";
import { isFinal, type TaskView } from "../../src/task/index.js";
import { everythingIn } from "../../test/support/files.js";
import { type Received, serveSite } from "../../test/support/site.js";
import { SERVERS, startCluster, WORKERS } from "./cluster.js";
import { type Moment, planFaults } from "./faults.js";
import { faultsOf, type Witnessed } from "./judge.js";

const { values } = parseArgs({ options: { tasks: { type: "string", default: "200" } } });
const TASKS = Number(values.tasks);
if (!Number.isInteger(TASKS) || TASKS < 1 || TASKS > 1000) throw new Error("--tasks must be from 1 to 1000");
/** On top of the tasks that commit, one in this many more is denied. */
const DENIED_EVERY = 20;
const SECRET = "fleet-bench-s3cret";
const POLL_MS = 250;
/** With no task ending for this long, those that remain count as lost. */
const STALL_MS = 60_000;

const tasks: Witnessed[] = Array.from({ length: TASKS + Math.ceil(TASKS / DENIED_EVERY) }, (_, n) => ({
  approved: new Set(),
  commits: [],
  spentTwice: 0,
  loads: 0,
  denied: n >= TASKS,
}));
const workerOf = new Map<string, number>();
const answered = new Set<string>();
const approvalsBy = Array<number>(SERVERS).fill(0);
let ended = 0;

const reach = (moment: Moment, attempt: string) => faults.reach(moment, workerOf.get(attempt), ended / tasks.length);
const taskOf = (attempt: string) => tasks[Number.parseInt(attempt, 10)];

const site = await serveSite({
  "GET /"({ query, headers }: Received) {
    const attempt = `${query.order}-${++tasks[Number(query.order)].loads}`;
    workerOf.set(attempt, Number(/worker-(\d+)/.exec(headers["user-agent"])[1]));
    reach("loaded", attempt);
    return `<h1>Order</h1><form method="post" action="/delete"><label>Attempt <input name="attempt" value="${attempt}">
      </label><button>Delete order</button></form>`;
  },
  "POST /delete"({ form: { attempt } }: Received) {
    taskOf(attempt).commits.push({ attempt, approved: taskOf(attempt).approved.has(attempt) });
    reach("received", attempt);
    return "<h1>Order deleted</h1>";
  },
});
const cluster = await startCluster(site.url);
const faults = planFaults(cluster, TASKS);

/** Sends each task to both servers under one Idempotency-Key. */
async function submit(n: number): Promise<string> {
  const task = { url: `${site.url}/?order=${n}`, secrets: { pin: { value: SECRET } }, steps: ["delete the order"] };
  const send = (server: number) => cluster.ask(server, "api", "/v1/tasks", task, { "idempotency-key": `order-${n}` });
  const [one, other] = await Promise.all([send(n), send(n + 1)]);
  if (one.status !== 201 || one.json.id !== other.json.id) throw new Error(JSON.stringify([one, other]));
  return one.json.id;
}

/** Gives the same answer to both servers at once. Only one may take it. */
async function answer({ token, fields }: Approval) {
  const attempt = fields.Attempt;
  const task = taskOf(attempt);
  const first = answered.add(token).size;
  reach("asked", attempt);
  if (!task.denied) task.approved.add(attempt);
  const replies = [first, first + 1].map(async (server) => {
    const reply = await cluster.ask(server, "approver", "/v1/approvals/confirm", { token, approve: !task.denied });
    if (reply.status === 200) approvalsBy[server % SERVERS]++;
    return reply.status === 200;
  });
  // The refusal of the second comes back as soon as the token is spent, which is just before the commit leaves.
  await Promise.race(replies);
  if (!task.denied) reach("approved", attempt);
  if ((await Promise.all(replies)).every(Boolean)) task.spentTwice++;
}

async function runAll() {
  const ids: string[] = [];
  for (const n of tasks.keys()) ids.push(await submit(n));
  const answering: Promise<void>[] = [];
  const views: TaskView[] = [];
  for (let round = 0, movedAt = Date.now(); ended < tasks.length && Date.now() - movedAt < STALL_MS; round++) {
    const { approvals } = (await cluster.ask(round, "approver", "/v1/approvals")).json;
    answering.push(...approvals.filter(({ token }) => !answered.has(token)).map(answer));
    await sleep(POLL_MS);
    if (round % 4 > 0) continue;
    const open = ids.filter((_, n) => !(views[n] && isFinal(views[n].status))).slice(0, 30);
    const latest = await Promise.all(open.map((id) => cluster.ask(round / 4, "api", `/v1/tasks/${id}`)));
    for (const [at, { json }] of latest.entries()) views[ids.indexOf(open[at])] = json;
    const now = views.filter((view) => isFinal(view.status)).length;
    if (now > ended) movedAt = Date.now();
    ended = now;
  }
  // A frozen worker must have had its chance to send something late.
  await Promise.all([faults.settled(), ...answering]);
  return Promise.all(ids.map(async (id, n) => (await cluster.ask(n, "api", `/v1/tasks/${id}`)).json as TaskView));
}

const began = performance.now();
let views: TaskView[];
let stored: string;
let exitCodes: (number | null)[];
try {
  views = await runAll();
  stored = everythingIn(cluster.redis.folder);
} finally {
  exitCodes = await cluster.close();
  site.close();
}

const broken = [
  ...tasks.flatMap((task, n) => faultsOf(views[n], task).map((fault) => `${fault} (order ${n})`)),
  ...((stored + cluster.output()).includes(SECRET) ? ["leaked: the secret is in Redis's files or a log"] : []),
  ...(exitCodes.some((code) => code !== 0) ? [`unclean: SIGTERM gave the exit codes ${exitCodes}`] : []),
];
const tally = (names: string[]) =>
  [...new Set(names)].map((name) => `  ${names.filter((one) => one === name).length} ${name}`).join("\n");
const count = (kind: string) => broken.filter((fault) => fault.startsWith(kind)).length;
const seconds = Math.round((performance.now() - began) / 1000);
console.log(`${TASKS} committing tasks and ${tasks.length - TASKS} denied, ${WORKERS} workers, ${SERVERS} servers, ${seconds} s
Faults:\n${tally(faults.struck)}
Endings:\n${tally(views.map(({ status }, n) => `${status}, commits received: ${tasks[n].commits.length}`))}
Run again: ${tasks.filter(({ loads }) => loads > 1).length}. Answers taken by each server: ${approvalsBy.join(", ")}
Lost ${count("lost")}, unapproved ${count("unapproved")}, repeated ${count("repeated")}, untrue statuses ${count("untrue")}`);
for (const fault of broken) console.error(fault);
process.exitCode = broken.length > 0 ? 1 : 0;
