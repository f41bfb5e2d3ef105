import {
  areVersions,
  type CommandOf,
  type Criterion,
  fold,
  hasPhrase,
  namesColumn,
  namesMoney,
  parseCriterion,
  rowsMeeting,
  SAVING,
  suggestsMeasure,
  UNAVAILABLE,
  withTerms,
} from "../../language/index.js";
import { type Collection, type Control, subsetFor } from "../../page/index.js";
import { only, quotedList, SurefootError } from "../../util/index.js";
import { click } from "../actions/press.js";
import type { ResolverContext, StepContext } from "../context.js";
import { ListReader } from "../lists/reader.js";
import { findCollection, recordsOf } from "../resolver/collections.js";
import { meantLabel } from "../resolver/labels.js";

/** A list with no figures in it cannot be the one to compare. */
const hasFigures = ({ rows }: Collection): boolean => rows.some(({ text }) => /\d/.test(text));
const columnOf = ({ rows }: Collection, column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");

const isPrice = (cell: string): boolean => namesMoney(cell) && !SAVING.test(fold(cell));
/** Its only amounts are such as "Save $5". */
const isSavings = (cells: string[]): boolean => cells.some(namesMoney) && !cells.some(isPrice);

/** A card on sale often marks up its price in another way, which files it under a name that the other cards lack. */
function cellsToCompare(list: Collection, column: number): string[] {
  const cells = columnOf(list, column);
  if (list.kind === "table" || !cells.some(namesMoney)) return cells;
  const others = [...list.columns.keys()].filter((other) => alternate(list, column, other));
  return list.rows.map(
    (row, at) =>
      cells[at] ||
      others
        .map((other) => row.cells[other] ?? "")
        .filter(isPrice)
        .join(" "),
  );
}

/** A price's period or currency may stand in another cell. */
function pricesWithTerms(list: Collection, column: number, cells: string[]): string[] {
  const header = list.columns[column] ?? "";
  if (![header, ...cells].some((text) => suggestsMeasure(text, "money"))) return cells;
  // What all the rows say alike changes nothing.
  const differing = [...list.columns.keys()].filter(
    (other) => other !== column && new Set(columnOf(list, other)).size > 1,
  );
  return list.rows.map((row, at) =>
    withTerms(
      cells[at] ?? "",
      differing.map((other) => ({ header: list.columns[other] ?? "", text: row.cells[other] ?? "" })),
    ),
  );
}

/** No row has both. */
function alternate({ rows }: Collection, one: number, other: number): boolean {
  return rows.every(({ cells }) => !cells[one] || !cells[other]);
}

/** "Free shipping over $50" on every card, beside a plainer figure that differs, is nothing to compare. */
function isSlogan(list: Collection, column: number, rivals: number[]): boolean {
  const [text = "", ...others] = new Set(columnOf(list, column));
  if (list.kind === "table" || others.length > 0 || !/^\P{N}*\p{L}{3}/u.test(text)) return false;
  const wordsIn = (cell: string): number => cell.match(/\p{L}{2,}/gu)?.length ?? 0;
  return rivals
    .map((rival) => columnOf(list, rival))
    .some((cells) => new Set(cells).size > 1 && cells.every((cell) => wordsIn(cell) < wordsIn(text) - 1));
}

async function columnFor(
  context: ResolverContext,
  { about, implied, named }: Criterion,
  list: Collection,
  from: string,
): Promise<number> {
  const { columns } = list;
  const all = [...columns.keys()].filter((column) => columnOf(list, column).some((cell) => /\d/.test(cell)));
  const namesTheItems = about === "" || fold(from).includes(about);
  const names = all.map((column) => columns[column] ?? "");
  const name =
    only(names.filter((one) => namesColumn(about, one))) ??
    (namesTheItems ? undefined : await meantLabel(context, about, names));
  if (name) return columns.indexOf(name);
  const measure = namesTheItems ? implied : named;
  const measured = all.filter((column) =>
    [columns[column] ?? "", ...columnOf(list, column)].some((text) =>
      measure ? suggestsMeasure(text, measure) : hasPhrase(text, about),
    ),
  );
  const fitting = measured.filter(
    (one) => !isSlogan(list, one, measured) && !(measure === "money" && isSavings(columnOf(list, one))),
  );
  const isOnePrice = list.kind === "list" && measure === "money";
  const column = only(
    fitting.filter((one, at) => at === 0 || !isOnePrice || !alternate(list, fitting[0] as number, one)),
  );
  if (column !== undefined) return column;
  const versions = all.filter((one) => areVersions(columnOf(list, one).filter(Boolean), columns[one] ?? ""));
  if (measure === "date" && fitting.length === 0 && versions.length === 1) return versions[0] as number;
  const choices = quotedList((fitting.length > 0 ? fitting : all).map((one) => columns[one] ?? ""));
  throw new SurefootError(
    fitting.length === 0 ? "no_match" : "ambiguous",
    `It is not clear what to compare. The list has ${choices}.`,
    "Name one, as in: by: lowest price",
  );
}

async function bestRow(context: ResolverContext, list: Collection, by: string, from: string): Promise<number> {
  const texts = list.rows.map(({ text }) => text);
  const criterion = parseCriterion(by);
  if (!criterion) {
    const label = await meantLabel(context, by, texts);
    if (label !== undefined) return texts.indexOf(label);
    throw new SurefootError("no_match", `No row is "${by}".`, "Say what makes one best, as in: by: lowest price");
  }
  const column = await columnFor(context, criterion, list, from);
  const meeting = await rowsMeeting(
    criterion,
    // A row with no value may say elsewhere why it has none.
    pricesWithTerms(list, column, cellsToCompare(list, column)).map((cell, at) =>
      /[\p{L}\d]/u.test(cell) ? cell : (UNAVAILABLE.exec(fold(list.rows[at]?.cells.join(" | ") ?? ""))?.[0] ?? cell),
    ),
    list.columns[column],
  );
  const [row] = meeting;
  if (row === undefined) throw new SurefootError("no_match", `No row has a value that is "${by}".`);
  if (meeting.length > 1)
    throw new SurefootError(
      "ambiguous",
      `${quotedList(meeting.map((one) => texts[one] ?? ""))} are level for "${by}".`,
    );
  return row;
}

export async function pickRow(context: StepContext, command: CommandOf<"pick">): Promise<void> {
  const { values } = context;
  const [by, from] = [values.fill(command.by), values.fill(command.from)];
  const picked = await context.page.until(async () => {
    const criterion = parseCriterion(by);
    const found = await findCollection(context, command.from, (all) => (criterion ? all.filter(hasFigures) : all));
    // A row that is asked for by name is the one, whatever other pages hold.
    const whole = criterion ? await new ListReader(context, found, { what: command.from }).readInView() : found.chosen;
    const columns = whole.columns.map((name, column) => ({ name, values: columnOf(whole, column) }));
    const isWanted = subsetFor(from, whole, columns, found.page);
    const collection = { ...whole, rows: whole.rows.filter((_, at) => isWanted(at)) };
    const { decision } = found;
    const page = whole === found.chosen ? found.page : await context.page.snapshot();
    const at = await bestRow(context, collection, by, from);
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
    return (await click(context, { control, page, decision })) === "done" ? recordsOf(collection)[at] : undefined;
  });
  if (!picked) throw new SurefootError("no_effect", "The best row could not be opened.");
  if (command.into) values.save(command.into, picked);
}
