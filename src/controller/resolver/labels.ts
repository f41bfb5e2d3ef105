import { exactLabel, isAdorned } from "../../language/index.js";
import { only, quotedList, SurefootError } from "../../util/index.js";
import type { ActionContext } from "../context.js";

/** The label that means what is wanted. The decider is asked only when no label says it outright. */
export async function meantLabel(
  { values, decisions }: Pick<ActionContext, "values" | "decisions">,
  wanted: string,
  labels: string[],
  suggestion = false,
): Promise<string | undefined> {
  const distinct = [...new Set(labels)].filter(Boolean);
  const exact =
    exactLabel(wanted, distinct) ??
    (suggestion ? undefined : only(distinct.filter((label) => isAdorned(label, wanted))));
  if (exact !== undefined || distinct.length === 0 || values.redactor.finds(wanted)) return exact;
  const offered = values.redactor.deep(distinct);
  const { answer } = await decisions.ask("chooseLabel", { wanted, labels: offered, suggestion });
  if (answer.doubt === "several") {
    const equals = quotedList(answer.nearest.map(({ option }) => option));
    throw new SurefootError("ambiguous", `"${wanted}" could be any of ${equals}.`, "Give the whole name.");
  }
  return answer.chosen === undefined ? undefined : distinct[offered.indexOf(answer.chosen)];
}
