import { LINKING, NEGATIONS, outsideQuotes, SHOWING, type Term, termsOf } from "../../../language/index.js";

/** A statement, taken apart. */
export interface Claim {
  /** As written, without any negation. */
  text: string;
  negated: boolean;
  /** It is about whether something is there: "the page shows X", "there is an X". */
  aboutPresence: boolean;
  /** The words that must be borne out. */
  terms: Term[];
  /** Those of them that say what is so of the others: "paid" in "INV-1 is paid". */
  predicate: Term[];
}

/** With a capital, "Missing" or "Hidden" is a value. */
const ABSENCE = /\b(?:(?:is|are|has|have) )?(?:gone|missing|absent|hidden|disappear(?:s|ed)?|vanish(?:es|ed))\b/;
const NEGATION = /\b(?:no longer|no more(?! than)|not|no(?! (?:more|less|fewer) than)|never|nothing)\b|n['’]t\b/i;
const PRESENCE =
  /\b(?:there(?: is| are|['’]s)|shows?|shown|showing|says?|saying|displays?|displayed|contains?|includes?|mentions?|appears?|appeared|visible|present|listed|exists?|can (?:be )?seen?|available|offered)\b/i;

/** Longer ways to say "is". */
const MARKED = /\b((?:is|are|was|were|been)(?: not| now)?) (?:marked|flagged)(?: as)?(?= \S)/i;
const HAS_STATUS = /\bhas (?:the |a )?status(?: of)?(?= \S)/i;

export function readClaim(statement: string): Claim {
  let negated = false;
  let aboutPresence = false;
  const text = outsideQuotes(statement.trim().replace(/[.?]$/, ""), (part) => {
    aboutPresence ||= PRESENCE.test(part) || ABSENCE.test(part) || /\bno\b/i.test(part);
    return [ABSENCE, NEGATION].reduce(
      (rest, pattern) => {
        if (pattern.test(rest)) negated = !negated;
        return rest.replace(pattern, " ");
      },
      part.replace(MARKED, "$1").replace(HAS_STATUS, "is"),
    );
  });
  const all = termsOf(text);
  const terms = all.filter(
    ({ word, kind }) =>
      word.weight > 0 &&
      !NEGATIONS.has(word.text) &&
      (kind !== "plain" || !(SHOWING.has(word.text) || LINKING.has(word.text))),
  );
  const link = all.findIndex(({ word, kind }) => kind === "plain" && LINKING.has(word.text));
  const verb = terms.findLast(({ word }) => word.text.endsWith("ed"));
  const predicate =
    link >= 0 ? terms.filter((term) => all.indexOf(term) > link) : terms.slice(verb ? terms.indexOf(verb) : -1);
  return { text: text.replace(/\s+/g, " ").trim(), negated, aboutPresence, terms, predicate };
}

/** The statements that "and" or "or" joins, where each has a verb of its own. */
export function splitClaims(statement: string): { parts: string[]; all: boolean } {
  for (const word of ["or", "and"]) {
    const parts = outsideQuotes(statement, (part) => part.replaceAll(` ${word} `, "\0")).split("\0");
    const standsAlone = (part: string): boolean => /\b(is|are|was|has|have)\b/i.test(part) || PRESENCE.test(part);
    if (parts.length > 1 && parts.every(standsAlone)) return { parts, all: word === "and" };
  }
  return { parts: [statement], all: true };
}
