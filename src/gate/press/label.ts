import type { Control, PageSnapshot } from "../../page/index.js";
import { Vocabulary, wordsOf } from "../vocabulary.js";
import { dialogText, inCart, inCodeForm, inCookieNotice, inPasswordForm, inSearchForm } from "./surroundings.js";
import * as words from "./words.js";

export type Deed = "pays" | "destroys" | "commits";

/** Past this, the text of a link or row is a title that happens to hold a verb. */
const MOST_COMMAND_WORDS = 5;
const SUBMITS = new Vocabulary(words.SENDS, words.CONFIRMS);
const TAKES_OUT = new Vocabulary(words.REMOVES, words.DELETES);
const VIEW_PARTS = new Vocabulary(words.COUPONS, "filter, filters, sort, sorting, search, formatting, selection");
const COSTS = new Vocabulary(words.COMMITS, words.GOES_ON, "order, book, reserve, upgrade, renew, rent, tip, give");

/** What a text says will be done, going by its verbs alone. */
export function deedOf(text: string): Deed | undefined {
  if (words.ONLY_LOOKS.starts(text) && !words.JOINS.has(text)) return undefined;
  if (words.DESTROYS.has(text)) return "destroys";
  if (words.PAYS.has(text) && !words.TOPICS.has(words.PAYS.without(text))) return "pays";
  if (words.MONEY.test(text) && COSTS.starts(text) && !words.SAVES.starts(text) && !isRecord(text)) return "pays";
  return words.COMMITS.has(text) && !words.TOPICS.covers(words.COMMITS.without(text)) ? "commits" : undefined;
}

/** "Order 1042 $30" or "Trash (3)": a noun with its number. The amount in "Send 20 €" is no such number. */
function isRecord(text: string): boolean {
  return /^\p{L}+\s*[#(]?\s*[\p{Lu}-]*\d/u.test(text.replace(words.MONEY, ""));
}

/** What a word that may be a noun does at the head of a command. */
export function nounDeedOf(text: string): Deed | undefined {
  if (words.TOPICS.has(text) || (isRecord(text) && !words.MONEY.test(text))) return undefined;
  if (words.MAY_PAY.starts(text)) return words.NOT_MONEY.has(text) ? "commits" : "pays";
  return words.MAY_COMMIT.starts(text) ? "commits" : undefined;
}

/** What a control's own words say that it does, where it stands. */
export function labelDeed(control: Control, page: PageSnapshot): Deed | undefined {
  const { label, role } = control;
  const isCommand = role === "button" || role === "menuitem";
  if (!isCommand && !(["link", "item", "text"].includes(role) && wordsOf(label).length <= MOST_COMMAND_WORDS)) return;
  const deed = deedOf(label) ?? (isCommand && !leadsAway(control, page) ? nounDeedOf(label) : undefined);
  if (deed === "destroys" && onlyTidies(control, page)) return undefined;
  if (deed === "commits" && onlySubmits(control, page)) return undefined;
  return deed;
}

/** It is a link to another page, rather than a button dressed as one. */
export function leadsAway({ href }: Control, page: PageSnapshot): boolean {
  const url = href === undefined ? null : URL.parse(href, page.url);
  return url !== null && url.protocol !== "javascript:" && !href?.endsWith("#");
}

function onlyTidies(control: Control, page: PageSnapshot): boolean {
  if (!TAKES_OUT.has(control.label)) return false;
  const object = TAKES_OUT.without(control.label);
  if (words.REMOVES.has(control.label)) return VIEW_PARTS.has(object) || inCart(control, page);
  return inCart(control, page) && (object === "" || words.CARTS.has(object));
}

function onlySubmits(control: Control, page: PageSnapshot): boolean {
  if (!SUBMITS.has(control.label)) return false;
  if (words.CODES.has(control.label) || inCookieNotice(control, page)) return true;
  if (!SUBMITS.covers(control.label)) return false;
  // A dialog's "Confirm" is judged by what the dialog asks.
  if (words.CONFIRMS.has(control.label) && dialogText(control, page) !== undefined) return true;
  return inSearchForm(control, page) || inPasswordForm(control, page) || inCodeForm(control, page);
}
