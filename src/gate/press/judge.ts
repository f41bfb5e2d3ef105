import type { Control, PageSnapshot } from "../../page/index.js";
import { clip } from "../../util/index.js";
import { commandIn } from "../request/address.js";
import { parseRequest } from "../request/parse.js";
import { type Deed, deedOf, labelDeed, leadsAway, nounDeedOf } from "./label.js";
import { activated, isEnter, type Press, type Risk } from "./press.js";
import { cardFields, dialogText, holdsCard, inCookieNotice, inSearchForm, namesOf } from "./surroundings.js";
import * as words from "./words.js";

const SAYS: Record<Deed, string> = {
  pays: "pays",
  destroys: "deletes or ends something",
  commits: "sends or commits something",
};
const SITE_MENUS = /^(navigation|header|footer|sidebar)/;
const MOST_QUOTED = 200;

/** Why a press should wait for approval, from what the page shows. What it misses is left to `judgeRequest`. */
export function judgePress(press: Press): Risk | undefined {
  const control = activated(press);
  if (!control) return keyRisk(press);
  const risks = [cardRisk, wordsRisk, questionRisk].flatMap((judge) => judge(control, press.page) ?? []);
  return risks.find((risk) => risk.payment) ?? risks[0];
}

export function judgeConfirm(text: string): Risk {
  return { reason: `The page asks: ${quote(text)}`, payment: asksToPay(text) };
}

const quote = (text: string): string => `"${clip(text, MOST_QUOTED)}"`;

function asksToPay(text: string): boolean {
  if (words.DESTROYS.has(text)) return false;
  const movesMoney = words.MONEY.test(text) && (words.MAY_PAY.has(text) || words.SENDS.starts(text));
  return movesMoney || words.CHARGES.has(text) || words.PAYS.has(text);
}

function wordsRisk(control: Control, page: PageSnapshot): Risk | undefined {
  const deed = leadsAway(control, page) ? linkDeed(control, page) : labelDeed(control, page);
  // It only opens a menu or panel, and what is pressed there is judged in its turn.
  if (!deed || (control.expanded !== undefined && !control.submits)) return undefined;
  return { reason: `The ${control.role === "link" ? "link" : "button"} ${SAYS[deed]}`, payment: deed === "pays" };
}

function linkDeed(control: Control, page: PageSnapshot): Deed | undefined {
  const url = new URL(control.href ?? "", page.url);
  const command = commandIn(parseRequest({ channel: "navigation", method: "GET", url: url.href, headers: {} }));
  const deed = labelDeed(control, page);
  if (command?.signed || command?.targeted) return deed ?? nounDeedOf(control.label);
  // "Send money" in a site's menu is the name of a page.
  return deed !== "destroys" && SITE_MENUS.test(control.region) && url.search === "" ? undefined : deed;
}

function cardRisk(control: Control, page: PageSnapshot): Risk | undefined {
  if (control.role !== "button") return undefined;
  const aside = [words.RETREATS, words.COUPONS, words.CLOSES, words.SEARCHES, words.DESTROYS];
  if (aside.some((list) => list.has(control.label)) || inSearchForm(control, page)) return undefined;
  const submitsCard = control.submits && cardFields(page).some((field) => field.form === control.form);
  const goesOn = words.GOES_ON.has(control.label) && !inCookieNotice(control, page);
  if (submitsCard ? /^apply$/i.test(control.label) : !(goesOn && holdsCard(page))) return undefined;
  return { reason: "The button submits card details", payment: true };
}

/** A plain "Yes" or "Continue" means whatever its dialog or form asks. */
function questionRisk(control: Control, page: PageSnapshot): Risk | undefined {
  if (!["button", "link"].includes(control.role) || !words.AGREES.starts(control.label)) return undefined;
  if (words.CARTS.has(control.label) || (words.ACCEPTS.has(control.label) && inCookieNotice(control, page)))
    return undefined;
  const dialog = dialogText(control, page);
  if (dialog !== undefined) {
    const warns = dialog.split(/(?<=[.!?])\s|(?<=[。？])|\n/).some(isGrave);
    return warns ? { reason: `The dialog asks: ${quote(dialog)}`, payment: asksToPay(dialog) } : undefined;
  }
  if (control.role !== "button") return undefined;
  const title = [control.region, control.section ?? "", page.heading ?? ""].find(
    (text) => words.WARNINGS.has(text) || deedOf(text) === "destroys",
  );
  return title ? { reason: `The button answers ${quote(title)}`, payment: false } : undefined;
}

/** A sentence of a dialog warns of something, or asks about a deed that is more than a cart change or a cookie. */
function isGrave(sentence: string): boolean {
  if (words.CARTS.has(sentence) || words.COOKIES.has(sentence)) return false;
  if (words.WARNINGS.has(sentence) || words.CHARGES.has(sentence)) return true;
  const proposes = /[?？]/.test(sentence) || words.FORETELLS.has(sentence);
  return proposes && Boolean(deedOf(sentence) ?? nounDeedOf(sentence.trim()));
}

/** Keys that act with no button to judge. */
function keyRisk(press: Press): Risk | undefined {
  const { control, page } = press;
  if (press.gesture !== "key") return undefined;
  if (control?.role !== "textbox") {
    return /(^|\+)Delete$/i.test(press.key ?? "") ? { reason: "The key deletes", payment: false } : undefined;
  }
  if (!isEnter(press) || /Shift/i.test(press.key ?? "") || inSearchForm(control, page)) return undefined;
  if (cardFields(page).some((field) => field.id === control.id || (field.form && field.form === control.form))) {
    return { reason: "Enter submits card details", payment: true };
  }
  const sends = control.form === undefined && words.MESSAGES.has(namesOf(control));
  return sends ? { reason: "Enter may send the message", payment: false } : undefined;
}
