import { LABELS, riskOfWords, Vocabulary } from "../../language/index.js";
import { inCodeForm, inPasswordForm } from "../press/surroundings.js";
import { type CallContext, hasSubstance, hasVerb, isNamed } from "./reading.js";
import * as words from "./words.js";

const EXPECTED_VERBS = new Vocabulary(
  "submit, send, confirm, create session, session create, create token, token create",
);
const MONEY_MATTERS = new Vocabulary(
  LABELS.PAYS,
  LABELS.MAY_PAY,
  "payment, payments, transfers, transaction, transactions, withdrawal, withdrawals, order, orders",
);

export function signsIn(reading: CallContext): boolean {
  const { request, call, fields, wording, label } = reading;
  if ((!reading.isIdle && reading.intent !== "sign_in") || hasSubstance(reading)) return false;
  if (isNamed(reading, (name) => words.SIGNING_OUT.ends(name))) return !hasVerb(reading);
  if (request.method === "DELETE") return false;
  if (hasVerb(reading, EXPECTED_VERBS) || [label, ...wording].some((text) => LABELS.SIGNS_UP.has(text))) return false;
  const passwords = fields.filter(({ name }) => words.PASSWORD_FIELDS.test(name));
  if (passwords.length > 1 || fields.some(({ name }) => words.PROFILE_FIELDS.has(name))) return false;

  const title = titleOf(reading);
  if (riskOfWords(title) === "destroys" || (LABELS.SIGNS_UP.has(title) && !LABELS.SIGNS_IN.has(`${title} ${label}`)))
    return false;
  const hasCode = call.fields.some(({ name }) => words.CODE_FIELDS.has(name.replace(/\d+$/, "")));
  // A code that confirms a transfer looks just like one that finishes a sign-in.
  if (hasCode && [title, ...wording].some((text) => MONEY_MATTERS.has(text)) && !LABELS.SIGNS_IN.has(title))
    return false;
  // `/auth/token` may just as well make an API key.
  const makesSession = words.SESSIONS.covers(call.names.at(-1) ?? reading.places.at(-1));
  const credential = ({ name }: { name: string }): boolean =>
    words.PASSWORD_FIELDS.test(name) || words.IDENTITY_FIELDS.has(name);
  if (makesSession && fields.length > 0 && !hasCode && !fields.some(credential)) return false;
  if (namedSignIn(reading)) return request.method === "POST" || request.channel === "socket";
  const makesToken =
    passwords.length === 1 &&
    reading.intent === "sign_in" &&
    isNamed(reading, (name) => EXPECTED_VERBS.covers(name) && words.SESSIONS.has(name));
  if (request.method !== "POST" || hasVerb(reading)) return request.method === "POST" && makesToken;

  const { control, page } = reading.press ?? {};
  const toSession = isNamed(reading, (name) => words.SESSIONS.covers(name));
  if (passwords.length === 1) {
    const shown = control && page && inPasswordForm(control, page) && LABELS.SIGNS_IN.has(`${label} ${title}`);
    const toAccount =
      words.ACCOUNT_PAGES.covers(reading.places.at(-1)) && request.segments.join("/") !== pathOf(page?.url);
    return toSession || Boolean(shown && fields.length > 1 && !toAccount);
  }
  if (toSession && control && page && inPasswordForm(control, page) && LABELS.SIGNS_IN.has(label)) return true;
  const onlyCode = hasCode && fields.every(({ name }) => /code|otp|pin|digit|remember|trust|^\w\d$/i.test(name));
  const asked = control && page && inCodeForm(control, page) && LABELS.SIGNS_IN.has(title);
  return onlyCode && (toSession || Boolean(asked));
}

function pathOf(address = ""): string | undefined {
  return URL.parse(address)?.pathname.split("/").filter(Boolean).join("/");
}

function titleOf({ press }: CallContext): string {
  return press?.control?.section ?? press?.page.heading ?? press?.page.title ?? "";
}

/** `/login`, or `/auth/otp/verify`, but not `/auth/users`. */
function namedSignIn(reading: CallContext): boolean {
  const { places, call } = reading;
  const signs = (name: string): boolean =>
    words.SIGNING_IN.ends(name) ||
    (words.SIGNING_IN.has(name) && words.SIGN_IN_STAGES.covers(name.replace(/^\w+:/, "")));
  if (call.names.length > 0 && isNamed(reading, signs)) return true;
  const start = places.findLastIndex(signs);
  const rest = [...places.slice(start + 1), ...call.names];
  const namesPassword = /password/i.test(rest.at(-1) ?? "") && !LABELS.SIGNS_IN.has(places[start]);
  return start >= 0 && !namesPassword && rest.every((name) => words.SIGN_IN_STAGES.covers(name));
}
