import {
  CATEGORY_NOUNS,
  hasPhrase,
  means,
  REGION_NOUNS,
  ROLE_NOUNS,
  type TargetQuery,
  VAGUE_NOUNS,
  wordsOf,
} from "../../../language/index.js";
import { type Control, type PageContent, regionKind } from "../../../page/index.js";
import { chooseNow } from "../controls/choose.js";
import type { Claim } from "./claim.js";

const SURE = 0.9;
const SURELY_NOT = 0.1;

/** For each word of state, how to find the control and what to look at. Undefined where the control does not tell. */
const STATES: [RegExp, TargetQuery["use"], (control: Control) => boolean | undefined][] = [
  [
    /^(checked|ticked|selected|chosen|on|enabled|done|completed?)$/,
    "tick",
    (one) => one.checked === true || one.current === true,
  ],
  [/^(unchecked|unticked|unselected|off|disabled)$/, "tick", (one) => !one.checked && !one.current],
  [/^(enabled|clickable|usable)$/, "point", (one) => !one.disabled],
  [/^(disabled|gr[ae]yed out)$/, "point", (one) => one.disabled === true],
  [
    /^(selected|active|current|open)$/,
    "press",
    (one) => one.current ?? one.expanded ?? (one.role === "tab" ? false : undefined),
  ],
  [/^expanded$/, "press", (one) => one.expanded],
  [/^(collapsed|closed)$/, "press", (one) => (one.expanded === undefined ? undefined : !one.expanded)],
  [/^(empty|blank)$/, "type", (one) => !one.filled && !one.value],
  [/^filled( in| out)?$/, "type", (one) => Boolean(one.filled || one.value)],
  [/^read.?only$/, "type", (one) => one.readonly === true],
];

/** Records are active, open, enabled and complete too, and a link or a row's box that bears their name does not tell. */
function isMeant({ role, region, context, column, label, expanded }: Control, subject: string, state: string): boolean {
  if (!/^(active|current|open|closed|(en|dis)abled|done|completed?)$/i.test(state)) return true;
  if (wordsOf(subject).some(({ text }) => ROLE_NOUNS.has(text) || REGION_NOUNS.has(text) || VAGUE_NOUNS.has(text)))
    return true;
  if (role === "checkbox") return regionKind(region) !== "table" || hasPhrase(`${label} ${column ?? ""}`, state);
  const isKind = wordsOf(subject).some(({ text }) => CATEGORY_NOUNS.has(text));
  if (/abled$/i.test(state)) return role !== "link" && role !== "item" && role !== "text" && (!context || !isKind);
  return !isKind && !context && (role === "tab" || expanded !== undefined || !/^the /i.test(subject));
}

/** "Remember me is ticked", "the Save button is disabled". */
export function controlState({ text }: Claim, page: PageContent): boolean | undefined {
  const [, subject, state] = /^(.+) (?:is|are) (?:now |still )?([a-z -]+)$/i.exec(text) ?? [];
  if (!subject || !state) return undefined;
  for (const [pattern, use, holds] of STATES) {
    if (!pattern.test(state.toLowerCase())) continue;
    const { chosen, probability } = chooseNow({ use, text: subject }, page);
    const fits =
      chosen && probability > SURE && (use !== "tick" || ["checkbox", "radio", "option"].includes(chosen.role));
    if (fits && isMeant(chosen, subject, state) && holds(chosen) !== undefined) return holds(chosen);
  }
  return undefined;
}

/** "There is a Next button". */
export function controlPresence({ terms, aboutPresence }: Claim, page: PageContent): boolean | undefined {
  if (!aboutPresence || terms.length < 2 || !terms.some(({ word }) => ROLE_NOUNS.has(word.text))) return undefined;
  const text = terms.map(({ word, exact }) => (exact?.quoted ? `"${exact.quoted}"` : word.text)).join(" ");
  const controls = page.controls.filter((control) => !control.hidden);
  const { doubt, probability } = chooseNow({ use: "point", text }, { ...page, controls });
  if (doubt !== "none") return true;
  return probability < SURELY_NOT ? false : undefined;
}

/** "The dialog is open", with nothing more said of it. */
export function dialogState({ text }: Claim, page: PageContent): boolean | undefined {
  const claim =
    /^(?:there is )?(?:the |an? )?(?:confirm\w* )?(?:dialog|modal|pop-?up)(?: is| has)? ?(open|shown|showing|visible|appears|closed)?$/i.exec(
      text,
    );
  return claim ? (page.dialog !== undefined) === (claim[1]?.toLowerCase() !== "closed") : undefined;
}

/** A page that offers to sign out has signed someone in, and one that only offers to sign in has not. */
export function signedIn({ text }: Claim, page: PageContent): boolean | undefined {
  const [, way] =
    /^(?:(?:i|we|you|the user|user)\W*(?:am|are|is|m|re)? )?(?:now )?(?:signed|logged) (in|out)$/i.exec(text) ?? [];
  if (!way) return undefined;
  const offers = (meaning: string): boolean =>
    page.controls.some(
      ({ label }) => wordsOf(label).some((word) => means(word, meaning)) && wordsOf(label).length <= 2,
    );
  const isIn = offers("sign out") ? true : offers("sign in") ? false : undefined;
  return isIn === undefined ? undefined : isIn === (way.toLowerCase() === "in");
}
