import { classOf } from "./dom.js";

const NOTICE_WORDS = ["alert", "notice", "toast", "flash", "snackbar", "success", "error", "invalid"];
const NOTICE_CLASS = new RegExp(`(^|[\\s_-])(${NOTICE_WORDS.join("|")})`, "i");
const DECLARED = "output, [role=alert], [role=status], [aria-live], #msg, #message, #status, #result";
/** Finds all that may be notices, and some that are not. */
export const NOTICE_SELECTOR = [DECLARED, ...NOTICE_WORDS.map((word) => `[class*=${word} i], [id*=${word} i]`)].join();

export function isMarkedAsNotice(element: Element): boolean {
  return element.matches(DECLARED) || NOTICE_CLASS.test(`${classOf(element)} ${element.id}`);
}
