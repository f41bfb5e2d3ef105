import { hasPhrase, sameWords } from "../../language/index.js";
import { type Control, nameOf, openOptions, suggestionsFor } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext } from "../context.js";

/** Fields that turn their text into a chip, and are then empty again. */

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

/** A field that only counts its choices, as "+2" does, or that shows them elsewhere, cannot be read. */
export async function checkKept({ page }: ActionContext, field: Control, options: string[]): Promise<void> {
  const { chosen = [], value = "" } = (await page.fieldState(field)) ?? {};
  const lost = options.filter((option) => !hasPhrase([value, ...chosen].join(", "), option));
  const showsOthers = lost.length < options.length || (field.role === "textbox" && chosen.length > 0);
  if (lost.length > 0 && showsOthers && !chosen.some((one) => /^\+ ?\d|^\d+ \p{L}+$/u.test(one)))
    throw new SurefootError("value_refused", `The ${nameOf(field)} did not keep ${quotedList(lost)}.`);
}
