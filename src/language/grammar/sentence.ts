import { ENTERING, FINDING, READING } from "../lexicon/operations.js";
import { form, type Groups } from "../quotes.js";
import { imperative, readClause, splitPlace, withoutPoliteness } from "./clause.js";
import type { Command } from "./command.js";
import { type Cut, cutsOf } from "./joints.js";

/** One way to read the start of a sentence. */
export interface Reading {
  command: Command;
  /** What is left to do after it, as a sentence of its own. */
  rest: string;
  /** It runs across these words, which usually end a clause. It is right where the page says them together. */
  phrase?: string;
  /** It ends where a name or a value may well go on. It is right where the page has something for the rest too. */
  early?: boolean;
}

/** A label may run across this many ends of clauses, as "Save, close and send" does. */
const MOST_ENDS_IN_A_LABEL = 2;

/** Two clauses that say one thing. */
const REWORDINGS: [ReturnType<typeof form>, (groups: Groups) => string][] = [
  [
    form(`${READING} (?<what>the .+?)(?:,|,? (?:and|then|and then)) (?:${ENTERING}|type) it (?<rest>in(?:to)? .+)`),
    ({ what, rest }) => `read ${what} as copied, then enter \${copied} ${rest}`,
  ],
  [
    form(
      `${FINDING} (?<thing>.+?)(?:,? (?:and|then|and then)|[.;]) (?<verb>[\\w-]+)(?: on)? (?:it|that|them)\\b(?<rest>.*)`,
    ),
    ({ thing, verb, rest = "" }) => `${verb} ${thing}${/^[\w"$]/.test(rest) ? " " : ""}${rest}`,
  ],
  [
    form(
      "(?:hold(?: down)?|while holding(?: down)?) (?:the )?(?<keys>[\\w +-]+?)(?: keys?)?(?:,| and)? click (?<rest>.+)",
    ),
    ({ keys, rest }) => `${keys}-click ${rest}`,
  ],
  [
    form(
      "if (?:(?:there is|there['’]s|you see) (?<seen>[^,]+)|(?<thing>[^,]+?) (?:appears|is (?:there|shown|visible|open))), (?:then )?(?<verb>[\\w-]+)(?: on)? (?:it|them)(?<rest>(?:[,.;]| and| then).*)?",
    ),
    ({ seen, thing, verb, rest = "" }) =>
      `${verb} ${(seen ?? thing ?? "").replace(/^an? /i, "the ")} if it is there${/^\w/.test(rest) ? " " : ""}${rest}`,
  ],
];

function reworded(sentence: string): string {
  const said = imperative(withoutPoliteness(sentence));
  for (const [matches, reword] of REWORDINGS) {
    const groups = matches(said);
    if (groups) return reword(groups);
  }
  return sentence;
}

function readingsAt({ left, rest, kind }: Cut, place: string | undefined): Reading[] {
  return readClause(withoutPoliteness(left), place).map((command) => ({
    command: kind === "path" && command.kind === "click" ? { ...command, manner: "path" } : command,
    // What is set in a section is saved in that section. A click may lead elsewhere.
    rest: place && kind === "and" && command.kind !== "click" && !splitPlace(rest) ? `${place}, ${rest}` : rest,
  }));
}

const presses = ({ command }: Reading): boolean => command.kind === "click" || command.kind === "tick";

/** From the last word before one cut to the first word after another. */
function phraseAcross(sentence: string, first: Cut, last: Cut): string {
  const end = sentence.length - last.right.replace(/^\S+/, "").length;
  return sentence.slice(first.left.search(/\S*$/), end);
}

/** The readings of a sentence's first clause, the likeliest first. Its facts are yet to be filled in. */
export function readSentence(written: string): [Reading, ...Reading[]] {
  const whole = reworded(written.trim().replace(/^((?:can|could|would|will) you .*)\?$/is, "$1"));
  const { place, clause: sentence = whole } = splitPlace(imperative(withoutPoliteness(whole))) ?? {};
  const cuts = cutsOf(sentence);
  const ends = cuts.filter(({ sure }) => sure) as [Cut, ...Cut[]];
  const own = readingsAt(ends[0], place);
  const earlier = cuts.slice(0, cuts.indexOf(ends[0])).flatMap((cut) => readingsAt(cut, place));
  const longer = ends.slice(1, own.some(presses) ? 1 + MOST_ENDS_IN_A_LABEL : 1).flatMap((cut, at) => {
    const phrase = phraseAcross(sentence, ends[0], ends[at] as Cut);
    return readingsAt(cut, place)
      .filter(presses)
      .map((reading) => ({ ...reading, phrase }));
  });
  return [...own, ...earlier.map((reading) => ({ ...reading, early: true })), ...longer] as [Reading];
}

/** The readings of each clause, going on from the likeliest each time. */
export function readClauses(sentence: string): [Reading, ...Reading[]][] {
  const clauses: [Reading, ...Reading[]][] = [];
  for (let rest = sentence; withoutPoliteness(rest) !== ""; rest = clauses.at(-1)?.[0].rest ?? "")
    clauses.push(readSentence(rest));
  return clauses;
}

/** A sentence by its likeliest readings, with no page to go by. */
export const parseSentence = (sentence: string): Command[] => readClauses(sentence).map(([{ command }]) => command);

/** Every command that any page could make of a sentence, for the checks that come before a run. */
export function possibleCommands(sentence: string): Command[] {
  const rests = new Set([sentence]);
  const commands: Command[] = [];
  for (const text of rests) {
    for (const { command, rest } of readSentence(text)) {
      commands.push(command);
      if (rest) rests.add(rest);
    }
  }
  return commands;
}
