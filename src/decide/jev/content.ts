import type { Collection, PageContent, Passage } from "../../page/index.js";
import type { Room } from "../../rank/index.js";
import { clip } from "../../util/index.js";
import type { Reading } from "../decider.js";
import { readingsOf, scoreReadings } from "../local/index.js";
import type { Sought } from "./choose.js";
import { describeCollection, describePassage } from "./describe.js";
import { byWords, type Shortlisting, withMeaning } from "./shortlist.js";

const LENGTH = { asked: 400, label: 120, name: 60, line: 300, pageText: 5000 };

export async function soughtLabel(
  wanted: string,
  labels: string[],
  shortlisting: Shortlisting,
): Promise<Sought<string>> {
  const itself = (label: string): string => label;
  const distinct = [...new Set(labels)];
  return {
    options: await withMeaning(wanted, byWords(wanted, distinct, itself), itself, shortlisting),
    subject: { wanted: clip(wanted, LENGTH.asked) },
    which: "Which option means the same as `wanted`?",
    fits: "Does one of `options` mean the same as `wanted`?",
    describe: (label, room) => clip(label, LENGTH.label * room.text) || "(blank)",
    name: (label) => clip(label, LENGTH.name),
    family: () => "options",
  };
}

/** The label goes in twice, so that it counts for more than the text. */
const textOf = ({ label, hint, text, context }: Passage): string => [label, label, hint, text, context].join(" ");

export async function soughtReading(
  what: string,
  page: PageContent,
  shortlisting: Shortlisting,
): Promise<Sought<Reading>> {
  const likeliest = scoreReadings(what, page).filter(({ score }) => score > 0);
  const passages = new Set([...likeliest.map(({ option }) => option.passage), ...byWords(what, page.passages, textOf)]);
  const readings = [...passages].flatMap(readingsOf);
  return {
    options: await withMeaning(what, readings, ({ passage }) => passage.label ?? passage.text, shortlisting),
    subject: { wanted: clip(what, LENGTH.asked) },
    which: "Which option is the value that `wanted` describes? Prefer the value alone to its caption or its sentence.",
    fits: "Is one of `options` the value that `wanted` describes?",
    describe: ({ passage, value }, room) => describePassage(passage, value, room),
    name: ({ passage, value }) => clip(`${passage.label ?? ""} ${value}`, LENGTH.name),
    family: ({ passage }) => passage.region,
    same: (a, b) => a.value === b.value || (a.passage === b.passage && b.value === b.passage.text),
  };
}

export function soughtCollection(what: string, page: PageContent): Sought<Collection> {
  return {
    options: byWords(what, page.collections, ({ name, hint, columns }) => [name, hint, ...columns].join(" ")),
    subject: { wanted: clip(what, LENGTH.asked) },
    which: "Which table or list does `wanted` describe?",
    fits: "Is one of `options` the table or list that `wanted` describes?",
    describe: describeCollection,
    name: ({ name, columns }) => clip(`${name} ${columns.join(" ")}`, LENGTH.name),
    family: ({ region }) => region,
  };
}

/** The lines of a page that bear most on a statement, in the page's own order. */
export function evidenceFor(statement: string, page: PageContent, room: Room): object {
  const lines = [
    ...new Set([
      ...page.passages.map(({ kind, label, text, context }) =>
        kind === "cell" && context ? context : label ? `${label}: ${text}` : text,
      ),
      ...page.controls.map(({ role, label, checked, disabled }) =>
        [role, label, checked && "(ticked)", disabled && "(disabled)"].filter(Boolean).join(" "),
      ),
    ]),
  ];
  let left = LENGTH.pageText * room.text;
  const kept = new Set<string>();
  for (const line of byWords(statement, lines, String)) {
    left -= Math.min(line.length, LENGTH.line);
    if (left < 0) break;
    kept.add(line);
  }
  return {
    text: lines.filter((line) => kept.has(line)).map((line) => clip(line, LENGTH.line)),
    ...(kept.size < lines.length && { note: "Only the most relevant lines of a longer page are shown." }),
  };
}
