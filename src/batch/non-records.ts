import { isUnit, standsForNoUnit, totalLabel } from "../language/index.js";
import type { LeftOut, Line, Sheet } from "./sheet.js";
import { numbersIn } from "./spelling.js";

/** A column's kind is judged by this many of its first cells. */
const SAMPLE = 50;
/** Half a cent, for sums of rounded amounts. */
const ROUNDING = 0.0051;

const isBlank = (cell = ""): boolean => /^[\s–—-]*$/.test(cell);

function kindsOf(width: number, lines: Line[]): ("figures" | "words" | "empty")[] {
  return Array.from({ length: width }, (_, at) => {
    const cells = lines.slice(0, SAMPLE).flatMap(({ cells }) => (isBlank(cells[at]) ? [] : (cells[at] ?? "")));
    const figures = cells.filter((cell) => numbersIn(cell).length > 0 || /^\d[\d\s./:-]*$/.test(cell));
    return cells.length === 0 ? "empty" : figures.length * 2 > cells.length ? "figures" : "words";
  });
}

/** It has units over the figures, and nothing of its own over the words. */
function holdsUnits({ cells }: Line, kinds: ReturnType<typeof kindsOf>): boolean {
  const filled = cells.flatMap((cell, at) => (isBlank(cell) ? [] : { cell, kind: kinds[at] }));
  const overFigures = filled.filter(({ kind }) => kind === "figures").map(({ cell }) => cell);
  const others = filled.filter(({ kind }) => kind !== "figures").map(({ cell }) => cell);
  return (
    overFigures.length > 0 &&
    overFigures.every((cell) => isUnit(cell) || !/\d/.test(cell)) &&
    others.every((cell) => standsForNoUnit(cell) || isUnit(cell)) &&
    (overFigures.some(isUnit) || kinds.includes("words"))
  );
}

/** The records so far. Their sums are worked out only when a line may be a total. */
class Sums {
  readonly records: Line[] = [];
  /** How many records came before the last line of totals. */
  group = 0;
  readonly #running = new Map<string, number[]>();

  /** Whether a cell is its column's sum, over all records or those since the last total, of which there are `least`. */
  gives(cell: string, column: number, least: number): boolean {
    const { length } = this.records;
    return numbersIn(cell).some(({ amount }, reading) => {
      const running = this.#upTo(column, reading);
      const addsUp = (from: number): boolean =>
        length - from >= least && Math.abs((running[length] ?? 0) - (running[from] ?? 0) - amount) < ROUNDING;
      return amount !== 0 && (addsUp(0) || addsUp(this.group));
    });
  }

  #upTo(column: number, reading: number): number[] {
    const running = this.#running.get(`${column} ${reading}`) ?? [0];
    this.#running.set(`${column} ${reading}`, running);
    for (const { cells } of this.records.slice(running.length - 1))
      running.push((running.at(-1) ?? 0) + (numbersIn(cells[column] ?? "")[reading]?.amount ?? 0));
    return running;
  }
}

/** Takes out a line of units under the header, and lines of totals. */
export function withoutNonRecords({ header, rows }: Sheet): { rows: Line[]; leftOut: LeftOut[] } {
  const [first, ...rest] = rows;
  const hasUnits = first !== undefined && holdsUnits(first, kindsOf(header.length, rest));
  const leftOut: LeftOut[] = hasUnits ? [{ line: first.line, why: "units" }] : [];
  const lines = hasUnits ? rest : rows;
  const kinds = kindsOf(header.length, lines);
  const sums = new Sums();

  function labelOf({ cells }: Line, above: Line | undefined): ReturnType<typeof totalLabel> | "none" {
    // A currency may well be filled down into a total.
    const texts = cells.filter((cell) => !isBlank(cell) && !isUnit(cell) && numbersIn(cell).length === 0);
    const [label, another] = texts;
    if (another !== undefined) return undefined;
    return label === undefined ? "none" : totalLabel(label, () => [...header, ...(above?.cells ?? [])]);
  }
  const lastNamed = lines.findLastIndex((line) => labelOf(line, undefined) !== "whole");

  function holdsTotals(line: Line, at: number): boolean {
    const { cells } = line;
    const above = sums.records.at(-1);
    const lacks = (kind: string): boolean =>
      kinds.some((one, column) => one === kind && isBlank(cells[column]) && !isBlank(above?.cells[column]));
    const label = above && labelOf(line, above);
    if (!label) return false;
    const isLast = at >= Math.min(lastNamed + 1, lines.length - 1);
    const addsUp = (least: number): boolean => cells.some((cell, column) => sums.gives(cell, column, least));
    if (label === "whole") return (isLast && header.length > 1) || addsUp(lacks("words") || lacks("figures") ? 1 : 2);
    if (label === "part") return (lacks("words") || lacks("figures")) && addsUp(2);
    return (lacks("words") || lacks("figures")) && addsUp(isLast && lacks("words") ? 1 : 2);
  }

  for (const [at, line] of lines.entries()) {
    if (holdsTotals(line, at)) {
      leftOut.push({ line: line.line, why: "totals" });
      sums.group = sums.records.length;
    } else sums.records.push(line);
  }
  return { rows: sums.records, leftOut };
}
