import {
  CURRENCY_FIELDS,
  containsText,
  LABELS,
  namesAmount,
  namesMoney,
  namesRecipient,
  riskOfNoun,
  riskOfWords,
  SENDER_TERMS,
  spansIn,
  type ValueKind,
} from "../../language/index.js";
import type { Term, WireRequest } from "../../page/index.js";
import { oneLine } from "../../util/index.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import { requestFields } from "../request/content.js";

// Who gets a message or a payment, and how much. Each line keeps the page's own term, so that it claims no more than the page.

type Named = Pick<Term, "name" | "text">;

const MOST_TERMS = 500;
const MOST_GUESSES = 5;
const LONGEST_GUESS = 200;

const lineOf = ({ name, text }: Named): string => oneLine(name ? `${name}: ${text}` : text);

/** "To" also ends a range of dates or times. */
const isRecipient = ({ name, text }: Named): boolean =>
  namesRecipient(name) && !spansIn(text).some(({ kind, value }) => /^(date|time)$/.test(kind) && value === text);

const isAmount = ({ name, text }: Named): boolean =>
  text.length <= LONGEST_GUESS && (namesMoney(text) ? namesAmount(name) !== undefined : isFigure({ name, text }));
const isFigure = ({ name, text }: Named): boolean => namesAmount(name) === "surely" && /^-?[\d\s.,'’]*\d$/.test(text);

function deedOf(press: PlannedAction): { sends: boolean; pays: boolean; goesOn: boolean } {
  const label = activated(press)?.label;
  if (label === undefined) return { sends: press.gesture === "key", pays: false, goesOn: false };
  const kind = riskOfWords(label) ?? riskOfNoun(label);
  const goesOn = LABELS.GOES_ON.has(label) && !LABELS.SAVES.has(label) && kind !== "destroys";
  return { sends: kind === "commits", pays: kind === "pays", goesOn };
}

/** Of terms with one name, the nearest count. Those outside the control's own form do only when it has none. */
function nearest(terms: Term[], looksOutside: boolean): Term[] {
  const own = terms.filter(({ outside }) => !outside);
  const found = own.length > 0 || !looksOutside ? own : terms;
  return found.filter((term) =>
    found.every(({ name, distance }) => !name || name !== term.name || distance >= term.distance),
  );
}

/** Adds what the others do not already say. A bare id says nothing beside a name. */
function adding(shown: Named[], more: Named[]): Named[] {
  const all = [...shown];
  for (const term of more.slice(0, MOST_TERMS)) {
    const said = all.map(({ text }) => text).join("\n");
    const isSaid = term.text.split(/\s*[,;]\s*/).every((part) => part === "" || containsText(said, part));
    if (!isSaid && !(shown.length > 0 && /^\d{1,6}$/.test(term.text))) all.push(term);
  }
  const left = more.length - MOST_TERMS;
  return left > 0 ? [...all, { name: "", text: `and ${left} more, which are not listed` }] : all;
}

function joined(terms: Named[]): string[] {
  return [...new Set(terms.map(({ name }) => name))].map((name) =>
    lineOf({ name, text: terms.flatMap((term) => (term.name === name ? term.text : [])).join(", ") }),
  );
}

/** A hidden input goes by the part of its name that says what it holds, as `to` does in `message[to][]`. */
function hiddenTerm({ name, text }: Named): Named {
  const path = name.split(/[[\].]+/).filter((part) => !/^\d*$/.test(part));
  return termAt(path, text);
}

function termAt(path: string[], text: string): Named {
  const party = path.findLastIndex(namesRecipient);
  const isParty = party >= 0 && namesRecipient(path.slice(party).join(" "));
  const amount = path.slice(-2).find((part) => namesAmount(part) === "surely");
  return { name: (isParty ? path[party] : amount) ?? path.at(-1) ?? "", text };
}

/** With no term that is known, each address or sum is quoted in its sentence, or else with the words before it. */
function guesses(terms: Named[], kind: ValueKind): Named[] {
  const short = terms.filter(({ text }) => text.length <= LONGEST_GUESS);
  const valuesIn = ({ text }: Named): string[] =>
    spansIn(text).flatMap((span) => (span.kind === kind ? span.value : []));
  const senders = short.filter(({ name }) => SENDER_TERMS.covers(name)).flatMap(valuesIn);
  const values = [...new Set(short.flatMap(valuesIn))].filter((value) => !senders.includes(value));
  const quoted = values.slice(0, MOST_GUESSES).map((value) => {
    const having = short.filter(({ text }) => text.includes(value));
    const sentence = having.find(({ name, text }) => !name && text !== value);
    return sentence ?? having.find(({ name, text }) => name && text === value) ?? { name: "", text: value };
  });
  const left = values.length - MOST_GUESSES;
  return [...new Set(quoted), ...(left > 0 ? [{ name: "", text: `and ${left} more like these` }] : [])];
}

/** The recipients and the amount of a press, from its form, the text around it and the request. */
export function partiesOf(press: PlannedAction, request?: WireRequest): string[] {
  const { terms = [], row } = press.backdrop ?? {};
  const { sends, pays, goesOn } = deedOf(press);
  const looksOutside = !row && (sends || pays || goesOn);
  const visible = terms.filter(({ hidden }) => !hidden);
  const unseen = [
    ...terms.filter(({ hidden }) => hidden).map(hiddenTerm),
    ...(request ? requestFields(request) : []).map(({ path, value }) => termAt(path, value)),
  ].filter(({ text }) => text !== "" && text !== "null");

  const named = nearest(visible.filter(isRecipient), looksOutside);
  // Outside the form, "To" may head the message that is being answered, which its "From" makes plain.
  const senders = visible.filter(
    ({ name, distance }) => SENDER_TERMS.covers(name) && named.some((one) => one.outside && one.distance === distance),
  );
  const recipients = adding(adding([], named), unseen.filter(isRecipient));
  const addressed =
    recipients.length === 0 && sends && !row
      ? guesses([...visible.filter(({ outside }) => !outside), ...unseen], "email")
      : [];

  const stated = adding([], nearest(visible.filter(isAmount), looksOutside && (pays || goesOn || named.length > 0)));
  const currency = unseen.find(({ name }) => CURRENCY_FIELDS.covers(name))?.text ?? "";
  const sent = adding([], unseen.filter(isAmount)).map(({ name, text }) => ({ name, text: `${text} ${currency}` }));
  const digitsOf = (text: string): string => text.replace(/\D/g, "").replace(/0+$/, "");
  const differing = sent.filter(({ text }) => !stated.some((one) => digitsOf(one.text) === digitsOf(text)));
  const priced =
    stated.length === 0 && pays && !row
      ? guesses(
          nearest(
            visible.filter(({ text }) => namesMoney(text)),
            true,
          ),
          "money",
        )
      : [];
  return [...joined([...senders, ...recipients]), ...[...addressed, ...stated, ...priced, ...differing].map(lineOf)];
}
