import type { Effect } from "../../browser/index.js";
import type { Control, PageContent } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import type { Found } from "../turn/choose-control.js";
import { containsText, exactLabel } from "../turn/labels.js";
import { click } from "../turn/press.js";
import { withText } from "../turn/text-controls.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";

/** How far from its field, in pixels, a list can be drawn and still be the field's. */
const LIST_REACH = 450;
const OFFERS_TO_CREATE = /^(create|add|search|no (results?|match))\b/i;

function isBeside(field: Control, { box: [left, top, width], frame }: Control): boolean {
  const [fieldLeft, fieldTop, fieldWidth] = field.box;
  return (
    frame === field.frame &&
    Math.abs(top - fieldTop) < LIST_REACH &&
    left < fieldLeft + fieldWidth + 50 &&
    left + width > fieldLeft - 50
  );
}

/** The entries of whatever list is open: options by their role, or else what has just appeared. */
export function openOptions(page: PageContent): Control[] {
  const shown = withText(page).controls.filter(
    ({ hidden, role }) => !hidden && role !== "textbox" && role !== "select",
  );
  const declared = shown.filter(
    ({ role, region }) => role === "option" || (role !== "text" && region.startsWith("menu")),
  );
  const fresh = shown.filter((control) => control.fresh && !declared.includes(control));
  // Of equal labels the first is taken, so what has just opened goes ahead of a list that was open already.
  return [...declared.filter((control) => control.fresh), ...fresh, ...declared.filter((control) => !control.fresh)];
}

/** In a search box, a suggestion would start the search or leave the page. */
function isSearchBox({ inputType, region }: Control): boolean {
  return inputType === "search" || region.startsWith("search");
}

/** Picks the suggestion that the typed text names. False when the field offers none that does. */
export async function pickSuggestion(turn: Turn, found: Found, text: string, typed: Effect): Promise<boolean> {
  const field = found.control;
  if (!field.suggests && (isSearchBox(field) || !(typed.busy || typed.drew))) return false;
  await turn.calm();
  const page = await turn.read();
  const options = openOptions(page).filter(
    // Text that merely repeats the value, as a preview does, is not in a list.
    (option) => isBeside(field, option) && !option.href?.startsWith("http") && (option.role !== "text" || option.row),
  );
  const labels = options.map(({ label }) => label).filter((label) => !OFFERS_TO_CREATE.test(label));
  const begun = [...new Set(labels)].filter((label) => containsText(label, text));
  const label = exactLabel(text, labels) ?? (begun.length === 1 ? begun[0] : undefined);
  const control = options.find((option) => option.label === label);
  if (!control && begun.length > 1) {
    throw new SurefootError(
      "ambiguous",
      `The ${nameOf(field)} suggests ${quotedList(begun)} for "${text}".`,
      "Give the whole name.",
    );
  }
  return control !== undefined && click(turn, { control, page });
}
