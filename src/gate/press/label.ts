import { LABELS, phraseOf, type RiskKind, riskOfNoun, riskOfWords, Vocabulary } from "../../language/index.js";
import { type Control, destination, type PageSnapshot } from "../../page/index.js";
import { dialogText, inCart, inCodeForm, inCookieNotice, inPasswordForm, inSearchForm } from "./surroundings.js";

/** Past this, the text of a link or row is a title that happens to hold a verb. */
export const MOST_COMMAND_WORDS = 5;
const SUBMITS = new Vocabulary(LABELS.SENDS, LABELS.CONFIRMS);
const VIEW_PARTS = new Vocabulary(LABELS.COUPONS, "filter, filters, sort, sorting, search, formatting, selection");

/** What a control's own words say that it does, where it stands. */
export function classifyLabel(control: Control, page: PageSnapshot): RiskKind | undefined {
  const { role } = control;
  // With no name, all that there is to go by is its markup.
  const label = control.label || (control.hint ?? "");
  const isCommand = role === "button" || role === "menuitem";
  if (
    !isCommand &&
    !(["link", "item", "text"].includes(role) && phraseOf(control.label).split(" ").length <= MOST_COMMAND_WORDS)
  )
    return;
  const kind = riskOfWords(label) ?? (isCommand && !destination(control) ? riskOfNoun(label) : undefined);
  if (kind === "destroys" && onlyTidies(control, page)) return undefined;
  if (kind === "commits" && onlySubmits(control, page)) return undefined;
  return kind;
}

function onlyTidies(control: Control, page: PageSnapshot): boolean {
  if (!LABELS.TAKES_OUT.has(control.label)) return false;
  const object = LABELS.TAKES_OUT.without(control.label);
  if (LABELS.REMOVES.has(control.label)) return VIEW_PARTS.has(object) || inCart(control, page);
  return inCart(control, page) && (object === "" || LABELS.CARTS.has(object));
}

function onlySubmits(control: Control, page: PageSnapshot): boolean {
  if (!SUBMITS.has(control.label)) return false;
  if (LABELS.CODES.has(control.label) || inCookieNotice(control, page)) return true;
  if (!SUBMITS.covers(control.label)) return false;
  // A dialog's "Confirm" is judged by what the dialog asks.
  if (LABELS.CONFIRMS.has(control.label) && dialogText(control, page) !== undefined) return true;
  return inSearchForm(control, page) || inPasswordForm(control, page) || inCodeForm(control, page);
}
