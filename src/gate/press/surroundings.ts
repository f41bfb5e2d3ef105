import { LABELS } from "../../language/index.js";
import { type Control, isSearchBox, namesOf, type PageSnapshot } from "../../page/index.js";

/** A name, a password and perhaps a company or a code. */
const MOST_SIGN_IN_FIELDS = 3;

/** The text boxes that go with a control: those of its form, or of its region when it has no form. */
function fieldsBeside(control: Control, page: PageSnapshot): Control[] {
  return page.controls.filter(
    (other) =>
      other.role === "textbox" &&
      other.form === control.form &&
      (control.form !== undefined || other.region === control.region),
  );
}

export function cardFields(page: PageSnapshot): Control[] {
  return page.controls.filter(
    (control) =>
      control.role === "textbox" &&
      !control.covered &&
      LABELS.CARD_FIELDS.has(namesOf(control)) &&
      !LABELS.OTHER_CARDS.has(control.label),
  );
}

export function holdsCard(page: PageSnapshot): boolean {
  return cardFields(page).some((field) => field.filled || field.value);
}

export function dialogText(control: Control, page: PageSnapshot): string | undefined {
  return page.dialog?.region === control.region ? page.dialog.text : undefined;
}

export function inPasswordForm(control: Control, page: PageSnapshot): boolean {
  const fields = fieldsBeside(control, page);
  const passwords = fields.filter((field) => field.inputType === "password");
  return (
    passwords.length === 1 &&
    fields.length <= MOST_SIGN_IN_FIELDS &&
    !passwords.some((field) => LABELS.SIGNS_UP.has(field.label))
  );
}

export function inCodeForm(control: Control, page: PageSnapshot): boolean {
  const fields = fieldsBeside(control, page);
  return fields.length > 0 && fields.every((field) => field.inputType === "code" || LABELS.CODES.has(namesOf(field)));
}

export function inSearchForm(control: Control, page: PageSnapshot): boolean {
  const searches = (field: Control): boolean => isSearchBox(field) || LABELS.SEARCHES.has(namesOf(field));
  if (LABELS.SEARCHES.has(control.region)) return true;
  if (control.role === "textbox") return searches(control);
  const fields = control.form === undefined ? [] : fieldsBeside(control, page);
  return fields.length > 0 && fields.every(searches);
}

export function inCart(control: Control, page: PageSnapshot): boolean {
  const path = URL.parse(page.url)?.pathname;
  return [control.label, control.region, control.section ?? page.heading, path].some((text) => LABELS.CARTS.has(text));
}

export function inCookieNotice(control: Control, page: PageSnapshot): boolean {
  return [control.label, control.region, control.section, control.context, dialogText(control, page)].some((text) =>
    LABELS.COOKIES.has(text),
  );
}
