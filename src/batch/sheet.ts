import { fold } from "../language/index.js";
import { SurefootError } from "../util/index.js";

/** A title, a date and notes may stand above the header, within this many lines. */
export const HEADER_WITHIN = 50;

export interface Line {
  line: number;
  cells: string[];
  /** By column: why a cell of a workbook has no value that could be used. */
  faults?: Map<number, string>;
}

export interface LeftOut {
  line: number;
  why: "totals" | "units" | "hidden";
}

export interface Sheet {
  file: string;
  /** Its name in its workbook. */
  name?: string;
  /** Kept for the results, so that they open in the same spreadsheet. */
  dialect: { delimiter: string; bom: boolean };
  header: string[];
  rows: Line[];
  leftOut: LeftOut[];
}

/** `Account number`, `ACCOUNT-NUMBER` and `account_number` are one column. */
export function columnKey(name: string): string {
  return fold(name).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** A key for each column, numbered where titles repeat. */
export function columnKeys(header: string[]): string[] {
  const keys = header.map(columnKey);
  return keys.map((key, at) =>
    keys.indexOf(key) === at ? key : `${key}#${keys.slice(0, at).filter((other) => other === key).length}`,
  );
}

export function badRows(message: string, hint?: string): SurefootError {
  return new SurefootError("invalid_rows", message, hint);
}

/** The line that names most of `names`. A goal names no facts, so its header is the first of the widest lines. */
export function likeliestHeader<Candidate extends Pick<Line, "cells">>(
  candidates: Candidate[],
  names: string[],
): (Candidate & { named: number }) | undefined {
  const wanted = new Set(names.map(columnKey));
  return candidates
    .map((candidate) => {
      const keys = candidate.cells.map(columnKey).filter(Boolean);
      return { ...candidate, named: new Set(keys.filter((key) => wanted.has(key))).size, width: keys.length };
    })
    .filter(({ named, width }) => (wanted.size > 0 ? named : width) > 0)
    .sort((a, b) => b.named - a.named || b.width - a.width)[0];
}

export function noHeader(file: string, names: string[], isEmpty: boolean): SurefootError {
  return badRows(
    isEmpty ? `${file} is empty.` : `${file} has no header that names a fact of this task.`,
    names.length > 0 ? `Name the columns after the facts: ${names.join(", ")}.` : "The task uses no ${name}.",
  );
}

/** Without blank lines, and those that repeat the header. */
export function linesUnder(header: string[], lines: Line[]): Line[] {
  return lines.filter(
    ({ cells, faults }) =>
      (faults || cells.some((cell) => cell.trim())) &&
      !(header.length > 1 && cells.every((cell, at) => cell === header[at])),
  );
}

/** A sentence for each line that was left out, and one for all the hidden ones. */
export function leftOutNotes(leftOut: LeftOut[]): string[] {
  const hidden = leftOut.filter(({ why }) => why === "hidden");
  const others = leftOut.flatMap(({ line, why }) =>
    why === "hidden" ? [] : `Left out line ${line}, which holds ${why} and is not a record.`,
  );
  if (hidden.length === 0) return others;
  const which = hidden.length === 1 ? "" : `${hidden.length} lines, from `;
  return [`Left out ${which}line ${hidden[0]?.line}, which the workbook hides or filters out.`, ...others];
}
