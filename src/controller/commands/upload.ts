import { basename } from "node:path";
import type { CommandOf } from "../../language/index.js";
import { nameOf } from "../../page/index.js";
import { describeStep, everyStep, Stop } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { awaitEffect } from "../actions/effect.js";
import { perform } from "../actions/perform.js";
import type { StepContext } from "../context.js";
import type { CommandContext } from "../resolver/resolver.js";

/** For each run, the files that it has given to each control. */
const given = new WeakMap<object, Map<string, string[]>>();

export async function upload(
  context: CommandContext & Pick<StepContext, "task" | "files">,
  command: CommandOf<"upload">,
): Promise<void> {
  const { page, values, task, files } = context;
  if (!page.byUser && !everyStep(task).some((step) => describeStep(step) === page.text))
    throw new Stop("failed", "not_allowed", "Only a step that the user wrote may name a file.");
  const file = await files.find(task, values.fill(command.file));
  const byControl = given.get(page.driver) ?? new Map<string, string[]>();
  given.set(page.driver, byControl);
  const listed = async (paths: string[]): Promise<string[]> => {
    const text = paths.length > 0 ? await page.session.snapshotter.text(page.progress) : "";
    return paths.filter((path) => text.includes(basename(path)));
  };
  await context.resolver.use({ use: "attach", text: command.field }, async (found) => {
    const { control } = found;
    const earlier = (byControl.get(control.id) ?? []).filter((path) => path !== file);
    // A page with a list of its own would add the earlier files to it twice. A form sends only what its input holds.
    const inList = control.role === "file" && control.form ? [] : await listed(earlier);
    const action = { gesture: "attach", control, file, earlier: inList.length > 0 ? [] : earlier } as const;
    const wasListed = (await listed([file])).length > 0;
    const effect = await perform(context, action, found);
    if (effect === "stale") return effect;
    byControl.set(control.id, [...earlier, file]);
    if (inList.length > 0) await page.settle();
    // The list only showed what the input holds.
    if ((await listed(inList)).length < inList.length && !page.committed)
      await perform(context, { ...action, earlier: inList, again: true }, found);
    // A page that takes the file at once often empties the input again, and shows it elsewhere.
    const emptied = control.inputType === "file" && (await page.fieldState(control))?.length === 0;
    const isIgnored = control.role === "file" && !control.inputType && !(await awaitEffect(page, effect)).changed;
    await page.checkOutcome(context.origin);
    if (page.committed || !(isIgnored || (emptied && !effect.drew && !effect.busy))) return "done";
    // Its name may only take the place of other words, as of "No file chosen".
    if (!isIgnored && !wasListed && (await page.settle().then(() => listed([file]))).length > 0) {
      await page.checkOutcome(context.origin);
      return "done";
    }
    throw new SurefootError("value_refused", `The ${nameOf(control)} did not take the file.`);
  });
}
