import type { FieldState } from "../../browser/index.js";
import { hasPhrase, labelsListed, sameWords } from "../../language/index.js";
import { type Control, nameOf, openOptions, suggestionsFor } from "../../page/index.js";
import { clip, quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext } from "../context.js";

// Fields that turn their text into a chip, and are then empty again.

export async function hasChip({ page }: ActionContext, field: Control, text: string): Promise<boolean> {
  const state = await page.fieldState(field);
  if (!state) return false;
  const isChip = (part: string): boolean => state.chosen.some((chip) => sameWords(chip, part));
  // The field may have begun a new chip at each comma.
  return isChip(text) || text.split(/[,;]/).every(isChip);
}

/** Ends the typed text as a chip. Enter would take whichever option is marked, so it is pressed only when there is none. */
export async function endChip(context: ActionContext, field: Control, text: string): Promise<void> {
  const page = await context.page.snapshotWithText();
  const control = page.controls.find(({ id }) => id === field.id);
  if (!control?.filled) return;
  const others = suggestionsFor(control, page).filter(({ role }) => role === "option");
  if (others.length === 0) await perform(context, { gesture: "key", key: "Enter", widget: true }, { control, page });
  else {
    const isOffer = ({ id, label }: Control): boolean => hasPhrase(label, text) && !others.some((one) => one.id === id);
    const offer = openOptions(page).find((one) => one.role === "option" && isOffer(one));
    if (offer) await click(context, { control: offer, page });
  }
  await context.page.settle();
}

/** Ends the text in a select's box as a chip, which the select must then show. */
export async function addChip(context: ActionContext, field: Control, box: Control, text: string): Promise<"done"> {
  await endChip(context, box, text);
  await context.page.checkOutcome(context.origin);
  if (await hasChip(context, field, text)) return "done";
  throw new SurefootError("value_refused", `The ${nameOf(field)} did not add "${clip(text)}" to its values.`);
}

/** Of a list's `options`, those that its field shows, as chips or in one line. */
export function optionsShown(state: FieldState | undefined, options: string[]): string[] {
  return [state?.value ?? "", ...(state?.chosen ?? [])].flatMap((text) => labelsListed(text, options) ?? []);
}

/** A choice must add nothing but itself, unless it is the option that stands for all the others. */
export async function checkNoOthers(
  { page }: ActionContext,
  field: Control,
  { before, asked, options }: { before: FieldState | undefined; asked: string; options: string[] },
): Promise<void> {
  const now = optionsShown(await page.fieldState(field), options);
  const held = optionsShown(before, options);
  const others = [...new Set(now)].filter((one) => !held.includes(one) && !hasPhrase(asked, one));
  if (others.length === 0 || options.every((one) => now.includes(one) === !sameWords(one, asked))) return;
  throw new SurefootError(
    "value_refused",
    `The ${nameOf(field)} also took ${quotedList(others)}, which the step did not ask for.`,
  );
}

/** A field that only counts its choices, as "+2" does, or that shows them elsewhere, cannot be read. */
export async function checkKept({ page }: ActionContext, field: Control, options: string[]): Promise<void> {
  const { chosen = [], value = "" } = (await page.fieldState(field)) ?? {};
  const lost = options.filter((option) => !hasPhrase([value, ...chosen].join(", "), option));
  const showsOthers = lost.length < options.length || (field.role === "textbox" && chosen.length > 0);
  if (lost.length > 0 && showsOthers && !chosen.some((one) => /^\+ ?\d|^\d+ \p{L}+$/u.test(one)))
    throw new SurefootError("value_refused", `The ${nameOf(field)} did not keep ${quotedList(lost)}.`);
}
