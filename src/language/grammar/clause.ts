import { AGREES } from "../lexicon/labels.js";
import { CLICKING, ENTERING, startsWithVerb } from "../lexicon/operations.js";
import { form } from "../quotes.js";
import { singularOf } from "../tokenize.js";
import { type Command, targetsOf } from "./command.js";
import { click, readByForm } from "./forms.js";

// What stands around a clause's verb: who is speaking, where on the page, and whether it is there at all.

/** Site memory keys a press by its clause without these, so a change here needs a new format. */
const POLITENESS = /^(?:please|now|first,|finally,?|then)\s+|[.!]+$|,? please$/gi;
const KEYWORD =
  /^(?:given|when|then|and|but|\*|please,?|kindly|now,?|also|go ahead and|next,|(?:can|could|would|will) you) +/i;
const SPEAKER = /^(?:(?:i|we)(?:(?: want| need| would like|['’]d like)(?: you)? to)?|(?<third>(?:the )?user)) +/i;
const STATES = /^(?:should(?:n['’]t)?|expect to see|am|see|do not|don['’]t|cannot|can['’]t)\b/i;
const PLACE = "(?:in|on|under|within|inside|at|from|for|next to|beside|below|above)";
const THERE = "(?:there|present|shown|showing|visible|displayed|open|offered|available)";

const placeFirst = form(`(?<place>${PLACE} [^,]+), (?<clause>.+)`);
const placeFirstBare = form(`(?<place>${PLACE} .+?) (?<clause>(?:${CLICKING}|${ENTERING}|tick|untick|type) .+)`);
const optional = form(
  `(?<clause>.+?),? \\(?if (?:(?:(?:it|one|they|there) (?:is|are) |it['’]s )?${THERE}|(?:it|one) (?:appears|exists|shows up)|there is one|any|needed|necessary)\\)?`,
);
const conditional = form(String.raw`(?:.*? )??(?<phrase>(?:if|unless|except|otherwise|but) \S+).*`);

export const withoutPoliteness = (clause: string): string => clause.trim().replace(POLITENESS, "");

/** Without a leading "I", "please" or Gherkin keyword. "Given name" and "I agree" are labels, and keep their words. */
export function imperative(clause: string): string {
  let rest = clause;
  while (KEYWORD.test(rest)) rest = rest.replace(KEYWORD, "");
  const speaker = SPEAKER.exec(rest);
  if (speaker) rest = rest.slice(speaker[0].length);
  if (speaker?.groups?.third)
    rest = rest.replace(/^\w+/, (verb) => (verb === "goes" ? "go" : verb === "is" ? "am" : singularOf(verb)));
  if (speaker && /^see /i.test(rest)) rest = `should ${rest}`;
  const isCommand = speaker
    ? STATES.test(rest) || (startsWithVerb(rest) && !AGREES.starts(rest))
    : startsWithVerb(rest) || / should(n['’]t)? /.test(rest) || Boolean(placeFirst(rest));
  return isCommand || (speaker && KEYWORD.test(clause)) ? rest : clause;
}

/** "In the Billing section, click Save" as its place and what is done there. */
export function splitPlace(sentence: string): { place: string; clause: string } | undefined {
  const { place, clause = "" } = placeFirst(sentence) ?? placeFirstBare(sentence) ?? {};
  const said = imperative(clause);
  if (!place || !(startsWithVerb(said) || STATES.test(said))) return undefined;
  // "Under Labels, pick bug" names a list, and has a form of its own.
  return readByForm(sentence)?.[0]?.kind === "choose" && readByForm(said) === undefined
    ? undefined
    : { place: place.replace(/^\w/, (letter) => letter.toLowerCase()), clause: said };
}

/** The command, with its target in a place such as "in the Billing section". */
export function within(command: Command, place: string | undefined): Command {
  if (!place) return command;
  const said = `${command.said} ${place}`;
  if ("target" in command && command.target) return { ...command, said, target: `${command.target} ${place}` };
  if ("field" in command) return { ...command, said, field: `${command.field || "the text box"} ${place}` };
  if (command.kind === "read") return { ...command, said, what: `${command.what} ${place}` };
  if (command.kind === "pick") return { ...command, said, from: `${command.from} ${place}` };
  if (command.kind === "form") return { ...command, said, opener: `${command.opener} ${place}` };
  if (command.kind === "scroll") return { ...command, said, target: place.replace(/^\S+ /, "") };
  if (command.kind !== "verify" || command.condition.kind === "value" || command.condition.kind === "url")
    return command;
  const { kind, text } = command.condition;
  const statement = kind === "sentence" ? text : `"${text}" is ${kind === "no_text" ? "not " : ""}shown`;
  return { ...command, said, condition: { kind: "sentence", text: `${statement} ${place}` } };
}

/** What one clause may mean, the likeliest first. */
export function readClause(said: string, place?: string): Command[] {
  const required = optional(said)?.clause;
  const clause = imperative(required ?? said);
  const commands = (readByForm(clause) ?? [click(clause)]).map(
    (read): Command => ({ ...read, said: required ?? said, ...(required && { optional: true }) }),
  );
  const [first] = commands;
  // A value may hold any word, and a statement is judged whole.
  const named = first && first.kind !== "verify" ? targetsOf(first).map(({ text }) => text) : [];
  const phrase = [...named, first?.kind === "form" ? first.opener : ""]
    .map((text) => conditional(text)?.phrase)
    .find(Boolean);
  const placed = commands.map((command) => within(command, place));
  return phrase ? [{ kind: "unclear", phrase, said }, ...placed] : placed;
}
