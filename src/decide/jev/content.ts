import { spansOfWords, withSign } from "../../language/index.js";
import type { Collection, Control, Excerpt, PageContent, Passage } from "../../page/index.js";
import type { RequestLimits } from "../../rank/index.js";
import { clip } from "../../util/index.js";
import type { Choice } from "../decider.js";
import { byWords } from "../retrieve/order.js";
import { type ChoiceSpec, type Consultation, choiceIn, chooseOne, YES_ABOVE } from "./choose.js";
import { describeCollection, describePage, describePassage } from "./describe.js";
import { spanSpec } from "./interpret.js";
import { ASK, WHETHER } from "./prompts.js";

const LENGTH = { asked: 400, label: 120, name: 60, line: 300, pageText: 5000 };
const LONGEST_SPAN = 5;

/** What a person sees of a passage, and its words do not say. */
const REMARKS: Partial<Record<NonNullable<Passage["state"]>, string>> = {
  struck: " (struck out, so no longer true)",
  passed: " (a step that has been passed)",
  current: " (the current step)",
  upcoming: " (a step that has not been reached)",
};
const remarkOn = ({ text, state }: Passage): string => (text ? ((state && REMARKS[state]) ?? "") : " (left empty)");

const subjectOf = (wanted: string): object => ({ wanted: clip(wanted, LENGTH.asked) });

export function labelSpec(wanted: string, options: string[]): ChoiceSpec<string> {
  return {
    options,
    subject: subjectOf(wanted),
    ...ASK.label,
    describe: (label, room) => clip(label, LENGTH.label * room.text) || "(blank)",
  };
}

/** Code cuts out the values that it knows the look of. Any other run of words takes a second question. */
export async function chooseExcerpt(
  consultation: Consultation,
  what: string,
  options: Excerpt[],
): Promise<Choice<Excerpt>> {
  const verdict = await chooseOne<Excerpt>(consultation, {
    options,
    subject: subjectOf(what),
    ...ASK.excerpt,
    companions: { partial_text: WHETHER.partial_text },
    describe: ({ passage, value }, room) => describePassage(passage, value, room) + remarkOn(passage),
    gist: ({ passage }) => [clip(`${passage.guessed ? "" : (passage.label ?? "")} ${passage.text}`, LENGTH.label)],
    family: ({ passage }) => passage.region,
    same: (a, b) => a.value === b.value || (a.passage === b.passage && b.value === b.passage.text),
  });
  const { chosen, companions } = verdict;
  if (!chosen?.value || chosen.passage.values || (companions.partial_text ?? 0) < YES_ABOVE) return choiceIn(verdict);
  const subject = { ...subjectOf(what), text: clip(chosen.value, LENGTH.line) };
  const { chosen: span } = await chooseOne(
    consultation,
    spanSpec(spansOfWords(chosen.value, LONGEST_SPAN), ASK.span, subject),
  );
  const start = span ? chosen.value.indexOf(span.text) : 0;
  const value = span && chosen.value.slice(...withSign(chosen.value, start, start + span.text.length));
  return {
    ...choiceIn(verdict),
    chosen: value === undefined ? undefined : { ...chosen, value },
    doubt: span ? undefined : "none",
  };
}

export function collectionSpec(what: string, page: PageContent): ChoiceSpec<Collection> {
  return {
    options: byWords(what, page.collections, ({ name, hint, columns }) => [name, hint, ...columns].join(" ")),
    subject: subjectOf(what),
    ...ASK.collection,
    describe: describeCollection,
    gist: ({ name, columns }) => [clip(`${name} ${columns.join(" ")}`, LENGTH.label)],
    family: ({ region }) => region,
  };
}

/** A label that is only guessed from position is not put as a fact. */
function lineOf(passage: Passage): string {
  const { kind, label, guessed, text, context, state } = passage;
  if (kind === "cell" && context && state !== "struck") return context;
  const line = !label ? text : guessed ? `${text} (comes after "${clip(label, LENGTH.name)}")` : `${label}: ${text}`;
  return line + remarkOn(passage);
}

function controlLine({ role, label, checked, disabled, column, context }: Control): string {
  const ticked = checked !== undefined && (checked ? "(ticked)" : "(not ticked)");
  const place = ticked && column && `under ${column} in ${context}`;
  return [role, label, ticked, disabled && "(disabled)", place].filter(Boolean).join(" ");
}

/** A page, with the lines of it that bear most on a statement, in the page's own order. */
export function evidenceFor(statement: string, page: PageContent, room: RequestLimits): object {
  const controls = page.controls.filter(({ hidden }) => !hidden);
  const labels = new Set(controls.map(({ label }) => label));
  const lines = [
    ...new Set([
      // A caption on its own line would read as something that the page says.
      ...page.passages
        .filter(({ state, text, kind }) => state !== "caption" || kind === "cell" || !labels.has(text))
        .map(lineOf),
      ...controls.map(controlLine),
    ]),
  ];
  let left = LENGTH.pageText * room.text;
  const kept = new Set<string>();
  for (const line of byWords(statement, lines, String)) {
    left -= Math.min(line.length, LENGTH.line);
    if (left < 0) break;
    kept.add(line);
  }
  const text = lines.filter((line) => kept.has(line)).map((line) => clip(line, LENGTH.line));
  const cut = kept.size < lines.length && { note: "Only the most relevant lines of a longer page are shown." };
  return { page: { ...describePage(page, room), text, ...cut } };
}
