import { SENDING, SIGNING_IN } from "../lexicon/operations.js";
import { form, GIVEN, splitAt, unquoted, veiled } from "../quotes.js";
import type { CommandOf, FormEntry } from "./command.js";

// A chore names an action and its details in one clause: "create a customer named Ada with email ada@example.com".

/** The fields that a detail may be meant for, by the word that brings it in. */
const CUES: Record<string, string[]> = {
  named: ["name", "title"],
  called: ["name", "title"],
  titled: ["title", "name", "subject"],
  saying: ["message", "comment", "text"],
  as: ["username", "email"],
  to: ["recipient", "to"],
};
const CUE = Object.keys(CUES).join("|");
const DETAIL = new RegExp(`(?:,? (?:and|with|using)|,) | (?=(?:${CUE}):? )`, "gi");

const signsIn = form(SIGNING_IN);
const sends = form(SENDING);
const cued = form(`(?<cue>${CUE}):? (?<value>.+)`);
const OWNER = "(?:(?:the|an?|my|our) )?";
const given = form(String.raw`${OWNER}(?<field>.+?)(?::| of| is| set to)? (?<value>${GIVEN}|\S*[\d@]\S*)`);
const loose = form(String.raw`${OWNER}(?<field>(?:(?:first|last|full|user|job) )?\w+):? (?<value>.+)`);
const ownSecret = form(String.raw`(?:the|my|our) (?:\w+ )?(?:password|credentials|details|account|login)`);
const isControl = form("the .+ (?:button|icon|link)");
const newThing = form(`(?<kind>(?:an? )?(?:new )?[\\w-]+) (?<value>${GIVEN})`);

/** "To" brings in a value only for a verb that hands something over, and "as" only for signing in. */
function cuedEntry(verb: string, cue: string, value: string): FormEntry | undefined {
  if (cue === "to" && /^rename$/i.test(verb)) return { names: ["new name", "name", "title"], value };
  const takes = cue === "as" ? signsIn(verb) : cue !== "to" || sends(verb);
  return takes ? { names: CUES[cue] ?? [], value } : undefined;
}

/**
 * Undefined when the clause has no details, or a piece that is neither its object nor one of them. It is `sure` when it
 * cannot just as well describe one control, as "sign in as admin" and "add the product named Kayak" can.
 */
export function readChore(
  verb: string,
  rest: string,
): (Pick<CommandOf<"form">, "opener" | "entries" | "verb"> & { sure: boolean }) | undefined {
  // The verb keeps its place in front, so that the first piece is always the object.
  const [first = "", ...pieces] = splitAt(`${verb} ${rest}`, DETAIL);
  let object = first.slice(verb.length).trim();
  const entries: FormEntry[] = [];
  const isNew = /^(an?|new) /i.test(object);
  const { kind, value: name } = (isNew && newThing(object)) || {};
  if (kind && name) {
    object = kind;
    entries.push({ names: ["name", "title", kind], value: unquoted(name) });
  }
  // "With the + button" says what to press, and fills nothing in.
  if (pieces.some((piece) => isControl(piece))) return undefined;
  for (const piece of pieces.filter((one) => !ownSecret(one))) {
    const { cue, field, value } = cued(piece) ?? given(piece) ?? loose(piece) ?? {};
    const entry = cue
      ? cuedEntry(verb, cue.toLowerCase(), unquoted(value))
      : field && { names: [field], value: unquoted(value) };
    if (entry) entries.push(entry);
    else if (cue && entries.length === 0) object += ` ${piece}`;
    else return undefined;
  }
  if (entries.length === 0) return undefined;
  const action = signsIn(verb) ? "sign in" : verb.toLowerCase();
  const sure = entries.length > 1 || (isNew && !sends(verb)) || / saying:? /i.test(` ${veiled(rest)}`);
  return { opener: signsIn(verb) ? action : `${action} ${object}`.trim(), entries, verb: action, sure };
}
