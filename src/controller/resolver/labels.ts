import {
  containsText,
  endsInCode,
  exactLabel,
  fold,
  hasAdornment,
  hasPhrase,
  isAdorned,
  isOtherOption,
  partAskedFor,
} from "../../language/index.js";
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

/**
 * The option that is wanted, or a synonym of it, and never one that merely holds its words. "Spain (ES)" is Spain only
 * where the addition is a figure, or the other options have theirs.
 */
export async function meantOption(
  context: Pick<ActionContext, "values" | "decisions">,
  wanted: string,
  labels: string[],
  { field, suggestion = false }: { field: string; suggestion?: boolean },
): Promise<string | undefined> {
  const distinct = [...new Set(labels)].filter(Boolean);
  const part = partAskedFor(wanted);
  if (part !== undefined) {
    const holding = distinct.filter((label) => hasPhrase(label, part) || fold(label).includes(fold(part)));
    if (holding.length < 2) return holding[0];
    throw new SurefootError("ambiguous", `"${part}" is a part of ${quotedList(holding)}.`, "Give the whole name.");
  }
  const exact = exactLabel(wanted, distinct) ?? only(distinct.filter((label) => endsInCode(label, wanted)));
  if (exact !== undefined) return exact;
  const others = distinct.filter((label) => !isAdorned(label, wanted));
  const allAreAdorned = others.filter(hasAdornment).length * 2 >= others.length;
  // A list suggests whatever starts with the typed letters, so that is no sign that "Leg" means Legal.
  const isCompletion = (label: string): boolean =>
    suggestion && containsText(label, wanted, "start") && !containsText(label, wanted);
  const offered = distinct.filter((label) =>
    isAdorned(label, wanted)
      ? allAreAdorned || /\d/.test(label.slice(wanted.length))
      : !isOtherOption(wanted, label, distinct, field) && !isCompletion(label),
  );
  return meantLabel(context, wanted, offered, suggestion);
}
