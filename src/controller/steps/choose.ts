import { Finder } from "../turn/find.js";
import type { Turn } from "../turn/turn.js";
import { chooseOption } from "../widgets/choose.js";

export async function chooseDescribed(turn: Turn, step: { what: string; option: string }): Promise<void> {
  const option = turn.fill(step.option);
  await new Finder(turn).use({ use: "choose", text: step.what, value: option }, (found) =>
    chooseOption(turn, found, option),
  );
}
