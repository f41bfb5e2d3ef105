import type { Act, Decided, MoveChoice } from "../../decide/index.js";
import type { PageContent } from "../../page/index.js";
import { isSecretFact } from "../../secrets/index.js";
import { SurefootError } from "../../util/index.js";
import type { RunSteps } from "../loop.js";
import type { Run } from "../run.js";
import { isStepFailure } from "../stop.js";
import { dismiss } from "../turn/obstacles.js";
import { withText } from "../turn/text-controls.js";
import { Turn } from "../turn/turn.js";
import { passWall, type Wall, wallOn } from "../walls/index.js";
import { Headway } from "./headway.js";

/** How long a page gets to change a first `blocked`, at most. */
const SECOND_LOOK_SECONDS = 1.5;
const MOST_WALLS = 3;
const LONGEST_GOAL = 2000;
const HINT = "Name things as the page does, write the steps out, or set planner_model.";

/** Lets the decider drive: each turn it chooses one action, which runs as a step like any other. */
export async function drive(run: Run, runSteps: RunSteps): Promise<void> {
  if ((run.task.goal ?? "").length > LONGEST_GOAL) {
    const message = `The goal is over the decider's limit of ${LONGEST_GOAL} characters.`;
    throw new SurefootError("goal_blocked", message, "Put long values into facts, or write the steps out.");
  }
  const headway = new Headway();
  run.script = [];
  let walls = 0;
  let blockedBefore = false;
  for (;;) {
    const turn = new Turn(
      run,
      { kind: "do", text: run.task.goal ?? "" },
      { author: "planner", index: run.script.length + 1 },
    );
    const page = await look(turn, headway);
    if (!page) continue;
    const wall = walls < MOST_WALLS ? wallOn(page) : undefined;
    const decided = wall?.kind === "captcha" ? undefined : await chooseMove(run, page, headway);
    const move = decided?.answer.move;
    if (decided && move?.kind === "act") {
      await play(turn, { ...decided, act: move, page }, headway, runSteps);
      blockedBefore = false;
    } else if (wall && (move?.kind !== "done" || wall.kind === "code") && !wasRefused(wall, headway)) {
      walls++;
      await passWall(run, wall, page.url, runSteps);
    } else if (move?.kind === "done") {
      return run.report.log({ kind: "check", text: `done: ${move.evidence}`, decided_by: decided?.by });
    } else if (move?.kind === "blocked" && blockedBefore) {
      throw new SurefootError("goal_blocked", `The goal was not reached. ${move.reason}`, HINT);
    } else {
      blockedBefore = true;
      await lookAgain(turn, page, headway);
    }
  }
}

async function look(turn: Turn, headway: Headway): Promise<PageContent | undefined> {
  try {
    await turn.calm();
    turn.progress.renew();
    return turn.run.values.redactor.deep(await turn.read());
  } catch (error) {
    if (!isStepFailure(error) || !headway.missedLook()) throw error;
    return undefined;
  }
}

function chooseMove(run: Run, page: PageContent, { past }: Headway): Promise<Decided<MoveChoice>> {
  const { values, task } = run;
  const known = Object.entries(values.known()).map(([name, value]) => [name, values.redactor.text(value)]);
  const question = { goal: task.goal ?? "", values: Object.fromEntries(known), secrets: values.secretNames(), past };
  return run.decide((decider, signal) => decider.chooseMove({ ...question, page: withText(page), signal }));
}

async function play(
  { run, setting }: Turn,
  { act, page, answer, by }: Decided<MoveChoice> & { act: Act; page: PageContent },
  headway: Headway,
  runSteps: RunSteps,
): Promise<void> {
  const objection = headway.objectionTo(act, page);
  if (objection) throw new SurefootError("no_progress", `The goal was not reached. ${objection}`, HINT);
  const decision = { decided_by: by, probability: answer.probability, options: answer.nearest };
  const commits = run.guard.committed().length;
  const hasSent = (): boolean => run.guard.committed().length > commits;
  run.script.push(act.step);
  try {
    await runSteps(run, [act.step], { ...setting, move: { control: act.control, decision, risky: act.risky } });
    headway.record({ act, page, sent: hasSent() });
  } catch (error) {
    if (!isStepFailure(error) || hasSent()) throw error;
    run.script.pop();
    headway.record({ act, page, failure: run.values.redactor.text(error.message) });
  }
}

/** A sign-in form that is back after the task's own password went into it has refused that password. */
function wasRefused(wall: Wall, { past }: Headway): boolean {
  const typed = past.slice(-3).flatMap(({ act }) => (act.step.kind === "enter" && act.control) || []);
  return wall.kind === "login" && typed.some(({ inputType, label }) => inputType === "password" || isSecretFact(label));
}

/** A first `blocked` may be about a pop-up, or a page that has yet to draw itself. */
async function lookAgain(turn: Turn, page: PageContent, { past }: Headway): Promise<void> {
  const { run } = turn;
  const popUp = page.controls.filter(({ region }) => page.dialog?.modal && region === page.dialog.region);
  const askedFor = past.at(-1)?.act.step.kind === "do" && popUp.some(({ fresh }) => fresh);
  if (popUp.length > 0 && !askedFor && (await dismiss(turn, popUp, page))) return;
  const seconds = Math.min(SECOND_LOOK_SECONDS, run.parts.settings.step_timeout_seconds);
  await run.session.snapshotter.nextChange(run.progress(seconds));
}
