import type { Collection, Control } from "../../page/index.js";
import type { StepOf } from "../../task/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { KINDS, measure, type Order, orderIn } from "../ranking.js";
import { findCollection, recordsOf } from "../turn/collections.js";
import { meantLabel, mentions } from "../turn/labels.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";

/** Words that say only what kind of value a column holds: "due date" is the column "Due". */
const KIND_WORDS = /^\s*(date|time|amount|number|value|count)?\s*$/;

const KIND_NAMES: [RegExp, keyof typeof KINDS][] = [
  [/^(price|cost|fare)$/i, "money"],
  [/^(duration|length|travel time)$/i, "duration"],
  [/^date$/i, "time"],
];

/** A list with no figures in it cannot be the one to compare. */
const hasFigures = ({ rows }: Collection): boolean => rows.some(({ text }) => /\d/.test(text));

const cellsOf = ({ rows }: Collection, column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");

async function columnFor(turn: Turn, { about, kind }: Order, list: Collection, from: string): Promise<number> {
  const { columns } = list;
  const all = [...columns.keys()].filter((column) => cellsOf(list, column).some((cell) => /\d/.test(cell)));
  const namesTheItems = about === "" || from.toLowerCase().includes(about.toLowerCase());
  const names = all.map((column) => columns[column] ?? "");
  const mentioned = names.filter(
    (name) => mentions(about, name) && KIND_WORDS.test(about.toLowerCase().replace(name.toLowerCase(), "")),
  );
  const named =
    mentioned.length === 1 ? mentioned[0] : namesTheItems ? undefined : await meantLabel(turn, about, names);
  if (named) return columns.indexOf(named);
  const namedKind = KIND_NAMES.find(([name]) => name.test(about))?.[1];
  const implied = namesTheItems ? kind : namedKind;
  const fitting = all.filter((column) => {
    const texts = [columns[column] ?? "", ...cellsOf(list, column)];
    return texts.some((text) => (implied ? KINDS[implied].test(text) : mentions(text, about)));
  });
  const [only] = fitting;
  if (only !== undefined && fitting.length === 1) return only;
  const choices = quotedList((fitting.length > 0 ? fitting : all).map((column) => columns[column] ?? ""));
  throw new SurefootError(
    only === undefined ? "no_match" : "ambiguous",
    `It is not clear what to compare. The list has ${choices}.`,
    "Name one, as in: by: lowest price",
  );
}

async function bestRow(turn: Turn, list: Collection, step: StepOf<"pick">): Promise<number> {
  const by = turn.fill(step.by);
  const texts = list.rows.map(({ text }) => text);
  const order = orderIn(by);
  if (!order) {
    const label = await meantLabel(turn, by, texts);
    if (label !== undefined) return texts.indexOf(label);
    throw new SurefootError("no_match", `No row is "${by}".`, "Say what makes one best, as in: by: lowest price");
  }
  const measures = await measure(cellsOf(list, await columnFor(turn, order, list, turn.fill(step.from))));
  const scores = measures.map((value) => (value === undefined ? -Infinity : value * order.direction));
  const best = scores.reduce((highest, score) => Math.max(highest, score), -Infinity);
  if (best === -Infinity) throw new SurefootError("no_match", `No row has a value to compare for "${by}".`);
  const level = texts.filter((_, row) => scores[row] === best);
  if (level.length > 1) throw new SurefootError("ambiguous", `${quotedList(level)} are level for "${by}".`);
  return scores.indexOf(best);
}

export async function pickStep(turn: Turn, step: StepOf<"pick">): Promise<void> {
  const picked = await turn.until(async () => {
    const {
      chosen: collection,
      page,
      decision,
    } = await findCollection(turn, step.from, orderIn(turn.fill(step.by)) && hasFigures);
    const at = await bestRow(turn, collection, step);
    const row = collection.rows[at];
    if (!row?.opener) return undefined;
    const wholeRow: Control = {
      id: row.opener,
      role: "text",
      label: row.text,
      region: collection.region,
      box: [0, 0, 0, 0],
    };
    const control = page.controls.find(({ id }) => id === row.opener) ?? wholeRow;
    return (await click(turn, { control, page, decision })) ? recordsOf(collection)[at] : undefined;
  });
  if (!picked) throw new SurefootError("no_effect", "The best row could not be opened.");
  if (step.into) turn.run.values.save(step.into, picked);
}
