import { CAPTCHA_QUESTION, fold } from "../language/index.js";
import { only } from "../util/index.js";
import { isEmptyBox } from "./queries.js";
import type { Control, PageSnapshot } from "./snapshot.js";

/** Something that only a person can get past. */
export type Challenge =
  { kind: "captcha" } | { kind: "code"; field: Control } | { kind: "login"; field: Control; user?: Control };

/** A page with more than this to operate merely has a sign-in form on it, unless its heading says that it is one. */
const MOST_CONTROLS = 12;

export const isSparse = ({ controls }: PageSnapshot): boolean => controls.length <= MOST_CONTROLS;

export const titleOf = ({ title, heading = "", dialog }: PageSnapshot): string =>
  fold(`${title} ${heading} ${dialog?.text ?? ""}`);

/** The whole page could be a captcha: it has little else, and its title says so or a frame holds a box to tick. */
export function mayBeCaptchaPage(page: PageSnapshot): boolean {
  const hasWidget = page.controls.some(({ frame, checked }) => frame !== undefined && checked === false);
  return isSparse(page) && (hasWidget || titleOf(page).includes("captcha") || CAPTCHA_QUESTION.test(titleOf(page)));
}

/** The sign-in that a page's one empty password box would be part of. */
export function loginOn(page: PageSnapshot): (Challenge & { kind: "login" }) | undefined {
  const field = only(page.controls.filter((one) => isEmptyBox(one) && one.inputType === "password"));
  const before = page.controls.slice(0, field && page.controls.indexOf(field));
  const user = before.findLast(
    (one) => one.role === "textbox" && one.form === field?.form && !one.hidden && !one.covered,
  );
  return field && { kind: "login", field, user };
}
