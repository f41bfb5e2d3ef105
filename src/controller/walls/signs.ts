import { fold } from "../../language/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";

/** Something that only a person can get past. */
export type Wall =
  { kind: "captcha" } | { kind: "code"; field: Control } | { kind: "login"; field: Control; user?: Control };

const CAPTCHA =
  /captcha|not a (ro)?bot|(are you|you are|you're|i am|i'm) (a )?(human|robot)|human verification|kein roboter|pas un robot|no soy un robot/;
/** A notice that a site is protected asks nothing of anyone. */
const CAPTCHA_BADGE = /protected by|privacy|terms/;
const CODE =
  /\b(one.time (code|password|passcode)|(verification|authentication|authenticator|sms|login|sign.in|\w+.digit) code|two.(factor|step)|2fa|mfa|t?otp|code (that )?we (sent|texted|emailed)|bestatigungscode|code de verification|codigo de verificacion)\b/;
const BARE_CODE = /^(enter |your |the |security )*code\W*$/;
const SIGN_IN =
  /\b(log ?(in|on)|sign ?(in|on)|anmelden|einloggen|se connecter|connexion|iniciar sesion|accedi|inloggen|entrar)\b/;
/** A page with more than this to operate merely has a sign-in form on it, unless its heading says that it is one. */
const MOST_CONTROLS_ON_A_WALL = 12;

const isEmptyBox = ({ role, hidden, covered, disabled, value, filled }: Control): boolean =>
  role === "textbox" && !hidden && !covered && !disabled && !value && !filled;
const namesOf = ({ label, hint = "" }: Control): string => fold(`${label} ${hint}`);
const titleOf = ({ title, heading = "", dialog }: PageSnapshot): string =>
  fold(`${title} ${heading} ${dialog?.text ?? ""}`);

export function isChallengePage(page: PageSnapshot): boolean {
  return page.controls.length <= MOST_CONTROLS_ON_A_WALL && CAPTCHA.test(titleOf(page));
}

function asksCaptcha(page: PageSnapshot): boolean {
  const widgets = page.controls.filter(
    (one) => !one.hidden && one.role !== "link" && CAPTCHA.test(namesOf(one)) && !CAPTCHA_BADGE.test(namesOf(one)),
  );
  return widgets.length > 0 ? !widgets.some(({ checked, value }) => checked || value) : isChallengePage(page);
}

/** Whether a field's name or a script's words are about a sign-in code. */
export const mentionsCode = (text: string): boolean => CODE.test(fold(text)) || BARE_CODE.test(fold(text));

const mentionsSignIn = (text: string): boolean => SIGN_IN.test(fold(text));

export function wallOn(page: PageSnapshot): Wall | undefined {
  if (asksCaptcha(page)) return { kind: "captcha" };
  const boxes = page.controls.filter(isEmptyBox);
  const codePage = CODE.test(titleOf(page));
  const code = boxes.find(
    (box) =>
      CODE.test(namesOf(box)) ||
      (box.inputType === "code" && boxes.length === 1) ||
      (codePage && (boxes.length === 1 || BARE_CODE.test(fold(box.label)))),
  );
  if (code) return { kind: "code", field: code };

  const [field, second] = boxes.filter(({ inputType }) => inputType === "password");
  if (!field || second) return undefined;
  const form = page.controls.filter((one) => one.form === field.form && !one.hidden && !one.covered);
  const alone = page.controls.length <= MOST_CONTROLS_ON_A_WALL;
  const offered = form.some(({ role, label }) => role === "button" && mentionsSignIn(label));
  if (!SIGN_IN.test(titleOf(page)) && !(alone && offered)) return undefined;
  return { kind: "login", field, user: form.slice(0, form.indexOf(field)).findLast(({ role }) => role === "textbox") };
}
