import { differenceOf, roleFit, shortlist } from "../../decide/index.js";
import { type Command, hasPhrase, tellingWords, templateNames } from "../../language/index.js";
import {
  type Collection,
  type Control,
  isChrome,
  labelOf,
  type PageContent,
  type Passage,
  type Redacted,
  redact,
  regionName,
  takesSecret,
  withText,
} from "../../page/index.js";
import type { Candidate } from "../../task/index.js";
import { clip, distinctBy } from "../../util/index.js";
import type { StepContext } from "../context.js";
import { targetOf, viewsOf } from "../resolver/view.js";

/** What a stuck step could be about. */
export type Option = { id: string } & (
  | { control: Control; page: PageContent }
  | { passage: Passage }
  | { list: Collection }
);

/** One key names each. */
const MOST_LISTED = 9;
const MOST_IN_TURNS = 3;
const LONGEST = { label: 80, context: 160 };

/** Those that one control settles. */
const HAS_ONE_TARGET: Command["kind"][] = ["click", "tick", "point", "type", "search", "choose", "upload"];

function controlsFor(context: StepContext, command: Command, raw: PageContent): { all: Option[]; likely: Option[] } {
  const { values } = context;
  const target = HAS_ONE_TARGET.includes(command.kind) ? targetOf(command) : undefined;
  if (!target) return { all: [], likely: [] };
  const { use, text, value = "" } = target;
  const page = viewsOf(context, use === "type" ? raw : withText(raw, use === "point")).safe;
  const secrets = templateNames(value).filter((name) => values.secretNames().includes(name));
  // A rescuer cannot move a secret to a field that would show or publish it.
  const mayTake = (control: Control): boolean =>
    secrets.every((name) => control.inputType === "password" || takesSecret(control, name));
  const all = page.controls.filter((control) => mayTake(control) && (use === "choose" || roleFit(use, control) > 0));
  const aim = { use, text: values.show(text), value: use === "choose" && value ? values.show(value) : undefined };
  const likely = shortlist(aim, { ...page, controls: page.controls.filter(mayTake) });
  const optionOf = (control: Control): Option => ({ id: control.id, control, page });
  return { all: all.map(optionOf), likely: likely.map(optionOf) };
}

/** Labelled values, by whether their labels have the step's words, and whether they stand in line with the nearest. */
function valuesFor(what: string, nearest: Passage | undefined, passages: Passage[]): Passage[] {
  const words = tellingWords(what).map(({ text }) => text);
  const isInLine = ({ box, context }: Passage): boolean =>
    nearest !== undefined && (box[1] === nearest.box[1] || (context !== undefined && context === nearest.context));
  const scoreOf = (one: Passage): number =>
    2 * Number(words.some((word) => hasPhrase(labelOf(one), word))) + Number(isInLine(one)) - (one.guessed ? 0.5 : 0);
  return passages.filter((one) => one.text && labelOf(one) && !isChrome(one)).sort((a, b) => scoreOf(b) - scoreOf(a));
}

/** What a failed step may have meant on a page: `all` that could serve it, and those that are `listed`, the likeliest first. */
export class Candidates {
  readonly page: Redacted<PageContent>;
  readonly all: Option[];
  readonly listed: Option[];

  /** `ruledOut` are the ids of what has been tried. */
  constructor(context: StepContext, raw: PageContent, ruledOut: string[] = []) {
    const { command, current, search } = context.page.part;
    this.page = redact(raw, context.values.redactor);
    const { passages, collections } = this.page;
    let likely: Option[];
    if (current.kind === "extract") {
      const lists = collections.map((list) => ({ id: list.id, list }));
      this.all = lists;
      likely = lists.filter(({ list }) => !isChrome(list));
    } else if (command?.kind === "read") {
      this.all = passages.map((passage) => ({ id: passage.id, passage }));
      const nearest = passages.find(({ id }) => id === search?.nearest[0]);
      likely = valuesFor(context.values.show(command.what), nearest, passages).map((passage) => ({
        id: passage.id,
        passage,
      }));
    } else {
      const found = command ? controlsFor(context, command, raw) : { all: [], likely: [] };
      this.all = found.all;
      likely = found.likely;
    }
    const nearest = (search?.nearest ?? []).flatMap((id) => this.all.find((option) => option.id === id) ?? []);
    // The decider that gave up saw meanings, and the words are weighed afresh for this page, so each has its turn.
    const inTurns = [
      ...nearest.slice(0, MOST_IN_TURNS).flatMap((one, at) => [one, likely[at] ?? one]),
      ...likely,
      ...nearest,
    ];
    this.listed = distinctBy(inTurns, ({ id }) => id)
      .filter(({ id }) => !ruledOut.includes(id))
      .slice(0, MOST_LISTED);
  }

  /** The ids to number in a picture. What cannot be seen has none. */
  get marks(): (string | undefined)[] {
    return this.listed.map((one) =>
      "control" in one && (one.control.hidden || one.control.covered) ? undefined : one.id,
    );
  }

  get shown(): Candidate[] {
    return this.listed.map((option, at) => {
      const { role, label, context } = this.describe(option);
      return { number: at + 1, role, label: clip(label, LONGEST.label), context: clip(context, LONGEST.context) };
    });
  }

  describe(option: Option): Omit<Candidate, "number"> {
    if ("list" in option) {
      const { kind, name, rows, columns } = option.list;
      return { role: kind, label: name, context: `${rows.length} rows: ${columns.join(", ")}` };
    }
    if ("passage" in option) {
      const { text, label, context, section } = option.passage;
      return { role: "value", label: text, context: [label, context ?? section].filter(Boolean).join(" · ") };
    }
    const { control } = option;
    const others = this.listed.flatMap((one) => ("control" in one && one !== option ? one.control : []));
    const isAlike = others.some(({ label, context }) => label === control.label && context === control.context);
    const place = control.context ?? control.section ?? regionName(control.region).trim();
    const difference = isAlike ? differenceOf(control, [control, ...others], this.page) : "";
    const parts = [difference.includes(place) ? "" : place, difference, control.hidden && "(not shown yet)"];
    return { role: control.role, label: control.label, context: parts.filter(Boolean).join(" ") };
  }
}
