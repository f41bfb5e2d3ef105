import { describeCondition, templateNames } from "../../language/index.js";
import type { Step, StepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { testCondition } from "../commands/conditions.js";
import type { ActionContext } from "../context.js";

/** Runs nested steps. `next` is what follows them, before what follows their step. */
export type RunNested = (steps: Step[], next?: Step[]) => Promise<void>;

export async function ifStep(context: ActionContext, step: StepOf<"if">, runNested: RunNested): Promise<void> {
  await runNested((await testCondition(context, step.condition)) === "holds" ? step.whenTrue : step.whenFalse);
}

export async function repeatStep(
  context: ActionContext,
  step: StepOf<"repeat_until">,
  runNested: RunNested,
): Promise<void> {
  const { condition } = step;
  const { values } = context;
  // A condition on what the steps save cannot be tested until they have run once.
  const names = templateNames(describeCondition(condition));
  if (names.every((name) => values.get(name) !== undefined) && (await testCondition(context, condition)) === "holds")
    return;
  for (let round = 0; round < step.max; round++) {
    await runNested(step.steps, [step]);
    context.page.progress.renew();
    if ((await testCondition(context, condition)) === "holds") return;
  }
  throw new SurefootError(
    "condition_failed",
    `After ${step.max} rounds this still does not hold: ${values.show(describeCondition(condition))}.`,
  );
}

export async function forEachStep(
  context: ActionContext,
  step: StepOf<"for_each">,
  runNested: RunNested,
): Promise<void> {
  const { values } = context;
  const rows = values.get(step.list);
  if (!Array.isArray(rows)) throw new SurefootError("missing_value", `No list has been saved as ${step.list}.`);
  const outer = values.saved()[step.as];
  for (const [at, row] of rows.entries()) {
    values.save(step.as, row);
    await runNested(step.steps, at + 1 < rows.length ? step.steps : []);
  }
  if (outer === undefined) values.unset(step.as);
  else values.save(step.as, outer);
}
