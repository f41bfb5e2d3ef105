import type { Act, HistoryEntry } from "../../decide/index.js";
import { type Challenge, dialogControls, type PageContent, type Redacted, redact, withText } from "../../page/index.js";
import { isSecretFact } from "../../secrets/index.js";
import { isStepFailure, stepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { dismiss } from "../actions/perform.js";
import type { Challenges } from "../challenges.js";
import type { Decision, Recovery, Script, StepContext, StepOrigin, StepRunner } from "../context.js";
import type { PageDriver } from "../run/driver.js";
import type { RunBasics } from "../run/open.js";
import { LoopDetector } from "./loop-detector.js";

/** How long a page gets to change a first `blocked`, at most. */
const SECOND_LOOK_MS = 1500;
const MOST_CHALLENGES = 3;
const LONGEST_GOAL = 2000;
const HINT = "Name things as the page does, write the steps out, or set planner_model.";

type Context = Pick<RunBasics, "task" | "values" | "report" | "decisions"> & { driver: PageDriver; script: Script };

/** Lets the decider drive: each turn it chooses one command, which runs like any step's. */
export async function drive(
  run: Context,
  runner: StepRunner,
  help: { challenges: Challenges; rescue: Recovery },
): Promise<void> {
  const { task, values, script } = run;
  const goal = task.goal ?? "";
  if (goal.length > LONGEST_GOAL) {
    const message = `The goal is over the decider's limit of ${LONGEST_GOAL} characters.`;
    throw new SurefootError("goal_blocked", message, "Put long values into facts, or write the steps out.");
  }
  const detector = new LoopDetector();
  script.steps = [];
  let challenges = 0;
  let blockedBefore = false;
  for (;;) {
    const context = runner.contextFor(
      { kind: "do", text: goal },
      { author: "planner", index: script.steps.length + 1 },
    );
    const page = await look(context, detector);
    if (!page) continue;
    const question = {
      goal,
      values: values.redactor.deep({ values: values.known() }).values,
      secrets: values.secretNames(),
      past: detector.past,
      page,
    };
    const { answer, by } = await run.decisions.ask("chooseMove", question);
    const { move, probability, nearest } = answer;
    const challenge = challenges < MOST_CHALLENGES ? answer.challenge : undefined;
    if (move.kind === "act" && challenge?.kind !== "captcha") {
      const objection = detector.objectionTo(move, page);
      if (objection) throw new SurefootError("no_progress", `The goal was not reached. ${objection}`, HINT);
      detector.record({
        act: move,
        page,
        ...(await play(run, runner, move, { decided_by: by, probability, options: nearest })),
      });
      blockedBefore = false;
    } else if (
      challenge &&
      (move.kind !== "done" || challenge.kind !== "login") &&
      !wasRefused(challenge, detector.past)
    ) {
      challenges++;
      await help.challenges.handOffToUser(challenge, runner);
    } else if (move.kind === "done") {
      return run.report.log({ kind: "check", text: `done: ${move.evidence}`, decided_by: by });
    } else if (move.kind === "blocked" && blockedBefore) {
      const failure = new SurefootError("goal_blocked", `The goal was not reached. ${move.reason}`, HINT);
      // A decider that follows the goal's words has had each failed command rescued already.
      if (probability === undefined) throw failure;
      script.steps.push(context.step);
      if ((await help.rescue(context, failure, runner)) === "stuck") throw failure;
      blockedBefore = false;
    } else {
      blockedBefore = true;
      await lookAgain(context, page, detector.past);
    }
  }
}

async function look({ page, values }: StepContext, detector: LoopDetector): Promise<Redacted<PageContent> | undefined> {
  try {
    await page.settle();
    page.progress.renew();
    return redact(withText(await page.snapshotWithText()), values.redactor);
  } catch (error) {
    if (!isStepFailure(error) || !detector.missedLook()) throw error;
    return undefined;
  }
}

async function play(
  { driver, script, values }: Context,
  runner: StepRunner,
  act: Act,
  decision: Decision,
): Promise<Pick<HistoryEntry, "used" | "sent" | "failure">> {
  const { command, control, risky, payment, rest } = act;
  const commits = driver.guard.committed().length;
  const hasSent = (): boolean => driver.guard.committed().length > commits;
  const step = stepOf(command);
  const isChosen = control !== undefined || rest === undefined;
  const origin = {
    author: "planner",
    index: script.steps.push(step),
    move: isChosen ? { control, decision, risky, payment } : undefined,
    upcoming: rest ? [{ kind: "do", text: rest }] : [],
  } satisfies StepOrigin;
  try {
    const { parts } = await runner.runCommand(command, step, origin);
    if (parts.length > 0) script.steps = script.steps.flatMap((one) => (one === step ? parts : one));
    return { used: values.redactor.deep(driver.lastUsed), sent: hasSent() };
  } catch (error) {
    if (!isStepFailure(error) || hasSent()) throw error;
    script.steps.pop();
    return { failure: values.redactor.text(error.message) };
  }
}

/** A sign-in form that is back after the task's own password went into it has refused that password. */
function wasRefused({ kind }: Challenge, past: HistoryEntry[]): boolean {
  const typedSecret = ({ act: { command }, used }: HistoryEntry): boolean =>
    command.kind === "form" ||
    (command.kind === "type" && (used?.inputType === "password" || isSecretFact(command.field)));
  return kind === "login" && past.slice(-3).some(typedSecret);
}

/** A first `blocked` may be about a pop-up, or a page that has yet to draw itself. */
async function lookAgain(context: StepContext, page: PageContent, past: HistoryEntry[]): Promise<void> {
  const popUp = page.dialog?.modal ? dialogControls(page) : [];
  const askedFor = past.at(-1)?.act.command.kind === "click" && popUp.some(({ fresh }) => fresh);
  if (popUp.length > 0 && !askedFor && (await dismiss(context, popUp, page)) === "closed") return;
  await context.page.progress.within(context.page.nextChange(), SECOND_LOOK_MS, undefined);
}
