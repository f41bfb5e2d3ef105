import type { CommandOf } from "../../language/index.js";
import { nameOf } from "../../page/index.js";
import { allSteps, describeStep, Stop } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import type { StepContext } from "../context.js";
import type { CommandContext } from "../resolver/resolver.js";

export async function upload(
  context: CommandContext & Pick<StepContext, "task" | "files">,
  command: CommandOf<"upload">,
): Promise<void> {
  const { page, values, task, files } = context;
  if (!page.byUser && !allSteps(task.steps).some((step) => describeStep(step) === page.text))
    throw new Stop("failed", "not_allowed", "Only a step that the user wrote may name a file.");
  const file = await files.find(task, values.fill(command.file));
  await context.resolver.use({ use: "attach", text: command.field }, async (found) => {
    const { control } = found;
    const effect = await perform(context, { gesture: "attach", control, file }, found);
    if (effect === "stale") return effect;
    // A page that takes the file at once often empties the input again, and shows it elsewhere.
    const emptied = control.role === "file" && (await page.fieldState(control))?.length === 0;
    await page.checkOutcome(context.origin);
    if (!emptied || effect.drew || effect.busy || page.committed) return "done";
    throw new SurefootError("value_refused", `The ${nameOf(control)} did not take the file.`);
  });
}
