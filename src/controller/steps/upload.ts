import type { StepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { Finder } from "../turn/find.js";
import { perform } from "../turn/perform.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";

export async function uploadStep(turn: Turn, step: StepOf<"upload">): Promise<void> {
  const { run, session, progress } = turn;
  const file = await run.parts.files.find(run.task, turn.fill(step.file));
  await new Finder(turn).use({ use: "attach", text: step.what }, async (found) => {
    const { control } = found;
    const effect = await perform(turn, { gesture: "attach", control, file }, found);
    if (!effect) return false;
    // A page that takes the file at once often empties the input again, and shows it elsewhere.
    const emptied =
      control.role === "file" && (await session.snapshotter.fieldState(control.id, progress))?.length === 0;
    const complaint = (await session.snapshotter.complaints(progress)).find(
      (text) => !found.page.complaints?.includes(text),
    );
    if (!complaint && (!emptied || effect.drew || effect.busy || run.guard.hasCommitted(turn))) return true;
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} did not take the file${complaint ? `: ${complaint}` : "."}`,
    );
  });
}
