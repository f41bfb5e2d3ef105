import { folded, JUST_ADDED, LIKENESS, type Match, matcherFor, verbPlace } from "../../../language/index.js";
import { type Control, cellsOf, destination, inDialog, isChrome, regionKind, regionName } from "../../../page/index.js";
import { type Closeness, closenessFor } from "./anchors.js";
import type { Request } from "./request.js";
import { addressVerb, addressWords, bareLabel, impliedWords, isMasterBox, withoutSearch } from "./traits.js";

/** Where a word of the step can be found, from the control outwards, with how far each place vouches for it. */
const SOURCES = {
  label: 1,
  alias: 0.95,
  /** A cell of the row that it stands for. */
  cell: 0.92,
  markup: 0.75,
  /** What a field holds or offers. */
  value: 0.7,
  /** Its record, or the dialog that it answers. */
  row: 0.9,
  /** Its section, column, region or caption. */
  section: 0.85,
  /** What is drawn next to it. */
  beside: 0.8,
  address: 0.6,
  page: 0.55,
};
export type Source = keyof typeof SOURCES;

/** The text of a layout row says something of a control only when it is about as short as a caption. */
const LONGEST_CAPTION = 160;

/** Where each of a request's terms stands on and around one control. */
export interface Evidence {
  control: Control;
  /** Of all its names, the one that the request fits best. */
  name: string;
  label: Match;
  /** The text of its record, if it is in one. */
  record?: string;
  /** For each term: the best place that has it, and how well. */
  best: ({ source: Source; strength: number } | undefined)[];
  /** For each term: in the control's own names. */
  own: number[];
  /** In those, or in the record or dialog that it acts on. */
  subject: number[];
  /** In those, or in its section, column, caption or address. */
  near: number[];
  /** In those, or next to it, or in what the page as a whole is about. */
  anywhere: number[];
  closeness: Closeness[];
}

export interface TermMatcher {
  match(text: string | undefined): Match;
  closenessOf(control: Control): Closeness[];
  evidence(control: Control): Evidence;
}

/** The box that selects every row goes by that, and not by the heading beside it. */
const aliasesOf = (control: Control): string[] => (isMasterBox(control) ? ["Select all"] : (control.aliases ?? []));

const sum = (levels: number[]): number => levels.reduce((total, level) => total + level, 0);

export function termMatcherFor(request: Request): TermMatcher {
  const { terms, aim, pageIndex } = request;
  const { page, activeRow } = pageIndex;
  const match = matcherFor(terms);
  const about = [page.title, page.heading, aim.opened, addressWords(withoutSearch(page))];
  const said = folded(aim.text);
  const verb = verbPlace(terms);
  const closenessOf = closenessFor(request, match);

  /** A row's tick box, field or title is called by what the row says, and a radio button by its group. */
  function cellsNaming(control: Control): string[] {
    const { role, guessed, label, context } = control;
    if (aim.use === "choose" && role === "radio")
      return [control.section, cellsOf(context)[0]].flatMap((name) => name || []);
    const isField =
      aim.use !== "press" && aim.use !== "point" && role !== "button" && role !== "link" && role !== "text";
    if (pageIndex.recordOf(control) === undefined)
      return isField && (guessed || !label) && !isMasterBox(control)
        ? [context, pageIndex.purposes.get(control)].flatMap((text) =>
            text && text.length <= LONGEST_CAPTION ? text : [],
          )
        : [];
    if (aim.use === "point" && request.wantsRow) return cellsOf(context);
    const isTitle =
      verb < 0 &&
      !request.roles &&
      (request.visits || request.aim.use === "point") &&
      pageIndex.openerOf(control) === control;
    return isField || (isTitle && !request.qualifiers.some(({ relation }) => relation)) ? cellsOf(context) : [];
  }

  /** A form is called after its first heading, which may only head the first of its parts. */
  const nameOfRegion = ({ region, outerSections }: Control): string | undefined =>
    regionKind(region) === "form" && outerSections ? undefined : regionName(region);

  const optionsSaid = ({ options = [] }: Control): string[] => options.filter((option) => match(option).cover === 1);

  function bestName(control: Control, cells: string[]): string {
    const bare = bareLabel(control.label);
    const label = bare !== control.label && said.includes(folded(control.label)) ? control.label : bare;
    const worth = (name: string): number => sum(match(name).found) * (0.5 + match(name).cover);
    return [...aliasesOf(control), ...cells].reduce(
      (best, alias) => (worth(alias) * SOURCES.alias > worth(best) ? alias : best),
      label,
    );
  }

  function evidence(control: Control): Evidence {
    const { context, role } = control;
    const record = pageIndex.recordOf(control);
    const href = destination(control);
    const levels = terms.map(() => 0);
    const best: Evidence["best"] = [];

    function note(at: number, source: Source, strength: number): void {
      if (strength * SOURCES[source] <= (levels[at] as number)) return;
      // A landmark is called what the page calls it.
      if (request.parts[at] === "anchor" && source !== "beside" && strength < LIKENESS.plural) return;
      levels[at] = strength * SOURCES[source];
      best[at] = { source, strength };
    }
    function named(source: Source, ...texts: (string | undefined)[]): void {
      for (const text of texts)
        if (text) for (const [at, strength] of match(text).found.entries()) note(at, source, strength);
    }
    /** A verb beside a control belongs to its neighbour, and a loose synonym there is chance. */
    function around(source: Source, ...texts: (string | undefined)[]): void {
      for (const text of texts) {
        if (!text) continue;
        for (const [at, strength] of match(text).found.entries())
          if (at !== verb && strength >= LIKENESS.stem) note(at, source, strength);
      }
    }

    named("label", control.label);
    named("alias", ...aliasesOf(control));
    named("markup", control.hint, impliedWords(control), pageIndex.purposes.get(control));
    if (href && verb >= 0) note(verb, "markup", match(addressVerb(href)).found[verb] as number);
    const cells = cellsNaming(control);
    around("cell", ...cells);
    around("value", control.value, ...(aim.use === "press" ? optionsSaid(control) : []));
    const own = [...levels];

    if (record !== undefined) around("row", context);
    else if (!isChrome(control) && (role === "menuitem" || verb >= 0)) around("row", activeRow);
    if (inDialog(control, page)) around(verb >= 0 ? "row" : "page", page.dialog?.text);
    const subject = [...levels];

    // In a navigation bar the text around a link is its neighbours, except for a submenu, where it is the parent.
    const isCaption = context && context.length <= LONGEST_CAPTION && !context.includes(" | ");
    if (isCaption && (!isChrome(control) || control.hidden)) around("section", context);
    around("section", pageIndex.captionOf(control), control.column, control.section, nameOfRegion(control));
    around("section", ...(control.outerSections ?? []));
    if (href) around("address", addressWords(href));
    if (control.fresh && aim.use !== "press") named("section", [...JUST_ADDED].join(" "));
    const near = [...levels];

    const closeness = closenessOf(control);
    for (const { places, level } of closeness) for (const at of places) note(at, "beside", level);
    around("page", ...about);
    const name = bestName(control, cells);
    return { control, name, label: match(name), record, best, own, subject, near, anywhere: levels, closeness };
  }

  return { match, closenessOf, evidence };
}

/** As if the control's label were a synonym for some of the terms. */
export function asIfSaid(evidence: Evidence, places: number[]): Evidence {
  const strength = LIKENESS.synonym;
  const lift = (levels: number[]): number[] =>
    levels.map((level, at) => (places.includes(at) ? Math.max(strength, level) : level));
  const { label, best, own, subject, near, anywhere } = evidence;
  return {
    ...evidence,
    label: { found: lift(label.found), cover: Math.max(strength, label.cover), spare: [] },
    best: own.map((_, at) => (places.includes(at) ? { source: "label", strength } : best[at])),
    ...{ own: lift(own), subject: lift(subject), near: lift(near), anywhere: lift(anywhere) },
  };
}
