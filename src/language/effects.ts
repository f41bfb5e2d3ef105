import * as labels from "./lexicon/labels.js";
import { GRAVE } from "./lexicon/verbs.js";
import { phraseOf, Vocabulary } from "./match/vocabulary.js";
import { runsTogether } from "./tokenize.js";
import { MONEY, namesMoney } from "./values/spans.js";

/** What a control may do that cannot be undone. */
export type RiskKind = "pays" | "destroys" | "commits";

const COSTS = new Vocabulary(labels.COMMITS, labels.GOES_ON, "order, book, reserve, upgrade, renew, rent, tip, give");

/** What a text says will be done, going by its verbs alone. */
export function riskOfWords(text: string): RiskKind | undefined {
  if (labels.ONLY_LOOKS.starts(text) && !labels.JOINS.has(text)) return undefined;
  if (labels.DESTROYS.has(text)) return "destroys";
  if (labels.PAYS.has(text) && !namesTopic(text)) return "pays";
  if (namesMoney(text) && COSTS.starts(text) && !labels.SAVES.starts(text) && !isRecord(text)) return "pays";
  return labels.COMMITS.has(text) && !labels.TOPICS.covers(labels.COMMITS.without(text)) ? "commits" : undefined;
}

/**
 * "Pay history" is a topic, since the noun stands right beside the verb. "Pay for this order" is a command, and so is
 * "Pay order", since an order is what one pays.
 */
function namesTopic(text: string): boolean {
  const verb = labels.PAYS.find(text) ?? "";
  const [before = "", after = ""] = phraseOf(text).split(verb);
  const isTopic = labels.TOPICS.starts(after) || (runsTogether(verb) && labels.TOPICS.has(`${before} ${after}`));
  return isTopic && (!/^ orders?\b/.test(after) || labels.TOPICS.ends(after.replace(/^ orders?/, "")));
}

/** "Order 1042 $30" or "Trash (3)": a noun with its number. The amount in "Send 20 €" is no such number. */
function isRecord(text: string): boolean {
  return /^\p{L}+\s*[#(]?\s*[\p{Lu}-]*\d/u.test(text.replace(MONEY, ""));
}

/** What a word that may be a noun does at the head of a command. */
export function riskOfNoun(text: string): RiskKind | undefined {
  if (labels.TOPICS.has(text) || (isRecord(text) && !namesMoney(text))) return undefined;
  if (labels.MAY_PAY.starts(text)) return labels.NOT_MONEY.has(text) ? "commits" : "pays";
  return labels.MAY_COMMIT.starts(text) ? "commits" : undefined;
}

const DEEDS = new Vocabulary(
  labels.DESTROYS,
  labels.COMMITS,
  labels.PAYS,
  labels.MAY_COMMIT,
  labels.MAY_PAY,
  GRAVE.join(", "),
  labels.FINISHES,
);

/** At the head of a step, even a word that may be a noun on a button is a verb. */
export const opensWithDeed = (step: string): boolean => DEEDS.starts(step) && !labels.SEARCHES.starts(step);

export const speaksOfChange = (text: string): boolean => DEEDS.has(text) || labels.CHANGES.has(text);
