import { templateNames } from "../../language/index.js";
import { describeCondition, type Step, type StepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { testCondition } from "../conditions.js";
import type { Turn } from "../turn/turn.js";

/** Runs nested steps. `next` is what follows them, when that is not what follows their step. */
export type RunNested = (steps: Step[], next?: Step) => Promise<void>;

export async function ifStep(turn: Turn, step: StepOf<"if">, runNested: RunNested): Promise<void> {
  await runNested((await testCondition(turn, step.condition)) ? step.whenTrue : step.whenFalse);
}

export async function repeatStep(turn: Turn, step: StepOf<"repeat_until">, runNested: RunNested): Promise<void> {
  const { condition } = step;
  const { values } = turn.run;
  // A condition on what the steps save cannot be tested until they have run once.
  const names = templateNames(describeCondition(condition));
  if (names.every((name) => values.get(name) !== undefined) && (await testCondition(turn, condition))) return;
  for (let round = 0; round < step.max; round++) {
    await runNested(step.steps, step);
    turn.progress.renew();
    if (await testCondition(turn, condition)) return;
  }
  throw new SurefootError(
    "condition_failed",
    `After ${step.max} rounds it is still not so that ${values.show(describeCondition(condition))}.`,
  );
}

export async function forEachStep(turn: Turn, step: StepOf<"for_each">, runNested: RunNested): Promise<void> {
  const { values } = turn.run;
  const rows = values.get(step.list);
  if (!Array.isArray(rows)) throw new SurefootError("missing_value", `No list has been saved as ${step.list}.`);
  const outer = values.saved()[step.as];
  for (const [at, row] of rows.entries()) {
    values.save(step.as, row);
    await runNested(step.steps, at + 1 < rows.length ? step.steps[0] : undefined);
  }
  if (outer === undefined) values.unset(step.as);
  else values.save(step.as, outer);
}
