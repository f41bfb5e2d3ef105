import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Approval } from "../../src/store/index.js";
import { isFinal, type TaskView } from "../../src/task/index.js";
import { commandEnvironment } from "../../test/faults/served.js";
import { startCommand } from "../../test/fleet/processes.js";
import { everythingIn } from "../../test/support/files.js";
import { type Received, serveSite } from "../../test/support/site.js";
import { freePort } from "../apps/instance.js";
import { faultsOf, type Witnessed } from "../fleet/judge.js";

const options = { tasks: { type: "string", default: "200" }, kills: { type: "string", default: "10" } } as const;
const [TASKS, KILLS] = (({ tasks, kills }) => [Number(tasks), Number(kills)])(parseArgs({ options }).values);
const SECRET = "restart-bench-s3cret";
/** Tasks are handed in this far ahead of those that have ended, so that each kill finds a queue. */
const AHEAD = 40;
const STALL_MS = 60_000;
const MOMENTS = ["submitted", "loaded", "asked", "approved", "received", "told"] as const;

const tasks: Witnessed[] = Array.from({ length: TASKS }, () => ({
  approved: new Set(),
  commits: [],
  spentTwice: 0,
  loads: 0,
  denied: false,
}));
const taskOf = (attempt: string) => tasks[Number.parseInt(attempt, 10)];
/** The endings that the webhook has taken, by task and then by event. */
const told = new Map<string, Map<string, string>>();
const struck: string[] = [];
let [events, repeats, leaks] = [0, 0, 0];
let restarting: Promise<void> | undefined;

const site = await serveSite({
  "GET /"({ query }: Received) {
    const attempt = `${query.order}-${++tasks[Number(query.order)].loads}`;
    reach("loaded");
    return `<h1>Order</h1><form method="post" action="/delete"><label>Attempt <input name="attempt" value="${attempt}">
      </label><button>Delete order</button></form>`;
  },
  "POST /delete"({ form: { attempt } }: Received) {
    taskOf(attempt).commits.push({ attempt, approved: taskOf(attempt).approved.has(attempt) });
    reach("received");
    return "<h1>Order deleted</h1>";
  },
  "POST /hook"({ body }: Received, response) {
    // The receiver is down for a stretch of every hundred events, and an event that meets a kill is not taken.
    if (++events % 100 > 80 || reach("told")) return void response.writeHead(503).end();
    const { id, task } = JSON.parse(body) as { id: string; task: TaskView };
    if (told.get(task.id)?.has(id)) repeats++;
    if (isFinal(task.status)) told.set(task.id, (told.get(task.id) ?? new Map()).set(id, task.status));
    return "";
  },
});
const [folder, port] = [mkdtempSync(join(tmpdir(), "surefoot-bench-")), await freePort()];
const env = { ...commandEnvironment(folder), SUREFOOT_WEBHOOK_URL: `${site.url}/hook` };
const startServer = () => startCommand(["serve", "--port", String(port), "--allow", site.url], env, /listening on/);
let server = startServer();

/** Kills the server if the next kill is due and is meant for this moment, and tells whether it did. */
function reach(moment: (typeof MOMENTS)[number]): boolean {
  const isDue = struck.length < KILLS && told.size >= ((struck.length + 0.5) / KILLS) * (TASKS - AHEAD);
  if (restarting || !isDue || MOMENTS[struck.length % MOMENTS.length] !== moment) return false;
  struck.push(moment);
  restarting = server.stop("SIGKILL").then(async () => {
    if ((everythingIn(env.SUREFOOT_HOME) + server.output()).includes(SECRET)) leaks++;
    server = startServer();
    await server.ready;
    restarting = undefined;
  });
  return true;
}

/** Asks again for as long as no server answers. */
async function ask(key: string, path: string, body?: object, headers = {}) {
  for (; ; await sleep(200)) {
    const request = {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { authorization: `Bearer ${key}`, ...headers },
    };
    const reply = await fetch(`http://127.0.0.1:${port}/v1/${path}`, request)
      .then((response) => response.json())
      .catch(() => undefined);
    if (reply) return reply;
  }
}

async function submit(order: number): Promise<string> {
  const task = { url: `${site.url}/?order=${order}`, secrets: { pin: { value: SECRET } }, steps: ["delete the order"] };
  const reply = ask(env.SUREFOOT_API_KEY, "tasks", task, { "idempotency-key": `order-${order}` });
  await sleep(5).then(() => reach("submitted"));
  const { id, error } = await reply;
  if (!id) throw new Error(error.message);
  return id;
}

async function approve({ token, fields: { Attempt: attempt } }: Approval): Promise<void> {
  reach("asked");
  taskOf(attempt).approved.add(attempt);
  const reply = ask(env.SUREFOOT_APPROVER_KEY, "approvals/confirm", { token, approve: true });
  await sleep(60).then(() => reach("approved"));
  await reply;
}

const began = performance.now();
const [ids, answered] = [[] as string[], new Set<string>()];
for (let ended = 0, movedAt = Date.now(); ended < TASKS && Date.now() - movedAt < STALL_MS; await sleep(200)) {
  while (ids.length < Math.min(TASKS, told.size + AHEAD)) ids.push(await submit(ids.length));
  const { approvals } = await ask(env.SUREFOOT_APPROVER_KEY, "approvals");
  for (const approval of approvals.filter(({ token }) => !answered.has(token))) {
    answered.add(approval.token);
    void approve(approval);
  }
  if (told.size > ended) [ended, movedAt] = [told.size, Date.now()];
}
await restarting;
const views: TaskView[] = (await ask(env.SUREFOOT_API_KEY, "tasks?limit=1000")).tasks;
const exitCode = await server.stop("SIGTERM");
const kept = readdirSync(join(env.SUREFOOT_HOME, "jobs")).length;
site.close();
rmSync(folder, { recursive: true, force: true });

const viewOf = (order: number) => views.find(({ id }) => id === ids[order]);
const broken = [
  ...tasks.flatMap((task, order) => {
    const heard = [...(told.get(ids[order])?.values() ?? [])];
    const untold = heard.join() === viewOf(order)?.status ? [] : [`untold: the webhook took [${heard}]`];
    return [...faultsOf(viewOf(order), task), ...untold].map((fault) => `${fault} (order ${order})`);
  }),
  ...(views.length === TASKS ? [] : [`repeated: ${TASKS} keys made ${views.length} tasks`]),
  ...(struck.length === KILLS ? [] : [`short: only ${struck.length} kills`]),
  ...(leaks > 0 ? ["leaked: the secret was on the disk or in the log"] : []),
  ...(exitCode === 0 && kept === 0 ? [] : [`unclean: the exit code was ${exitCode}, with ${kept} jobs left`]),
];
const endings = tasks.map(({ commits }, order) => `${viewOf(order)?.status}, commits received: ${commits.length}`);
const count = (kind: string) => broken.filter((fault) => fault.startsWith(kind)).length;
console.log(`${TASKS} committing tasks, ${Math.round((performance.now() - began) / 1000)} s. Killed when: ${struck.join(", ")}
${[...new Set(endings)].map((ending) => `  ${endings.filter((one) => one === ending).length} ${ending}`).join("\n")}
Run again: ${tasks.filter(({ loads }) => loads > 1).length}. Endings taken twice under one id: ${repeats}
Lost ${count("lost")}, unapproved ${count("unapproved")}, repeated ${count("repeated")}, untrue ${count("untrue")}, untold ${count("untold")}`);
for (const fault of broken) console.error(fault);
process.exitCode = broken.length > 0 ? 1 : 0;
