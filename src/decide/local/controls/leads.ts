import { means, opposed, verbPlace, wordsOf } from "../../../language/index.js";
import { type Control, destination, isChrome } from "../../../page/index.js";
import type { ControlChoice } from "../../decider.js";
import { soleChoice } from "../choice.js";
import type { Candidate, ScoredCandidates } from "./candidate.js";
import { isCategory, isNeeded, placesOf } from "./request.js";

/** Opening a menu or a record changes nothing, so it is offered at one modest probability. */
const LEAD_PROBABILITY = 0.75;
const LIKELY = 0;
const ACCOUNT_MATTERS = ["sign out", "profile", "settings"];
const MENU_NAME =
  /^(open |show |row |toggle )?(more|actions|options|menu|manage)\b(?! (results|items|info|details))|\b(actions|menu|kebab|ellipsis|overflow|dots|hamburger)\b|^[…⋯⋮☰≡]$|^\.\.\.$/i;
const ACCOUNT_NAME = /\b(account|profile|user|avatar)\b/i;

const isClosed = ({ expanded, role, options }: Control): boolean =>
  expanded !== true && !options && (role === "button" || role === "select" || expanded === false);

const isMenu = (control: Control): boolean => isClosed(control) && MENU_NAME.test(control.label);

/** The way into the one record that the request names, for an action that the list itself does not offer. */
function intoRecord({ request: { terms, pageIndex }, candidates }: ScoredCandidates): Control[] {
  const verb = verbPlace(terms);
  const objects = placesOf(terms, (term, at) => isNeeded(term) && at !== verb && !isCategory(term));
  const namesIt = ({ evidence: { record, subject, anywhere }, control }: Candidate): boolean =>
    record !== undefined &&
    !control.covered &&
    objects.every((at) => anywhere[at] !== 0) &&
    objects.some((at) => subject[at] !== 0);
  const all = candidates.filter(namesIt);
  const wholly = all.filter(({ features }) => features["+whole cell"]);
  const named = wholly.length > 0 ? wholly : all;
  const [first] = named;
  if (verb < 0 || !first || named.some(({ evidence }) => evidence.record !== first.evidence.record)) return [];
  const menus = named.map(({ control }) => control).filter(isMenu);
  if (menus.length > 0) return menus;
  // Where other records offer the action and this one does not, it cannot be done.
  if (candidates.some(({ evidence }) => evidence.record !== undefined && evidence.label.found[verb] !== 0)) return [];
  // In "delete the note on order 7", the record must be the order and not some other note.
  const placing = placesOf(terms, (term) => term.placing === true && isNeeded(term) && !isCategory(term));
  if (placing.some((at) => first.evidence.subject[at] === 0)) return [];
  const opener = pageIndex.openerOf(first.control);
  return opener && destination(opener) && !isChrome(opener) && terms[verb]?.word.action ? [opener] : [];
}

/** In a plain list of links, the one that bears the request's names stands for its record. */
function intoLink({ request: { terms }, candidates }: ScoredCandidates): Control[] {
  const verb = verbPlace(terms);
  const names = placesOf(terms, ({ kind }) => kind === "name" || kind === "exact");
  const lacksVerb = terms[verb]?.word.action && candidates.every(({ evidence }) => evidence.own[verb] === 0);
  const bears = ({ control, evidence: { label, record } }: Candidate): boolean =>
    record === undefined &&
    destination(control) !== undefined &&
    !isChrome(control) &&
    !wordsOf(control.label)[0]?.action &&
    names.every((at) => label.found[at] === 1);
  return lacksVerb && names.length > 0 ? candidates.filter(bears).map(({ control }) => control) : [];
}

/** The page's own menu, where what is asked for may be folded away. */
function intoMenu({ request: { terms, pageIndex }, candidates }: ScoredCandidates): Control[] {
  const needed = terms.filter(isNeeded);
  if (needed.length === 0 || needed.some((term) => term.word.numeric)) return [];
  const { controls } = pageIndex.page;
  // A menu whose items are already in the snapshot has nothing more to show.
  const shut = controls.filter(
    (one, at) =>
      one.expanded === false &&
      !one.covered &&
      !one.hidden &&
      !controls[at + 1]?.hidden &&
      !controls[at - 1]?.lists &&
      pageIndex.recordOf(one) === undefined,
  );
  const isPersonal = needed.some(({ word }) => means(word, ...ACCOUNT_MATTERS));
  const account = isPersonal ? shut.filter(({ label, hint }) => ACCOUNT_NAME.test(`${label} ${hint}`)) : [];
  if (account.length > 0) return account;
  return candidates.some(({ features }) => features["+head"]) ? [] : shut.filter(isMenu);
}

/** Where the page offers Unsubscribe, there is no Subscribe to be found. */
function offersOpposite({ request: { terms, pageIndex } }: ScoredCandidates): boolean {
  const verb = terms.find(({ kind }) => kind === "verb")?.word;
  if (!verb || means(verb, "add", "delete")) return false;
  return pageIndex.page.controls.some(({ label }) =>
    wordsOf(label)
      .slice(0, 1)
      .some((word) => opposed(verb, word)),
  );
}

/** A control that only leads towards the aim, when none fulfils it. */
export function leadTowards(surveyed: ScoredCandidates, history: string[]): ControlChoice | undefined {
  if (surveyed.request.aim.use !== "press" || surveyed.request.pageIndex.page.busy) return undefined;
  // What is nearly good enough is better shown to the user than passed by.
  if (surveyed.candidates.some(({ score, barred }) => !barred && score > LIKELY)) return undefined;
  const inRecord = [...intoRecord(surveyed), ...intoLink(surveyed)];
  const [lead, rival] = inRecord.length > 0 ? inRecord : intoMenu(surveyed);
  if (!lead || rival || lead.disabled || history.some((done) => done.includes(lead.label))) return undefined;
  if (inRecord.length === 0 && offersOpposite(surveyed)) return undefined;
  return { ...soleChoice(lead, LEAD_PROBABILITY), partial: true };
}
