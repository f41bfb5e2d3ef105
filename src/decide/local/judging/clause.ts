import {
  AFFIRMS,
  DENIES,
  FAILURE,
  folded,
  HEDGE,
  LINKING,
  NEGATIONS,
  NO_FAILURE,
  PARTLY,
  PLACING,
  spansIn,
  type Word,
  wordsOf,
} from "../../../language/index.js";
import { amountIn } from "./quantities.js";
import type { Saying } from "./sayings.js";
import { aroundState, isForeign, isStateWord, type Statement } from "./statement.js";

/** `partly` bears out neither a statement nor its negation. */
export type Evidence = "yes" | "no" | "partly" | undefined;

/** "And" ends a clause only where a new subject follows it. */
const CLAUSE_END = /[;|·•]|,\s(?=\D|\d+ \p{L})|\s(?:but|while|and(?= (?:\S+ ){1,2}(?:is|was|has)\b| \d+ \p{L}))\s/u;
/** "3 of 12" and "3/12", but no date. */
const SHARE = /(?<![\d/])(\d[\d,.]*)(?: (?:out )?of \D?| ?\/ ?)(\d[\d,.]*\d|\d)(?![\d/])/;
const NO_TROUBLE = /\b(failed|errors?): 0\b|\brequired\b/g;

/** The clause that has the state or its opposite. Of several, the one that names the subject. */
export function clauseOf(statement: Statement, text: string): string | undefined {
  const { names, state, says } = statement;
  const clauses = text
    .split(CLAUSE_END)
    .filter((clause) => says(clause, state) || wordsOf(clause).some((word) => isStateWord(statement, word)));
  const isNamed = (clause: string): boolean => names.length > 0 && names.every((term) => says(clause, term));
  return clauses.find(isNamed) ?? clauses.find((clause) => says(clause, state)) ?? clauses[0];
}

/** It promises, asks or supposes, in words that are not the statement's own. */
export function hedges({ text }: Statement, sentence: string): boolean {
  const hedge = HEDGE.exec(folded(sentence).replace(/\bmay \d|\d may\b/g, ""))?.[0];
  return hedge !== undefined && !folded(text).includes(hedge);
}

const isNoun = ({ text, weight, numeric }: Word): boolean =>
  weight > 0 && !numeric && !/^(via|today|yesterday)$/.test(text);

/** The words around the state make it a report, and not part of a name or an offer: "Paid plans", "Mark as paid". */
export function isReport(statement: Statement, { isStatus, record, label }: Saying, clause: string): boolean {
  const { subject, rest, says } = statement;
  const { before, after } = aroundState(statement, clause);
  const [last = "", next] = [before.at(-1)?.text, after[0]];
  if (last === "as" || last === "to")
    return before.some(({ text }, at) => text.endsWith("ed") || (text === "set" && at > 0));
  if (PLACING.has(last) && last !== "in") return false;
  if (LINKING.has(last)) return true;
  const hasSubject = subject.some((term) => says(clause, term));
  // "Deleted 3 orders" and "Saved your changes" report, whereas "Added customers" does so only in a notice.
  if (!last && next && isNoun(next) && !rest.some((term) => says(next.text, term)))
    return isStatus && !record && !label && (hasSubject || subject.length === 0);
  const isAlone = before.length + after.length === 0;
  if (hasSubject || (subject.length === 0 && !isAlone)) return true;
  return !before.some((word) => isForeign(statement, word)) && (isStatus || !isAlone || subject.length === 0);
}

/** How far a clause says that the state holds: "not paid", "0 imported", "partly paid", "3 of 12 sent". */
export function extentOf(statement: Statement, clause: string, sentence: string): Evidence {
  const { spare } = statement.match(clause);
  const isAsked = (text: string): boolean => folded(statement.text).includes(text);
  // The 0 of "paid, with a balance of 0" counts something else.
  const { before, after } = aroundState(statement, clause);
  const count = [...before, ...after.slice(0, 1)].find((word) => word.numeric && spare.includes(word));
  if (spare.some(({ text }) => NEGATIONS.has(text) || text === "zero") || Number(count?.text) === 0) return "no";
  const [share = "", done, all] = SHARE.exec(folded(clause)) ?? [];
  const percent = /\b\d\d?%/.exec(clause)?.[0];
  if (
    spare.some(({ text }) => PARTLY.test(text)) ||
    (done !== all && !isAsked(share)) ||
    (percent && !isAsked(percent))
  )
    return "partly";
  const trouble = FAILURE.exec(folded(sentence).replace(NO_FAILURE, "").replace(NO_TROUBLE, ""))?.[0];
  if (!trouble || isAsked(trouble)) return "yes";
  return folded(clause).includes(trouble) ? "no" : "partly";
}

/** "Shipped: No", "Shipped: 4 May", "Imported: 0". An amount under "Paid" may be only a part. */
export function answerOf(value: string): Evidence {
  const text = folded(value);
  if (PARTLY.test(text)) return "partly";
  if (DENIES.test(text) || amountIn(value)?.amount === 0) return "no";
  const [span] = spansIn(value);
  const isDate = (span?.kind === "date" && span.start === 0) || / ago$|^(today|yesterday)\b/.test(text);
  return AFFIRMS.test(text) || /^[\d,]+$/.test(text) || isDate ? "yes" : undefined;
}
