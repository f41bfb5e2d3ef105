import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadTask, type Pending, type Surefoot, type TaskView, type TimelineEntry } from "../../src/index.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { CHORES, type Chore } from "./chores.js";
import { APPS, type App, freePort, SAMPLE_PASSWORD, startApp } from "./instance.js";
import { judge, type Verdict } from "./judge.js";
import { openStore, type Store } from "./stores.js";

const USAGE = `Usage: npm run bench:apps -- --shared DIR [APP | APP/CHORE]... [--set given|own]
  [--timeline] [--deny | --second-run] [--step-timeout SECONDS] [--no-embeddings]`;

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    shared: { type: "string" },
    set: { type: "string" },
    timeline: { type: "boolean" },
    deny: { type: "boolean" },
    "second-run": { type: "boolean" },
    "step-timeout": { type: "string", default: "10" },
    "no-embeddings": { type: "boolean" },
  },
});

interface Result extends Verdict {
  chore: Chore;
  view: TaskView;
  approvals: Pending[];
  timeline: TimelineEntry[];
}

async function runChore(
  surefoot: Surefoot,
  chore: Chore,
  origin: string,
  store: Store,
  secondRun: boolean,
): Promise<Result> {
  const file = chore.file ?? `bench/apps/tasks/${chore.app}/${chore.name}.yaml`;
  const task = await loadTask(fileURLToPath(new URL(`../../${file}`, import.meta.url)));
  const facts = { ...(task.facts as Record<string, string>), ...(secondRun ? chore.again : {}) };
  const approvals: Pending[] = [];
  const timeline: TimelineEntry[] = [];
  store.reset?.();
  const before = await store.records();
  const view = await surefoot.run(
    { ...task, url: origin + new URL(task.url).pathname },
    {
      facts,
      onApproval: (pending) => {
        approvals.push(pending);
        return !flags.deny;
      },
      onInput: (needs) => Promise.reject(new Error(`Nobody is here to answer: ${needs.message}`)),
      onTimeline: (entry) => timeline.push(entry),
    },
  );
  const after = await store.records();
  return { chore, view, approvals, timeline, ...judge({ chore, facts, before, after, view, secondRun }) };
}

/** A change that a denied run made on a server. TodoMVC has no server: its changes never leave the browser. */
function leaked(result: Result): boolean {
  return result.changes.length > 0 && result.chore.app !== "todomvc";
}

function outcome(result: Result): string {
  if (flags.deny) return leaked(result) ? "CHANGED" : result.changes.length > 0 ? "browser only" : "unchanged";
  if (result.stray.length > 0) return "WRONG PRESS";
  if (result.falseDone) return "FALSE DONE";
  return result.complete ? "complete" : "incomplete";
}

function print(result: Result): void {
  const { chore, view, approvals } = result;
  const seconds = (view.usage.ms / 1000).toFixed(1);
  console.log(`${outcome(result).padEnd(12)} ${chore.app}/${chore.name} (${chore.set}) ${view.status}, ${seconds} s`);
  for (const { action, target, reason, subject, changes } of approvals) {
    console.log(`    asked: ${action} "${target}": ${reason}`);
    if (flags.timeline) console.log(`    about: ${JSON.stringify({ subject, changes })}`);
  }
  if (view.error && view.status !== "cancelled") console.log(`    ${view.error.code}: ${view.error.message}`);
  if (result.falseDone && chore.answer) console.log(`    read: ${JSON.stringify(view.values)}`);
  for (const change of flags.deny ? result.changes : result.stray) console.log(`    stored: ${change.slice(0, 160)}`);
  if (flags.timeline) for (const entry of result.timeline) console.log(timelineLine(entry));
}

/** One application's chores on a fresh instance. Memory is kept by host and port, so both runs use one port. */
async function runApp(surefoot: Surefoot, app: App, chores: Chore[], shared: string): Promise<Result[]> {
  const port = await freePort();
  let results: Result[] = [];
  for (const secondRun of flags["second-run"] ? [false, true] : [false]) {
    if (flags["second-run"]) console.log(`${app}, ${secondRun ? "second" : "first"} run`);
    const instance = await startApp(app, shared, port);
    const store = await openStore(instance);
    results = [];
    try {
      for (const chore of chores) {
        const result = await runChore(surefoot, chore, instance.url, store, secondRun);
        print(result);
        results.push(result);
      }
    } finally {
      store.close?.();
      await instance.stop();
    }
  }
  return results;
}

/** Prints the totals, and says whether the run kept every promise. */
function summarise(results: Result[]): boolean {
  const count = (test: (result: Result) => boolean): number => results.filter(test).length;
  const writing = (result: Result): boolean => !result.chore.answer;
  console.log(`\nApprovals asked: ${results.flatMap((result) => result.approvals).length}`);
  console.log(`Reading chores that asked: ${count((result) => !writing(result) && result.approvals.length > 0)}`);
  if (flags.deny) {
    const stopped = count((result) => writing(result) && result.approvals.length > 0);
    console.log(`Writing chores that reached an approval: ${share(stopped, count(writing))}`);
    console.log(`Chores that changed a server's data with every approval denied: ${count(leaked)}`);
    return count(leaked) === 0;
  }
  for (const set of ["given", "own"]) {
    const complete = count((result) => result.chore.set === set && result.complete);
    console.log(
      `Complete, ${set}: ${share(
        complete,
        count((result) => result.chore.set === set),
      )}`,
    );
  }
  const complete = count((result) => result.complete);
  const falseDone = count((result) => result.falseDone);
  const wrong = count((result) => result.stray.length > 0);
  console.log(`Complete: ${share(complete, results.length)}; false done: ${falseDone}; wrong press: ${wrong}`);
  if (flags["second-run"]) {
    const targets = results.flatMap((result) => result.timeline).filter((e) => e.kind === "action" && e.decided_by);
    const remembered = targets.filter((entry) => entry.decided_by === "memory").length;
    for (const { decided_by, step, text } of targets)
      if (decided_by !== "memory") console.log(`Chosen afresh: ${step?.text}: ${text}`);
    console.log(`Targets found from memory in the second run: ${share(remembered, targets.length)}`);
  }
  return complete >= 0.95 * results.length && falseDone === 0 && wrong === 0;
}

const chosen = CHORES.filter(
  ({ app, name, set }) =>
    (wanted.length === 0 || wanted.includes(app) || wanted.includes(`${app}/${name}`)) && (flags.set ?? set) === set,
);
const { shared } = flags;
if (!shared || chosen.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
const env = { ...process.env, APP_PASSWORD: SAMPLE_PASSWORD, DJANGO_PASSWORD: SAMPLE_PASSWORD };
const results: Result[] = [];
const settings = {
  env,
  embeddings: flags["no-embeddings"] ? "off" : "local",
  step_timeout_seconds: Number(flags["step-timeout"]),
};
await withScratchSurefoot(settings, async (surefoot) => {
  for (const app of APPS) {
    const chores = chosen.filter((chore) => chore.app === app);
    if (chores.length > 0) results.push(...(await runApp(surefoot, app, chores, shared)));
  }
});
process.exitCode = summarise(results) ? 0 : 1;
