import { setTimeout as sleep } from "node:timers/promises";
import {
  checkTask,
  openingNames,
  Stop,
  stepNames,
  type Task,
  type TaskView,
  withPasswordLifted,
} from "../task/index.js";
import { messageOf, SurefootError } from "../util/index.js";
import { Challenges } from "./challenges.js";
import { openPage } from "./commands/browse.js";
import type { Script, StepRunner } from "./context.js";
import { drive } from "./goal/drive.js";
import { followPlan } from "./goal/plan.js";
import { createLoop, runScript } from "./loop.js";
import type { Parts } from "./parts.js";
import { createRescue } from "./rescue/index.js";
import { overBudget } from "./run/meter.js";
import { createRun, openBrowser, type RunBasics } from "./run/open.js";
import { cancelled } from "./run/people.js";
import { withholdingPasswords } from "./run/withhold.js";
import type { RunOptions } from "./run-options.js";

const BUDGET_CHECK_MS = 250;
const STORAGE_MS = 5000;

type Opened = Awaited<ReturnType<typeof openBrowser>>;

/** Runs a task to its end. Only an invalid task throws; all else is told in the view. */
export async function runTask(given: Task, options: RunOptions, all: Parts): Promise<TaskView> {
  const parts = withholdingPasswords(all);
  checkTask(given, options.facts ?? {});
  const run = createRun(withPasswordLifted(given), options, parts);
  const { task, lifetime } = run;
  const script: Script = { steps: task.steps, repairs: [] };
  const over = new AbortController();
  watch(run, options, parts, over.signal);
  let opened: Opened | undefined;
  let ending: SurefootError | undefined;
  try {
    await run.report.resume();
    // With nobody to ask later, a missing fact is better found before anything has been done.
    const needed = options.unattended ? task.steps.flatMap(stepNames) : [];
    await run.people.requireFacts([...openingNames(task), ...needed]);
    opened = await openBrowser(run, options, parts);
    await carryOut({ ...run, ...opened, script }, parts);
  } catch (error) {
    ending = asSurefootError(lifetime.signal.aborted ? lifetime.signal.reason : error);
  }
  over.abort();
  if (ending && opened) ending = await opened.driver.explain(ending);
  const status = ending === undefined ? "done" : ending instanceof Stop ? ending.status : "failed";
  const finished = status === "done" || ending?.code === "payment_checkpoint";
  await close(run, opened, { finished, failed: status === "failed" }, parts);
  if (finished && (script.repairs.length > 0 || script.steps !== task.steps)) options.onScript?.(script);
  if (!ending) return run.report.change({ status, summary: "Every step took effect" });
  const { code, message } = ending;
  const hint = (code === "unreachable" && options.proxyHint?.(message)) || (ending.hint ?? null);
  return run.report.change({
    status,
    summary: message,
    error: status === "checkpoint" ? null : { code, message, hint },
  });
}

async function carryOut(
  run: RunBasics & Opened & { script: Script },
  { files, rescuer, planner }: Parts,
): Promise<void> {
  const { task, driver } = run;
  const challenges = new Challenges(run);
  const rescue = createRescue(run, rescuer);
  const runner = createLoop({ ...run, files }, [challenges.recovery, rescue]);
  await openSite(runner, task);
  if (task.steps.length > 0) await runScript(runner, task.steps, "user");
  else if ((await followPlan(run, runner, planner)) === "no_plan") await drive(run, runner, { challenges, rescue });
  await challenges.passAtEnd(runner);
  const { page } = runner.contextFor({ kind: "do", text: "finish" }, { author: "user", index: 0 });
  await driver.review.finish(page);
  await driver.entries.check(page);
  driver.checkDownloads();
}

export function openSite(runner: StepRunner, { url }: Task): Promise<void> {
  return openPage(runner.contextFor({ kind: "browse", url }, { author: "user", index: 0 }), url, { counted: false });
}

/** Listens for what can end a run from outside. */
function watch(
  { id, lifetime, meter, people }: RunBasics,
  { signal }: RunOptions,
  { state }: Parts,
  until: AbortSignal,
): void {
  const cancel = (): void => {
    const why = signal?.reason;
    lifetime.stop(why instanceof SurefootError ? new Stop("cancelled", why.code, why.message, why.hint) : cancelled());
  };
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel, { signal: until });
  state.mailbox.listen(id, (message) => people.hear(message), until);
  const { seconds } = meter.budget;
  const limit = lifetime.clock.now() + seconds * 1000;
  const timer = setInterval(
    () => lifetime.clock.now() > limit && lifetime.stop(overBudget("seconds", seconds)),
    BUDGET_CHECK_MS,
  );
  until.addEventListener("abort", () => clearInterval(timer));
}

/** Keeps what was learned. A finished run also refreshes its saved login, since sites renew their cookies in use. */
async function close(
  { task, values, report, lifetime }: RunBasics,
  opened: Opened | undefined,
  how: { finished: boolean; failed: boolean },
  { state }: Parts,
): Promise<void> {
  const session = opened?.driver.session;
  const leave = async (): Promise<void> => {
    try {
      if (!how.finished || !task.profile) return;
      const storage = await Promise.race([session?.storage(), sleep(STORAGE_MS, undefined, { ref: false })]);
      if (storage) await state.profiles.save(task.profile, storage);
    } finally {
      lifetime.stop(cancelled());
      await session?.close();
    }
  };
  const learning = opened?.cache.close({
    ...how,
    rescued: report.usage.rescues > 0,
    values: values.known(),
    holdsSecret: (text) => values.redactor.finds(text),
  });
  for (const chore of await Promise.allSettled([learning, leave()]))
    if (chore.status === "rejected") report.note(messageOf(chore.reason));
}

function asSurefootError(error: unknown): SurefootError {
  return error instanceof SurefootError
    ? error
    : new SurefootError("unexpected", messageOf(error).split("\n")[0] ?? "");
}
