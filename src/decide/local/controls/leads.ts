import type { Control } from "../../../task/index.js";
import type { ControlChoice } from "../../decider.js";
import { CATEGORY_NOUNS } from "../language/grammar.js";
import { means, wordsOf } from "../language/words.js";
import type { Candidate } from "./candidates.js";
import type { Survey } from "./choose.js";
import { isNeeded } from "./request.js";
import { rowKey, type Scene } from "./scene.js";
import { destination, inRow } from "./traits.js";

/** Opening a menu or a row changes nothing, so it is offered at one modest probability. */
const LEAD_PROBABILITY = 0.75;
const ACCOUNT_MATTERS = ["sign out", "profile", "settings"];

function isCalled(control: Control, test: (text: string) => boolean): boolean {
  return (
    control.expanded !== true &&
    ["button", "select"].includes(control.role) &&
    test(`${control.label} ${control.hint ?? ""}`)
  );
}

const isMoreMenu = (control: Control): boolean =>
  !wordsOf(control.label)[0]?.action &&
  isCalled(
    control,
    (names) =>
      [...wordsOf(control.label), ...wordsOf(names)].some(
        (word) =>
          means(word, "menu") || ["…", "actions", "options", "ellipsis", "kebab", "overflow"].includes(word.text),
      ) || /^more\b(?! (results|items))/i.test(control.label),
  );

const isAccountMenu = (control: Control): boolean =>
  control.expanded === false && isCalled(control, (names) => /\b(account|profile|user|avatar)\b/i.test(names));

/** The way into the one row that the request names, for an action that the list itself does not offer. */
function intoRow({ request, candidates }: Survey, scene: Scene): Control[] {
  const verb = request.terms.findIndex((term) => term.kind === "verb");
  const objects = request.terms.flatMap((term, at) =>
    isNeeded(term) && at !== verb && !(term.kind === "plain" && CATEGORY_NOUNS.has(term.word.text)) ? [at] : [],
  );
  const namesIt = ({ control, evidence, features }: Candidate): boolean =>
    rowKey(control) !== undefined &&
    features.wholeCell + features.labelCover > 0.9 &&
    objects.every((at) => evidence.anywhere[at] !== 0) &&
    objects.some((at) => evidence.near[at] !== 0);
  const named = candidates.filter((one) => !one.barred && !one.control.covered && one.control.row && namesIt(one));
  if (verb < 0 || new Set(named.map(({ control }) => rowKey(control))).size !== 1) return [];
  const row = named.map(({ control }) => control);
  const menus = row.filter((control) => isMoreMenu(control) || control.expanded === false);
  if (menus.length > 0) return menus;
  // Where other rows offer the action and this one does not, it cannot be done.
  if (candidates.some(({ control, evidence }) => inRow(control) && evidence.label.found[verb] !== 0)) return [];
  const opener = scene.openers.get(rowKey(row[0] as Control) ?? "");
  return opener && destination(opener) && request.terms[verb]?.word.action ? [opener] : [];
}

/** The page's own menu, where what is asked for may be folded away. */
function intoMenu({ request, candidates }: Survey, { page }: Scene): Control[] {
  const needed = request.terms.filter(isNeeded);
  if (needed.length === 0 || needed.some((term) => term.word.numeric)) return [];
  const loose = page.controls.filter((one) => !inRow(one) && !one.covered && !one.hidden);
  const account = needed.some(({ word }) => means(word, ...ACCOUNT_MATTERS)) ? loose.filter(isAccountMenu) : [];
  if (account.length > 0) return account;
  const nearMiss = candidates.some(({ features }) => features.head > 0);
  return nearMiss ? [] : loose.filter((control) => control.expanded === false && isMoreMenu(control));
}

/** A control that only leads towards the aim, when none fulfils it. */
export function leadTowards(surveyed: Survey, scene: Scene, history: string[]): ControlChoice | undefined {
  if (surveyed.request.aim.use !== "press" || scene.page.busy) return undefined;
  const inRows = intoRow(surveyed, scene);
  const [lead, rival] = inRows.length > 0 ? inRows : intoMenu(surveyed, scene);
  if (!lead || rival || lead.disabled || history.some((done) => done.includes(lead.label))) return undefined;
  const nearest = [{ option: lead, probability: LEAD_PROBABILITY }];
  return { chosen: lead, partial: true, probability: LEAD_PROBABILITY, nearest };
}
