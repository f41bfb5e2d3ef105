import { describeStep, type Step, stepNames } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import { drive, planFor } from "./goal/index.js";
import { requireFacts } from "./people.js";
import { rescue } from "./rescue/index.js";
import type { Run } from "./run.js";
import { takeStep } from "./steps/index.js";
import { isStepFailure } from "./stop.js";
import { type Setting, Turn } from "./turn/turn.js";
import { passWallAt, passWallAtEnd } from "./walls/index.js";

export async function runScript(run: Run): Promise<void> {
  const written = run.task.steps.length > 0;
  const steps = written ? run.task.steps : await planFor(run);
  if (!steps) return drive(run, runSteps);
  run.script = steps;
  for (const [at, step] of steps.entries()) {
    await runStep(run, step, { author: written ? "user" : "planner", index: at + 1, next: steps[at + 1] });
  }
  await passWallAtEnd(run, runSteps);
}

export type RunSteps = typeof runSteps;

/** Runs steps that stand in another's place: its branch, its loop body, or its rescue. */
export async function runSteps(run: Run, steps: Step[], setting: Setting): Promise<void> {
  for (const [at, step] of steps.entries())
    await runStep(run, step, { ...setting, next: steps[at + 1] ?? setting.next });
}

async function runStep(run: Run, step: Step, setting: Setting): Promise<void> {
  run.report.beginStep({ index: setting.index, text: run.values.show(describeStep(step)) });
  await requireFacts(run, stepNames(step));
  const turn = new Turn(run, step, setting);
  await run.guard.ready(turn.progress);
  try {
    await takeStep(turn, (steps, next) => runSteps(run, steps, { ...setting, next: next ?? setting.next }));
    await run.guard.ready(turn.progress);
  } catch (error) {
    run.signal.throwIfAborted();
    // Once a step has committed, doing it again in other words could commit twice.
    const mayGoOn = isStepFailure(error) && !run.guard.hasCommitted(turn) && !setting.move;
    if (mayGoOn && step.optional) return run.report.note(`Skipped, as it is optional: ${error.message}`);
    if (mayGoOn && (await passWallAt(turn, runSteps))) return runStep(run, step, setting);
    if (mayGoOn && (await rescue(turn, error, runSteps))) return;
    throw placed(error, turn);
  }
}

const alreadyPlaced = new WeakSet<SurefootError>();

/** Makes an error say which step it is about. The innermost step claims it. */
function placed(error: unknown, { run, step, setting }: Turn): unknown {
  if (!(error instanceof SurefootError) || alreadyPlaced.has(error)) return error;
  alreadyPlaced.add(error);
  const where = step.where ? ` (${step.where})` : "";
  error.message = `Step ${setting.index} "${run.values.show(describeStep(step))}"${where}: ${error.message}`;
  return error;
}
