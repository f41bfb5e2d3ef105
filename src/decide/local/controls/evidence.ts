import type { Control } from "../../../task/index.js";
import { NEGATIONS } from "../language/grammar.js";
import { LIKENESS, opposed } from "../language/likeness.js";
import { type Match, matcherFor, type Term } from "../language/terms.js";
import { folded, means, wordsOf } from "../language/words.js";
import { isNeeded, type Request } from "./request.js";
import type { Scene } from "./scene.js";
import {
  addressWords,
  destination,
  impliedWords,
  inDialog,
  inRow,
  isChrome,
  regionName,
  withoutCount,
} from "./traits.js";

/** How much a word counts for, by where it was found. A label counts in full. */
const PLACES = {
  hint: 0.85,
  implied: 0.75,
  row: 0.95,
  section: 0.85,
  dialog: 0.85,
  address: 0.7,
  value: 0.6,
  page: 0.7,
};

/** Where each of a request's terms stands on and around one control. */
export interface Evidence {
  control: Control;
  label: Match;
  /** For each term: in the control's label or its other names. */
  own: number[];
  /** In those, or in its row, section or dialog. */
  near: number[];
  /** In those, or in what the page as a whole is about. */
  anywhere: number[];
}

export interface Witness {
  match(text: string | undefined): Match;
  evidence(control: Control): Evidence;
}

export function witnessFor({ terms, aim }: Request, { page, activeRow }: Scene): Witness {
  const match = matcherFor(terms);
  const about = [page.title, page.heading, addressWords(page.url)].map(match);
  const said = folded(aim.text);

  function raise(levels: number[], text: string | undefined, worth: number, verbs: boolean): void {
    if (!text) return;
    const { found } = match(text);
    for (let index = 0; index < levels.length; index++) {
      const strength = found[index] as number;
      // A verb beside a control belongs to its neighbour, and a loose synonym there is chance.
      if (strength === 0 || (!verbs && (terms[index]?.kind === "verb" || strength < LIKENESS.stem))) continue;
      levels[index] = Math.max(levels[index] as number, strength * worth);
    }
  }

  function evidence(control: Control): Evidence {
    const bare = withoutCount(control.label);
    const label = match(
      bare !== control.label && said.includes(folded(control.label)) ? control.label : bare || control.hint,
    );
    const href = destination(control);
    const own = [...label.found];
    raise(own, control.hint, PLACES.hint, true);
    raise(own, impliedWords(control), PLACES.implied, true);
    const near = [...own];
    if (inRow(control)) raise(near, control.context, PLACES.row, false);
    else if (!isChrome(control) && (control.role === "menuitem" || terms.some(({ kind }) => kind === "verb"))) {
      raise(near, activeRow, PLACES.section, false);
    }

    raise(near, control.column, PLACES.section, false);
    raise(near, control.section, PLACES.section, false);
    raise(near, regionName(control.region), PLACES.section, false);
    if (href) raise(near, addressWords(href), PLACES.address, true);
    if (inDialog(control, page)) raise(near, page.dialog?.text, PLACES.dialog, false);
    if (aim.use !== "type") raise(near, control.value, PLACES.value, false);
    const anywhere = near.map((level, index) =>
      terms[index]?.kind === "verb"
        ? level
        : about.reduce((best, { found }) => Math.max(best, (found[index] as number) * PLACES.page), level),
    );
    return { control, label, own, near, anywhere };
  }

  return { match, evidence };
}

/** Actions that show something, and so can answer "open". */
const WAYS_IN = ["expand", "start", "search", "preview", "continue", "edit"];

const isNegation = ({ text }: { text: string }): boolean => NEGATIONS.has(text);

/** An identifier names one row, so the page's own address or heading cannot vouch for a control in another. */
function lacksExact(term: Term, index: number, { control, near, anywhere }: Evidence): boolean {
  return term.exact !== undefined && (control.row && inRow(control) ? near : anywhere)[index] === 0;
}

/** Whether the control is a near miss, which no amount of other likeness makes right. */
export function contradicts({ terms, visits }: Request, evidence: Evidence): boolean {
  const { label, own, control } = evidence;
  if (terms.some((term, index) => lacksExact(term, index, evidence))) return true;
  if (label.spare.length > 6) return false;
  const quotesPart = terms.some(({ exact }, at) => exact?.quoted && label.found[at] === 1 && label.cover < 1);
  const saysMore = label.spare.some(
    (word) => word.weight === 1 && !word.numeric && !wordsOf(control.context ?? "").includes(word),
  );
  if (quotesPart && saysMore && control.role === "button" && !terms.some(({ kind }) => kind === "verb")) return true;
  const [first] = wordsOf(control.label);
  const acts = first?.action && label.spare.includes(first) && !means(first, ...WAYS_IN);
  if (visits && acts && (control.role === "button" || control.role === "menuitem")) return true;
  // A cross deletes only the row that it is in; elsewhere it closes.
  if (first?.text === "×" && !inRow(control) && terms.some(({ word }) => means(word, "delete"))) return true;
  if (label.spare.some(isNegation) && label.cover > 0 && label.spare.length <= 2 && control.role !== "item")
    return true;
  return terms.some(
    (term, index) =>
      isNeeded(term) && (own[index] as number) < LIKENESS.stem && label.spare.some((word) => opposed(term.word, word)),
  );
}
