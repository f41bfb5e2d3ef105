import { scoreControls } from "../../src/decide/index.js";
import type { Model } from "../../src/decide/local/controls/model.js";
import { localScorer } from "../../src/decide/local/index.js";
import { createRetriever } from "../../src/decide/retrieve/index.js";
import { withText } from "../../src/page/index.js";
import type { Embedder } from "../../src/rank/index.js";
import { isRight } from "./examples.js";
import type { Outcome } from "./score.js";

/** Whether a right control is among those that a decision model would be offered first. */
export async function isShortlisted(
  { example, aim: read }: Outcome,
  model: Model,
  embedder: Embedder | undefined,
  size: number,
): Promise<boolean> {
  // A model reads a sentence for itself where the grammar finds no target in it.
  const aim = read ?? { use: "press", text: example.step };
  const isMeant = (control: Parameters<typeof isRight>[2]): boolean => isRight(example, aim, control);
  const isText = aim.use === "point" || !example.page.controls.some(isMeant);
  const page = isText ? withText(example.page, aim.use === "point") : example.page;
  const controls = (): ReturnType<typeof localScorer.controls> =>
    scoreControls(aim, page, model).map(({ control }) => control);
  const options = await createRetriever({ ...localScorer, controls }, embedder, size).controls(
    aim,
    page,
    new AbortController().signal,
  );
  return options.slice(0, size).some(isMeant);
}
