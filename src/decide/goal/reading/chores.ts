import type { Part } from "./part.js";
import { CODED, form, GIVEN, namesIn, splitAt, unquoted } from "./text.js";
import { MAKING, SENDING, SUPERLATIVE } from "./verbs.js";

// A chore names an action and its details in one clause: "create a customer named Ada with email ada@example.com".

const SIGN_IN = /^(log|sign) ?(in|on)/i;
/** The fields that a detail may be meant for, by the word that brings it in. */
const CUES: Record<string, string[]> = {
  named: ["name", "title"],
  called: ["name", "title"],
  titled: ["title", "name", "subject"],
  saying: ["message", "comment", "text", ""],
  as: ["username", "email"],
  to: ["to", "recipient", "destination"],
  from: ["from", "origin"],
  on: ["date"],
  at: ["time"],
};
const TEXT_NOUNS = /^(text|message|words?|comment|reply|note|body|content)$/i;
const DETAIL = new RegExp(
  String.raw`(?:,?\s+(?:and|with|using)|,(?! [A-Z]{2}\b))\s+|\s+(?=(?:${Object.keys(CUES).join("|")}):?\s)`,
  "g",
);

const chore = form(String.raw`(?<verb>${MAKING}|${SENDING})(?: (?:me|us))?(?<rest>\s.*)?`);
const best = form(String.raw`the (?<by>${SUPERLATIVE}) (?:\S+ )*(?<from>\S+)`);
const thingNamed = form(String.raw`(?:an? )(?:new )?(?<kind>[\w-]+) (?<name>${GIVEN})`);
const isSending = form(SENDING);
const cued = form(`(?<cue>${Object.keys(CUES).join("|")}):? (?<value>.+)`);
const named = form(`(?:(?:the|an?|my|our) )?(?:(?<field>.+?)(?::| of| is| set to)? )??(?<value>${GIVEN}|${CODED})`);
const namedLoosely = form(
  String.raw`(?:(?:the|an?|my|our) )?(?<field>(?:(?:first|last|full|user|job) )?\w+):? (?<value>.+)`,
);
const secretNamed = form(String.raw`(?:the|my|our) (?:\w+ )?(?:password|credentials|details|account|login)`);

type Detail = { fields: string[]; value: string };

/** `email ada@example.com`, `the title "Hello"`, or a bare quotation. */
export function namedValue(text: string): Detail | undefined {
  const { field, value } = named(text) ?? namedLoosely(text) ?? {};
  if (value === undefined) return undefined;
  const fields = field === undefined ? (CUES.saying as string[]) : TEXT_NOUNS.test(field) ? [field, ""] : [field];
  return { fields, value: unquoted(value) };
}

/** Whether a cue brings in a value to type here, and not more words about the object: "the email from Ada". */
function takes(verb: string, cue: string, value: string): boolean {
  if (cue === "as") return SIGN_IN.test(verb);
  if (cue === "to") return Boolean(isSending(verb)) || /^(book|reserve|rename)/i.test(verb);
  if (cue === "from") return /^(book|reserve|transfer)/i.test(verb);
  if (cue === "on" || cue === "at") return /^\d+[-/.:]\d|^\d+ ?[ap]m$/i.test(value);
  return true;
}

export function readChore(said: string, earlier: string | undefined): Part[] | undefined {
  const { verb, rest: written = "" } = chore(said) ?? {};
  if (!verb) return undefined;
  // "Send Ada the report" is "send to Ada the report".
  const rest = isSending(verb) && /^(\p{Lu}\S*|\$\{.*?\}) (the|an?|my) /u.test(written) ? `to ${written}` : written;
  const object: string[] = [];
  const details: Detail[] = [];
  // The verb keeps its place in front, so that the first piece is always the object.
  for (const [at, piece] of splitAt(`_ ${rest}`, DETAIL).entries()) {
    const { cue = "", value = "" } = cued(piece) ?? {};
    const detail = cue ? cuedDetail(verb, cue.toLowerCase(), value, object) : at > 0 && namedValue(piece);
    if (secretNamed(piece)) continue;
    if (detail) details.push(detail);
    else object.push(at === 0 ? piece.slice(1) : piece);
  }
  // 'Create a project "Apollo"' gives its name with no word to bring it in.
  const { kind, name } = thingNamed(object[0]?.trim() ?? "") ?? {};
  if (kind && name) {
    object[0] = kind;
    details.unshift({ fields: ["name", "title", kind, ""], value: unquoted(name) });
  }
  const signsIn = SIGN_IN.test(verb);
  if (details.length === 0 && !signsIn) return undefined;
  const about = object.join(" ").trim();
  const subject = signsIn ? undefined : namesIn(about).length > 0 ? about : earlier;
  const action = signsIn ? "sign in" : verb.toLowerCase();
  const { by, from } = (isSending(verb) ? undefined : best(about)) ?? {};
  const passesOn = isSending(verb) && subject ? ["forward"] : [];
  const names = subject || signsIn ? [action, ...passesOn] : [`${action} ${about}`.trim(), `new ${about}`, action];
  return [
    { said, kind: "press", purpose: "form", names, subject },
    ...details.map((detail): Part => ({ said, kind: "type", ...detail })),
    { said, kind: "submit", verb: action },
    // "Book the cheapest room on 3 May": the form only finds the rooms.
    ...(by && from ? [{ said, kind: "pick", from, by } as const] : []),
  ];
}

const recipientFirst = form(String.raw`(?<who>\S+) (?<object>(?:the|an?|my|this|that) .+)`);

function cuedDetail(verb: string, cue: string, value: string, object: string[]): Detail | undefined {
  if (!takes(verb, cue, value)) return undefined;
  const fields = /^rename/i.test(verb) ? ["new name", "name", "title", ""] : (CUES[cue] as string[]);
  // "Forward to Ada the email from Bob".
  const reversed = cue === "to" ? recipientFirst(value) : undefined;
  if (reversed?.object) object.push(reversed.object);
  return { fields, value: unquoted(reversed?.who ?? value) };
}
