import { setTimeout as sleep } from "node:timers/promises";
import { Frames, type Message } from "../store/index.js";
import {
  isStepFailure,
  openingNames,
  Stop,
  type StopPage,
  scriptOf,
  stepNames,
  type Task,
  type TaskView,
} from "../task/index.js";
import { messageOf, SurefootError } from "../util/index.js";
import { Assist } from "./assist/assist.js";
import { addressOf, lookAtStop } from "./assist/stop-page.js";
import { Challenges } from "./challenges.js";
import { openPage } from "./commands/browse.js";
import type { Recovery, Script, StepRunner } from "./context.js";
import { Broadcast } from "./live/broadcast.js";
import { Takeover } from "./live/takeover.js";
import { createLoop } from "./loop.js";
import type { Parts } from "./parts.js";
import { askingModel } from "./rescue/model.js";
import { overBudget } from "./run/meter.js";
import { createRun, openBrowser, type RunBasics } from "./run/open.js";
import { cancelled } from "./run/people.js";
import { withholdingPasswords } from "./run/withhold.js";
import type { RunOptions } from "./run-options.js";
import { Setup } from "./setup/setup.js";

const BUDGET_CHECK_MS = 250;
const STORAGE_MS = 5000;

type Opened = Awaited<ReturnType<typeof openBrowser>>;

/** A run whose start page is open. `rescue` is the model's. */
export type OpenRun = RunBasics &
  Opened & { script: Script; runner: StepRunner; challenges: Challenges; rescue: Recovery };

/** The life of a run: opens its site, has `takeSteps` take them, makes the last checks, learns, and tells how it ended. */
export async function conduct(
  task: Task,
  options: RunOptions,
  all: Parts,
  takeSteps: (run: OpenRun) => Promise<void>,
  how = { mayRestart: false },
): Promise<TaskView> {
  const parts = withholdingPasswords(all);
  const basics = createRun(task, options, parts);
  const { lifetime, report, people } = basics;
  const script: Script = { steps: task.steps, repairs: [] };
  const setup = new Setup(basics, options, parts);
  const over = new AbortController();
  let run: OpenRun | undefined;
  const broadcast = new Broadcast(basics.id, new Frames(parts.state), {
    look: async () => run?.driver.livePicture(basics.values.redactor),
    rest: async () => run?.driver.session.camera.close(),
  });
  watch(basics, options, over.signal);
  const hear = (message: Message): void => (message.kind === "watch" ? broadcast.watch() : people.hear(message));
  parts.state.mailbox.listen(basics.id, hear, over.signal);
  let error: SurefootError | undefined;
  try {
    await report.resume();
    // With nobody to ask later, a missing fact is better found before anything has been done.
    const needed = options.unattended ? scriptOf(task).flatMap(stepNames) : [];
    await people.requireFacts([...openingNames(task), ...needed]);
    const opened = await openBrowser(basics, options, parts, () => setup.takeContext());
    const open = withLoop({ ...basics, ...opened, script }, setup, options, parts);
    run = open;
    const running = {
      ...open,
      openSite: (url = task.url) => openSite(open.runner, { ...task, url }),
      checkEnd: () => checkEnd(open),
    };
    await setup.around(running, () => takeSteps(open), how);
    await checkEnd(run);
  } catch (thrown) {
    error = asSurefootError(lifetime.signal.aborted ? lifetime.signal.reason : thrown);
  }
  over.abort();
  await broadcast.close();
  const ending = error && run ? await run.driver.explain(error) : error;
  const status = ending === undefined ? "done" : ending instanceof Stop ? ending.status : "failed";
  const page = error && run ? await pageAtEnd(run, error, status) : {};
  const finished = status === "done" || ending?.code === "payment_checkpoint";
  await close({ ...basics, setup }, run, { finished, failed: status === "failed" }, parts);
  if (finished && (script.repairs.length > 0 || script.steps !== task.steps)) options.onScript?.(script);
  if (!ending) return report.change({ status, summary: "Every step took effect" });
  const { code, message } = ending;
  const hint = (code === "unreachable" && options.proxyHint?.(message)) || (ending.hint ?? null);
  return report.change({
    status,
    summary: message,
    error: status === "checkpoint" ? null : { code, message, hint, ...page },
  });
}

function withLoop(
  opened: RunBasics & Opened & { script: Script },
  setup: Setup,
  options: RunOptions,
  { files, rescuer }: Parts,
): OpenRun {
  // Only a task that a caller wrote runs behind a proxy.
  const run = { ...opened, isCallers: options.proxy !== undefined };
  const challenges = new Challenges(run);
  const rescue = askingModel(run, rescuer);
  const asks = !options.unattended && (options.assist ?? options.onStuck !== undefined);
  const assist = new Assist(run, { asks, hasModel: rescuer !== undefined, shared: options.answers });
  const recoveries = [setup.recovery, challenges.recovery, assist.recalling, rescue, assist.asking];
  const runner = createLoop({ ...run, files, beforeStep: setup.checkSession }, recoveries, assist.isAtHand);
  run.people.takeOver = () => new Takeover({ ...run, runner });
  return { ...run, challenges, rescue, runner };
}

async function checkEnd({ challenges, runner, driver }: OpenRun): Promise<void> {
  await challenges.passAtEnd(runner);
  const { page } = runner.contextFor({ kind: "do", text: "finish" }, { author: "user", index: 0 });
  await driver.review.finish(page);
  await driver.entries.check(page);
  driver.checkDownloads();
}

/** Whoever stopped a run knows why, and is not kept waiting for a picture. */
async function pageAtEnd(run: OpenRun, error: SurefootError, status: TaskView["status"]): Promise<StopPage> {
  if (status !== "failed" && status !== "outcome_unknown") return { url: addressOf(run.driver) };
  return (await lookAtStop(run, isStepFailure(error) ? run.runner.failedWith(error) : undefined)).shown;
}

export function openSite(runner: StepRunner, { url }: Task): Promise<void> {
  return openPage(runner.contextFor({ kind: "browse", url }, { author: "user", index: 0 }), url, { counted: false });
}

/** Listens for what can end a run from outside. */
function watch({ lifetime, meter }: RunBasics, { signal }: RunOptions, until: AbortSignal): void {
  const cancel = (): void => {
    const why = signal?.reason;
    lifetime.stop(why instanceof SurefootError ? new Stop("cancelled", why.code, why.message, why.hint) : cancelled());
  };
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel, { signal: until });
  const timer = setInterval(
    () => meter.isOverTime && lifetime.stop(overBudget("seconds", meter.budget.seconds)),
    BUDGET_CHECK_MS,
  );
  until.addEventListener("abort", () => clearInterval(timer));
}

/** Keeps what was learned. A finished run also refreshes its saved login, since sites renew their cookies in use. */
async function close(
  { task, values, report, lifetime, setup }: RunBasics & { setup: Setup },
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
      if (session) await setup.release(session, { isAtRest: how.finished });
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

export function asSurefootError(error: unknown): SurefootError {
  return error instanceof SurefootError
    ? error
    : new SurefootError("unexpected", messageOf(error).split("\n")[0] ?? "");
}
