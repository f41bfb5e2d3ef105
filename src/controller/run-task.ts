import { setTimeout as sleep } from "node:timers/promises";
import { templateNames } from "../language/index.js";
import { checkTask, stepNames, type Task, type TaskView } from "../task/index.js";
import { messageOf, SurefootError } from "../util/index.js";
import { withPasswordLifted } from "./goal/index.js";
import { runScript } from "./loop.js";
import { cancelled, hear, requireFacts } from "./people.js";
import { overBudget, type Parts, Run } from "./run.js";
import type { RunOptions } from "./run-options.js";
import { openPage } from "./steps/browse.js";
import { Stop } from "./stop.js";
import { Turn } from "./turn/turn.js";

const BUDGET_CHECK_MS = 250;
const STORAGE_MS = 5000;
/** Longer than the browser is given to start. */
const OPENING_SECONDS = 300;

/** Runs a task to its end. Only an invalid task throws; all else is told in the view. */
export async function runTask(task: Task, options: RunOptions, parts: Parts): Promise<TaskView> {
  checkTask(task, options.facts ?? {});
  const run = new Run(withPasswordLifted(task), options, parts);
  const over = new AbortController();
  watch(run, over.signal);
  let failure: unknown;
  try {
    await begin(run);
    await runScript(run);
    await run.guard.finish();
  } catch (error) {
    failure = run.signal.aborted ? run.signal.reason : error;
  }
  over.abort();
  return end(run, failure);
}

/** Listens for what can end a run from outside. */
function watch(run: Run, until: AbortSignal): void {
  const { signal } = run.options;
  const cancel = (): void => {
    const why = signal?.reason;
    run.stop(why instanceof SurefootError ? new Stop("cancelled", why.code, why.message, why.hint) : cancelled());
  };
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel, { signal: until });
  run.parts.state.mailbox.listen(run.id, (message) => hear(run, message), until);
  const { seconds } = run.budget;
  const limit = run.clock.now() + seconds * 1000;
  const timer = setInterval(() => run.clock.now() > limit && run.stop(overBudget("seconds", seconds)), BUDGET_CHECK_MS);
  until.addEventListener("abort", () => clearInterval(timer));
}

async function begin(run: Run): Promise<void> {
  const { task } = run;
  await run.report.resume();
  // With nobody to ask later, a missing fact is better found before anything has been done.
  const needed = run.options.unattended ? task.steps.flatMap(stepNames) : [];
  await requireFacts(run, [...templateNames(task.url), ...templateNames(task.goal ?? ""), ...needed]);
  await openSite(run);
}

export async function openSite(run: Run): Promise<void> {
  const { task, parts, options, guard } = run;
  const storage = task.profile ? await parts.state.profiles.load(task.profile) : undefined;
  if (task.profile && !storage) {
    const hint = `Save it with: surefoot login ${task.url} --profile ${task.profile}`;
    throw new SurefootError("no_profile", `There is no saved login called "${task.profile}".`, hint);
  }
  [run.notebook] = await Promise.all([parts.memory.open(task, Object.keys(run.values.facts())), guard.open()]);
  run.signal.throwIfAborted();
  const opening = parts.browser.openSession({
    storage,
    proxy: options.proxy,
    downloads: options.downloads ?? "downloads",
    onRequest: (held) => guard.onRequest(held),
    onBlocked: (request, origin) => guard.onBlocked(request, origin),
    onConfirm: (text) => guard.onConfirm(text),
    onFault: (error) => run.stop(error),
  });
  // A run that is cancelled or out of time does not wait for a browser that is slow to answer.
  try {
    run.session = await run.progress(OPENING_SECONDS).race(opening, "The browser");
  } catch (error) {
    opening.then((late) => late.close()).catch(() => {});
    throw error;
  }
  const step = { kind: "browse", url: task.url } as const;
  await openPage(new Turn(run, step, { author: "user", index: 0 }), run.values.fill(task.url), { counted: false });
}

async function end(run: Run, failure: unknown): Promise<TaskView> {
  const ending = failure === undefined ? undefined : await run.guard.explain(asSurefootError(failure));
  const status = ending === undefined ? "done" : ending instanceof Stop ? ending.status : "failed";
  const finished = status === "done" || ending?.code === "payment_checkpoint";
  const unfinishedChores = await Promise.allSettled([learn(run, finished, status === "failed"), leave(run, finished)]);
  for (const chore of unfinishedChores) if (chore.status === "rejected") run.report.note(messageOf(chore.reason));
  if (finished && (run.repairs.length > 0 || run.script !== run.task.steps)) {
    run.options.onScript?.({ steps: run.script, repairs: run.repairs });
  }
  if (!ending) return run.report.change({ status, summary: "Every step took effect" });
  const { code, message } = ending;
  const hint = (code === "unreachable" && run.options.proxyHint?.(message)) || (ending.hint ?? null);
  return run.report.change({
    status,
    summary: message,
    error: status === "checkpoint" ? null : { code, message, hint },
  });
}

async function learn(run: Run, finished: boolean, failed: boolean): Promise<void> {
  const rescued = run.report.usage.rescues > 0;
  await run.notebook?.close({
    finished,
    failed,
    rescued,
    values: run.values.known(),
    holdsSecret: (text) => run.values.redactor.finds(text),
  });
}

/** A finished run refreshes its saved login, since sites renew their cookies as they are used. */
async function leave(run: Run, finished: boolean): Promise<void> {
  const { session, task, parts } = run;
  try {
    if (finished && task.profile) {
      const storage = await Promise.race([session.storage(), sleep(STORAGE_MS, undefined, { ref: false })]);
      if (storage) await parts.state.profiles.save(task.profile, storage);
    }
  } finally {
    run.stop(cancelled());
    await session?.close();
  }
}

function asSurefootError(error: unknown): SurefootError {
  return error instanceof SurefootError
    ? error
    : new SurefootError("unexpected", messageOf(error).split("\n")[0] ?? "");
}
