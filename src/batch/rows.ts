import { nearest, replaceAddressPasswords, templateNames } from "../language/index.js";
import { isSecretFact, MASK } from "../secrets/index.js";
import { everyStep, factNames, openingNames, stepNames, type Task, writtenPasswords } from "../task/index.js";
import { type Mark, readMarks } from "./marks.js";
import { withoutNonRecords } from "./non-records.js";
import { type RowsSource, readSheet } from "./read-sheet.js";
import { badRows, columnKey, type Sheet } from "./sheet.js";

const SHORTEST_CARD = 12;

export interface Row {
  line: number;
  /** Its cells, in the header's order. */
  cells: string[];
  /** The same as they may be written down, with secrets masked. */
  shown: string[];
  facts: Record<string, string>;
  /** A fact whose cell is empty, where the task cannot do without it, or holds only a secret's mask. */
  blank?: string;
  mark?: Mark;
}

export interface Rows extends Omit<Sheet, "rows"> {
  /** For each column, the fact that it supplies. */
  names: (string | undefined)[];
  rows: Row[];
  /** Present when the file holds a batch's results: the tasks that it names. */
  taskIds?: string[];
}

/** Turns each row into the facts of one run. `given` names the facts that the launcher supplies for every row. */
export async function readRows(source: RowsSource, task: Task, given: string[]): Promise<Rows> {
  const { file } = source;
  const wanted = factNames(task);
  const saved = await readSheet(source, wanted);
  const { sheet = saved, marks, taskIds } = readMarks(saved, wanted) ?? {};
  const { rows: records, leftOut } = withoutNonRecords(sheet);
  // What a used file declares is its own, whatever a column is called.
  const names = namesOf(sheet, [...wanted, ...Object.keys(task.secrets)], task.steps.length === 0).map((name) =>
    name && task.fixed?.includes(name) ? undefined : name,
  );
  checkNothingMissing(
    sheet,
    names,
    wanted.filter((name) => !given.includes(name)),
    task,
  );
  const essential = essentialNames(task);
  const lastUsed = names.findLastIndex(Boolean);
  const secrets = [...Object.keys(task.secrets), ...writtenPasswords(task).flatMap(templateNames)];
  const masks = sheet.header.map((title, at) => maskFor(names[at] ?? title, secrets));
  const rows = records.map(({ line, cells, faults }) => {
    const [, fault] = [...(faults ?? [])].find(([at]) => names[at]) ?? [];
    if (fault)
      throw badRows(
        `${file}: ${fault}`,
        "Open the workbook in a spreadsheet, recalculate it, check that cell, and save it.",
      );
    if (cells.length <= lastUsed) {
      throw badRows(
        `${file}:${line} ends before its "${sheet.header[lastUsed]}" column.`,
        "Remove the line if it is a note or a total, or give it a cell for each column.",
      );
    }
    const facts = Object.fromEntries(names.flatMap((name, at) => (name ? [[name, cells[at] ?? ""]] : [])));
    const shown = masks.map((mask, at) => mask(cells[at] ?? ""));
    const blank =
      essential.find((name) => facts[name]?.trim() === "") ??
      Object.keys(facts).find((name) => facts[name]?.includes(MASK));
    return { line, cells, shown, facts, blank, mark: marks?.get(line) };
  });
  if (rows.length === 0) throw badRows(`${file} has a header and no rows.`);
  return { ...sheet, names, rows, leftOut: [...sheet.leftOut, ...leftOut], taskIds };
}

function maskFor(name: string, secrets: string[]): (cell: string) => string {
  const always = secrets.includes(name) || isSecretFact(name);
  return (cell) =>
    cell && (always || (cell.length >= SHORTEST_CARD && isSecretFact(name, cell)))
      ? MASK
      : replaceAddressPasswords(cell, () => MASK);
}

function namesOf({ file, header }: Sheet, wanted: string[], isGoal: boolean): Rows["names"] {
  const names = header.map((title) => {
    const match = wanted.find((name) => name === title) ?? wanted.find((name) => columnKey(name) === columnKey(title));
    if (match !== undefined || !isGoal || !columnKey(title)) return match;
    const words = title.trim().toLowerCase();
    return words.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_");
  });
  const twice = names.find((name, at) => name && names.indexOf(name) !== at);
  if (twice) throw badRows(`${file} has two columns for the fact ${twice}.`, "Rename or remove one of them.");
  return names;
}

/** A misspelt header must not leave every row running with the task's own sample value. */
function checkNothingMissing({ file, header }: Sheet, names: Rows["names"], wanted: string[], task: Task): void {
  const spare = header.filter((_, at) => !names[at]);
  for (const name of wanted.filter((each) => !names.includes(each))) {
    const likely = nearest(name, spare);
    const hasValue = typeof task.facts[name] === "string";
    // A code that is declared as an input is asked for, row by row.
    if (!likely && (hasValue || (name in task.facts && isSecretFact(name)))) continue;
    throw badRows(
      `${file} has no column for the fact ${name}.`,
      `${likely ? `Rename the column "${likely}"` : "Add the column"}, or give every row one value with --fact ${name}=…`,
    );
  }
}

/** An empty cell can be typed into a field. Anywhere else, as in "delete order ${number}", it changes the meaning. */
function essentialNames(task: Task): string[] {
  const steps = everyStep(task).filter(({ kind }) => kind !== "enter" && kind !== "if");
  return [...new Set([...openingNames(task), ...steps.flatMap(stepNames)])];
}
