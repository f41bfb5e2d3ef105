import { LABELS, phraseOf, Vocabulary } from "../../language/index.js";
import { type Control, destination, dismisses, isChrome, type PageSnapshot } from "../../page/index.js";
import { classifyLabel, MOST_COMMAND_WORDS } from "./label.js";
import { activated, isEnter, isField, type PlannedAction } from "./planned-action.js";
import { inCart, inCodeForm, inCookieNotice, inPasswordForm, inSearchForm } from "./surroundings.js";

/** What a control says that it is for, going by the page alone. It is one witness, and its request is the other. */
export type Intent =
  /** No control is behind the request. */
  | "none"
  | "change"
  /** A field whose form has a button of its own, so that filling it in is not yet the deed. */
  | "entry"
  /** A field with no such button, which the page may well save at once. */
  | "edit"
  | "view"
  | "search"
  | "preview"
  | "draft"
  | "sign_in"
  | "cart"
  | "consent"
  | "dismiss"
  | "unclear";

const SENDS_FORM = new Vocabulary(LABELS.GOES_ON, LABELS.CHANGES, LABELS.COMMITS, LABELS.PAYS, LABELS.MAY_COMMIT);

export function intentOf(press: PlannedAction | undefined): Intent {
  if (!press || ["browse", "hover", "scroll"].includes(press.gesture)) return "none";
  const control = activated(press) ?? press.control;
  if (!control) return "unclear";
  if (press.gesture === "drag") return "change";
  return isField(control) ? ofField(control, press) : ofButton(control, press.page);
}

function ofField(field: Control, press: PlannedAction): Intent {
  const { page } = press;
  if (inCookieNotice(field, page)) return "consent";
  if (signsIn(field, page)) return "sign_in";
  // "Sort code" and "Sort order" are stored, whereas "Sort by" is chosen.
  const sorts = field.role === "textbox" && LABELS.SORTS.has(field.label);
  if (!field.row && !sorts && (inSearchForm(field, page) || LABELS.SEARCHES.has(field.label))) return "search";
  if (inCart(field, page)) return "cart";
  if (isEnter(press)) return "change";
  return field.suggests || page.controls.some((one) => sendsFormOf(field, one)) ? "entry" : "edit";
}

function sendsFormOf(field: Control, button: Control): boolean {
  if (button.role !== "button" || button.form !== field.form || button.covered) return false;
  return button.submits !== undefined || SENDS_FORM.starts(button.label);
}

function ofButton(control: Control, page: PageSnapshot): Intent {
  const { label } = control;
  // It only opens a menu or panel, and what is pressed there is judged in its turn.
  if (control.role === "tab" || (control.expanded !== undefined && !control.submits))
    return LABELS.PREVIEWS.has(label) ? "preview" : "view";
  if (classifyLabel(control, page)) return "change";
  if (inCookieNotice(control, page)) return "consent";
  if (LABELS.DRAFTS.has(label) && LABELS.SAVES.has(label)) return "draft";
  if (inCart(control, page) && (LABELS.CARTS.has(label) || !LABELS.FINISHES.has(label))) return "cart";
  if (saysChange(control)) return "change";
  if (LABELS.PREVIEWS.has(label) || LABELS.TRIES.starts(label)) return "preview";
  if (LABELS.SEARCHES.has(label) || inSearchForm(control, page)) return "search";
  if (signsIn(control, page)) return "sign_in";
  if (isCommand(control) && endsWork(label)) return "change";
  if (dismisses(label) && !LABELS.AGREES.has(label)) return "dismiss";
  const browses =
    LABELS.BROWSES.starts(label) ||
    LABELS.PAGING.covers(label) ||
    LABELS.ONLY_LOOKS.starts(label) ||
    LABELS.SHOWS.starts(label);
  return browses || /^\d+$/.test(label) || destination(control) || control.role === "item" ? "view" : "unclear";
}

/** A bare "Submit" is what any form's button says, a search's too. */
const endsWork = (label: string): boolean => LABELS.ENDS_WORK.starts(label) && !/^submit( query)?$/i.test(label.trim());

const isCommand = (control: Control): boolean =>
  ["button", "menuitem"].includes(control.role) ||
  (phraseOf(control.label).split(" ").length <= MOST_COMMAND_WORDS && !destination(control)) ||
  LABELS.ENDS_WORK.covers(control.label);

function saysChange(control: Control): boolean {
  const { label } = control;
  if (LABELS.SEARCHES.has(label) && /^(update|add)\b/i.test(label)) return false;
  if (LABELS.ONLY_LOOKS.starts(label) && !LABELS.JOINS.has(label)) return false;
  if (destination(control)) return actsAtOnce(control);
  return isCommand(control) && (LABELS.CHANGES.has(label) || LABELS.SETS.starts(label));
}

/** "Add" and "Rename" may only open a form, whereas "Save", "Finish" and "Mark as paid" do what they say. */
export function actsAtOnce(control: Control): boolean {
  const { label } = control;
  const parts = phraseOf(label).split(" ");
  if (LABELS.DOWNLOADS.has(label) || (destination(control) && parts.length > MOST_COMMAND_WORDS)) return false;
  // Mark is also a name.
  if (LABELS.MARKS.starts(label)) return parts.includes("as") || LABELS.MARKED_STATES.ends(label);
  const isVerb = LABELS.SAVES.starts(label) || LABELS.SETS.starts(label) || endsWork(label);
  if (!isVerb || !destination(control)) return isVerb;
  // A link with more words than its verb may name a page, unless it is a row's own or its address has the verb too.
  const address = URL.parse(control.href ?? "");
  const isEchoed = `${address?.pathname}${address?.search}`.toLowerCase().split(/\W+/).at(-1) === parts[0];
  return parts.length === 1 ? !isChrome(control) || isEchoed : isEchoed;
}

function signsIn(control: Control, page: PageSnapshot): boolean {
  const { label } = control;
  if (LABELS.SIGNS_IN.has(label) || LABELS.SIGNS_OUT.has(label)) return true;
  if (destination(control)) return false;
  if (inPasswordForm(control, page) || inCodeForm(control, page)) return true;
  if (control.role === "button" && LABELS.CODES.has(label)) return true;
  const titles = [control.section, page.heading, page.title, URL.parse(page.url)?.pathname];
  return titles.some((text) => LABELS.SIGNS_IN.has(text));
}
