import { type Effect, isSearchBox, suggestionsFor } from "../../page/index.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { meantLabel } from "../resolver/labels.js";

/** Picks the suggestion that the typed text names, if the field offers one. */
export async function pickSuggestion(
  context: ActionContext,
  { control: field }: ResolvedTarget,
  text: string,
  typed: Effect,
): Promise<Attempt | "none"> {
  if (!field.suggests && (isSearchBox(field) || !(typed.busy || typed.drew))) return "none";
  await context.page.settle();
  const page = await context.page.snapshotWithText();
  const options = suggestionsFor(field, page);
  const label = await meantLabel(
    context,
    text,
    options.map((option) => option.label),
    true,
  );
  const control = options.find((option) => option.label === label);
  return control ? click(context, { control, page }) : "none";
}
