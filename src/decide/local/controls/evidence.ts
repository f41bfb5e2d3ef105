import { folded, JUST_ADDED, LIKENESS, type Match, matcherFor, verbPlace } from "../../../language/index.js";
import { type Control, destination, inDialog, isChrome, regionName } from "../../../page/index.js";
import type { Request } from "./request.js";
import { addressVerb, addressWords, bareLabel, impliedWords, withoutSearch } from "./traits.js";

/** How much a word counts for, by where it was found. A label counts in full. */
const PLACES = {
  hint: 0.85,
  /** One word among many in the markup of a control that has a proper name. */
  strayHint: 0.55,
  implied: 0.75,
  record: 0.95,
  section: 0.85,
  dialog: 0.85,
  address: 0.7,
  page: 0.7,
  value: 0.6,
  layout: 0.6,
};
/** The text of a layout row says something of a control only when it is about as short as a caption. */
const LONGEST_CAPTION = 160;

/** Where each of a request's terms stands on and around one control. */
export interface Evidence {
  control: Control;
  label: Match;
  /** The text of its record, if it is in one. */
  record?: string;
  /** For each term: in the control's label or its other names. */
  own: number[];
  /** In those, or in the record or dialog that it acts on. */
  subject: number[];
  /** In those, or in its section, column, caption or address. */
  near: number[];
  /** In those, or in what the page as a whole is about. */
  anywhere: number[];
}

export interface TermMatcher {
  match(text: string | undefined): Match;
  evidence(control: Control): Evidence;
}

export function termMatcherFor({ terms, aim, pageIndex }: Request): TermMatcher {
  const { page, activeRow } = pageIndex;
  const match = matcherFor(terms);
  const about = [page.title, page.heading, aim.opened, addressWords(withoutSearch(page))].map(match);
  const said = folded(aim.text);
  const verb = verbPlace(terms);

  /** A verb beside a control belongs to its neighbour, and a loose synonym there is chance, so names are set apart. */
  function raise(levels: number[], text: string | undefined, worth: number, isName = false): void {
    if (!text) return;
    match(text).found.forEach((strength, at) => {
      if (isName || (at !== verb && strength >= LIKENESS.stem))
        levels[at] = Math.max(levels[at] as number, strength * worth);
    });
  }

  function hintWorth({ guessed, hint, label, role }: Control): number {
    const isNeeded = guessed || !/\p{L}/u.test(label) || !["button", "link", "menuitem"].includes(role);
    return isNeeded || match(hint).cover >= 0.3 ? PLACES.hint : PLACES.strayHint;
  }

  function evidence(control: Control): Evidence {
    const { context, role } = control;
    const bare = bareLabel(control.label);
    const label = match(
      bare !== control.label && said.includes(folded(control.label)) ? control.label : bare || control.hint,
    );
    const record = pageIndex.recordOf(control);
    const href = destination(control);

    const own = [...label.found];
    raise(own, control.hint, hintWorth(control), true);
    raise(own, impliedWords(control), PLACES.implied, true);
    raise(own, pageIndex.purposes.get(control), PLACES.implied, true);
    if (href && verb >= 0)
      own[verb] = Math.max(own[verb] as number, (match(addressVerb(href)).found[verb] as number) * PLACES.implied);

    const subject = [...own];
    if (record !== undefined) raise(subject, context, PLACES.record);
    else if (!isChrome(control) && (role === "menuitem" || verb >= 0)) raise(subject, activeRow, PLACES.section);
    if (inDialog(control, page)) raise(subject, page.dialog?.text, PLACES.dialog);

    const near = [...subject];
    // In a navigation bar the text around a link is its neighbours, except for a submenu, where it is the parent.
    if (context && context.length <= LONGEST_CAPTION && (!isChrome(control) || control.hidden))
      raise(near, context, isChrome(control) ? PLACES.section : PLACES.layout);
    for (const text of [control.column, control.section, regionName(control.region)]) raise(near, text, PLACES.section);
    if (href) raise(near, addressWords(href), PLACES.address);
    if (control.fresh && aim.use !== "press") raise(near, [...JUST_ADDED].join(" "), PLACES.section, true);
    if (aim.use !== "type") raise(near, control.value, PLACES.value);

    const anywhere = near.map((level, at) =>
      at === verb
        ? level
        : about.reduce((best, { found }) => Math.max(best, (found[at] as number) * PLACES.page), level),
    );
    return { control, label, record, own, subject, near, anywhere };
  }

  return { match, evidence };
}
