import {
  ASKING,
  fold,
  ordinalOf,
  PLACING,
  QUALIFYING,
  REGION_NOUNS,
  ROW_NOUNS,
  type Term,
  THIS_PAGE,
  table,
  termsOf,
  VAGUE_NOUNS,
  type ValueKind,
  WITH_CHARGE,
} from "../../../language/index.js";
import type { Passage } from "../../../page/index.js";

/** The kinds of value that a noun asks for, likeliest first. */
const VALUE_NOUNS = table<ValueKind[]>([
  [
    `amount, total, subtotal, sum, price, cost, fee, charge, balance, allowance, budget, salary, fare, refund, tax,
    payment, deposit, rent, revenue, credit, much`,
    ["money", "number"],
  ],
  ["rate, discount, limit, value", ["percent", "money", "number"]],
  ["percentage, percent, share", ["percent"]],
  ["time, hour", ["time", "number"]],
  ["date, day, deadline, due date, birthday, expiry", ["date"]],
  ["when", ["date", "time"]],
  ["number, id, reference, ref, code, identifier, token, key, pin, version", ["reference", "number"]],
  ["count, many, how many, quantity, score, age, size, weight, duration, length, year, stock, rating", ["number"]],
  ["email, e mail, email address, e mail address", ["email"]],
  ["phone, telephone, phone number, telephone number, mobile", ["phone"]],
  ["url, link, website", ["url"]],
  ["who, name, author, owner, person", ["name"]],
]);

/** "Refund" and "fee" name a sum of their own. */
export const namesSum = (singular: string): boolean => VALUE_NOUNS.get(singular)?.[0] === "money";

/** Kinds of value that need no label to be known. */
export const SELF_EVIDENT = ["email", "phone", "url"];

/** Nouns that say only what kind of value is wanted. The page need not repeat them. */
const BARE_KINDS = new Set("amount value number count time date much many how who when name text figure".split(" "));

/** The kinds of value that a noun stands for, if it says nothing more. "Fee" does say more. */
export function kindsMeantBy(singular: string): ValueKind[] {
  // A street address has no shape to be known by.
  if (singular === "address") return ["email", "url"];
  const kinds = VALUE_NOUNS.get(singular) ?? [];
  return BARE_KINDS.has(singular) || kinds.some((kind) => SELF_EVIDENT.includes(kind)) ? kinds : [];
}

const PASSAGE_NOUNS = table<Passage["kind"][]>([
  ["heading, headline, title, header", ["heading"]],
  ["message, notice, notification, alert, error, warning, banner, toast, confirmation, success", ["notice"]],
  ["field, box, input", ["field"]],
  ["item, entry, result, row", ["item", "cell"]],
  ["text, paragraph, body, content, description", ["text"]],
]);

/** What a `read` step asks for. */
export interface Question {
  terms: Term[];
  /** The places of the terms that name the value itself, and of those that say whose it is. */
  head: number[];
  owner: number[];
  values: ValueKind[];
  passages: Passage["kind"][];
  /** The terms that asked for a kind of passage. */
  kindWords: number[];
  regions?: string[];
  ordinal?: number;
  wantsRow: boolean;
}

export function readQuestion(what: string): Question {
  const terms = termsOf(what.replace(THIS_PAGE, ""));
  const question: Question = { terms, head: [], owner: [], values: [], passages: [], kindWords: [], wantsRow: false };
  const counts = /\b(number|count) of\b|\bhow many\b/i.test(what);
  const possessed = /^(?!.* (?:of|for|in|on) .*['’]s\s).*['’]s\s+(.*)$/.exec(what)?.[1];
  const ownedFrom = possessed ? terms.length - termsOf(possessed).length : 0;
  // Only values that are with or without the charge as asked are on offer, so they need not name it.
  const charge = WITH_CHARGE.exec(fold(what))?.[2];
  let placing = false;
  terms.forEach((term, place) => {
    const { text, singular, weight } = term.word;
    placing ||= PLACING.has(text) && place > 0 && !(counts && text === "of");
    placing ||= QUALIFYING.has(text) && term.kind === "plain" && question.head.length > 0 && place >= ownedFrom;
    const isHead = !placing && place >= ownedFrom && !term.word.numeric;
    if (weight === 0 && !VALUE_NOUNS.has(text)) return;
    if (isHead && VALUE_NOUNS.has(singular)) question.values = VALUE_NOUNS.get(singular) ?? [];
    if (isHead && PASSAGE_NOUNS.has(singular)) {
      question.passages = PASSAGE_NOUNS.get(singular) ?? [];
      question.kindWords.push(place);
    }
    question.wantsRow ||= ROW_NOUNS.has(text);
    const ordinal = ordinalOf(term.word);
    const region = placing ? REGION_NOUNS.get(text) : undefined;
    question.ordinal ??= ordinal;
    question.regions ??= region;
    const vague = term.kind === "plain" && (VAGUE_NOUNS.has(text) || ASKING.has(text) || BARE_KINDS.has(text));
    if (ordinal !== undefined || region || vague || (placing && singular === charge)) term.kind = "aside";
    (isHead ? question.head : question.owner).push(place);
  });
  if (counts) question.values = ["number"];
  return question;
}
