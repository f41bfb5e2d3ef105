import { LABELS, namesMoney, type RiskKind, riskOfNoun, riskOfWords } from "../../language/index.js";
import { type Control, destination, isChrome, namesOf, type PageSnapshot } from "../../page/index.js";
import { clip } from "../../util/index.js";
import { commandIn } from "../request/address.js";
import { parseRequest } from "../request/parse.js";
import { classifyLabel } from "./label.js";
import { activated, isEnter, type PlannedAction, type Risk, type WriteEffect } from "./planned-action.js";
import { cardFields, dialogText, holdsCard, inCookieNotice, inSearchForm } from "./surroundings.js";

const SAYS: Record<WriteEffect, string> = {
  changes: "may change data",
  pays: "pays",
  destroys: "deletes or ends something",
  commits: "sends or commits something",
};

const MOST_QUOTED = 200;

/** Why a press should wait for approval, from what the page shows. What it misses is left to `judgeRequest`. */
export function judgePress(press: PlannedAction): Risk | undefined {
  const control = activated(press);
  if (!control) return keyRisk(press);
  const risks = [cardRisk, wordsRisk, questionRisk].flatMap((judge) => judge(control, press.page) ?? []);
  return risks.find(({ effect }) => effect === "pays") ?? risks[0];
}

/** The task, memory and the decider can add a pause, and the last two a checkpoint. Nothing can remove either. */
export function riskOf(
  action: PlannedAction,
  added: { risky?: boolean; payment?: boolean; stopBefore?: boolean; commits?: WriteEffect },
): Risk | undefined {
  const own = judgePress(action);
  if (added.payment && own?.effect !== "pays") return { reason: "The decider thinks that this pays", effect: "pays" };
  const reason = added.stopBefore
    ? "The task says to stop before this"
    : added.risky && "The decider thinks that this cannot be undone";
  if (own || reason) return own ?? { reason: reason || "", effect: added.commits ?? "changes" };
  const effect = added.commits;
  return effect && { reason: `On an earlier run this sent a request that ${SAYS[effect]}`, effect, isFromMemory: true };
}

export function judgeConfirm(text: string): Risk {
  return { reason: `The page asks: ${quote(text)}`, effect: effectAskedAbout(text) };
}

const quote = (text: string): string => `"${clip(text, MOST_QUOTED)}"`;

function effectAskedAbout(text: string): WriteEffect {
  if (asksToPay(text)) return "pays";
  if (LABELS.DESTROYS.has(text)) return "destroys";
  return LABELS.COMMITS.has(LABELS.CONFIRMS.without(text)) ? "commits" : "changes";
}

function asksToPay(text: string): boolean {
  // "Delete this payment method?" only speaks of paying. A cancellation with a fee names its amount.
  if (LABELS.DESTROYS.has(text)) return namesMoney(text) && (LABELS.CHARGES.has(text) || LABELS.PAYS.starts(text));
  const movesMoney = namesMoney(text) && (LABELS.MAY_PAY.has(text) || LABELS.SENDS.starts(text));
  return movesMoney || LABELS.CHARGES.has(text) || LABELS.PAYS.has(text);
}

function wordsRisk(control: Control, page: PageSnapshot): Risk | undefined {
  const kind = destination(control) ? classifyLink(control, page) : classifyLabel(control, page);
  // It only opens a menu or panel, and what is pressed there is judged in its turn.
  if (!kind || (control.expanded !== undefined && !control.submits)) return undefined;
  return { reason: `The ${control.role === "link" ? "link" : "button"} ${SAYS[kind]}`, effect: kind };
}

function classifyLink(control: Control, page: PageSnapshot): RiskKind | undefined {
  const url = new URL(control.href ?? "", page.url);
  const command = commandIn(parseRequest({ channel: "navigation", method: "GET", url: url.href, headers: {} }));
  const kind = classifyLabel(control, page);
  if (command?.signed || command?.targeted) return kind ?? riskOfNoun(control.label);
  // "Send money" in a site's menu is the name of a page.
  return kind !== "destroys" && isChrome(control) && url.search === "" ? undefined : kind;
}

function cardRisk(control: Control, page: PageSnapshot): Risk | undefined {
  if (control.role !== "button") return undefined;
  const aside = [LABELS.RETREATS, LABELS.COUPONS, LABELS.CLOSES, LABELS.SEARCHES, LABELS.DESTROYS];
  if (aside.some((list) => list.has(control.label)) || inSearchForm(control, page)) return undefined;
  const submitsCard = control.submits && cardFields(page).some((field) => field.form === control.form);
  const goesOn = LABELS.GOES_ON.has(control.label) && !inCookieNotice(control, page);
  if (submitsCard ? /^apply$/i.test(control.label) : !(goesOn && holdsCard(page))) return undefined;
  return { reason: "The button submits card details", effect: "pays" };
}

/** A plain "Yes" or "Continue" means whatever its dialog or form asks. */
function questionRisk(control: Control, page: PageSnapshot): Risk | undefined {
  if (!["button", "link"].includes(control.role) || !LABELS.AGREES.starts(control.label)) return undefined;
  if (LABELS.CARTS.has(control.label) || (LABELS.ACCEPTS.has(control.label) && inCookieNotice(control, page)))
    return undefined;
  const dialog = dialogText(control, page);
  if (dialog !== undefined) {
    const warns = dialog.split(/(?<=[.!?])\s|(?<=[。？])|\n/).some(isGrave);
    return warns ? { reason: `The dialog asks: ${quote(dialog)}`, effect: effectAskedAbout(dialog) } : undefined;
  }
  if (control.role !== "button") return undefined;
  const title = [control.region, control.section ?? "", page.heading ?? ""].find(
    (text) => LABELS.WARNINGS.has(text) || riskOfWords(text) === "destroys",
  );
  return title ? { reason: `The button answers ${quote(title)}`, effect: effectAskedAbout(title) } : undefined;
}

/** A sentence of a dialog warns of something, or asks about a deed that is more than a cart change or a cookie. */
function isGrave(sentence: string): boolean {
  if (LABELS.CARTS.has(sentence) || LABELS.COOKIES.has(sentence)) return false;
  if (LABELS.WARNINGS.has(sentence) || LABELS.CHARGES.has(sentence)) return true;
  const proposes = /[?？]/.test(sentence) || LABELS.FORETELLS.has(sentence);
  return proposes && Boolean(riskOfWords(sentence) ?? riskOfNoun(sentence.trim()));
}

/** Keys that act with no button to judge. */
function keyRisk(press: PlannedAction): Risk | undefined {
  const { control, page } = press;
  if (press.gesture !== "key") return undefined;
  if (control?.role !== "textbox") {
    return /(^|\+)Delete$/i.test(press.key ?? "") ? { reason: "The key deletes", effect: "destroys" } : undefined;
  }
  if (!isEnter(press) || /Shift/i.test(press.key ?? "") || inSearchForm(control, page)) return undefined;
  if (cardFields(page).some((field) => field.id === control.id || (field.form && field.form === control.form))) {
    return { reason: "Enter submits card details", effect: "pays" };
  }
  const sends = control.form === undefined && LABELS.MESSAGES.has(namesOf(control));
  return sends ? { reason: "Enter may send the message", effect: "commits" } : undefined;
}
