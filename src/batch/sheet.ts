import { type Options, parse } from "csv-parse/sync";
import { fold } from "../language/index.js";
import { decodeText, readText, SurefootError } from "../util/index.js";

const MOST_BYTES = 50 * 2 ** 20;
const DELIMITERS = [",", ";", "\t", "|"];
/** A title, a date and notes may stand above the header, within this many lines. */
const HEADER_WITHIN = 50;
/** How spreadsheets are told to keep leading zeros. */
const QUOTED_FORMULA = /^="(.*)"$/s;

export interface Sheet {
  file: string;
  /** Kept for the results, so that they open in the same spreadsheet. */
  dialect: { delimiter: string; bom: boolean };
  header: string[];
  rows: { line: number; cells: string[] }[];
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

/** A spreadsheet's export as text: the file at that path, or the bytes that were sent under that name. */
export async function textOf(file: string, bytes?: Uint8Array): Promise<string> {
  const refuse = (problem: string, hint?: string): never => {
    throw badRows(`${file}: ${problem}`, hint);
  };
  return bytes ? decodeText(bytes, refuse) : readText(file, MOST_BYTES, refuse);
}

/** The header and the delimiter are the ones under which most of `names` appear. */
export function sheetIn(text: string, file: string, names: string[]): Sheet {
  const bom = text.startsWith("\uFEFF");
  const lines = text.slice(bom ? 1 : 0).replace(/\r\n?/g, "\n");
  const best = findHeader(lines.split("\n", HEADER_WITHIN), names);
  if (!best) {
    throw badRows(
      lines.trim() === "" ? `${file} is empty.` : `${file} has no header that names a fact of this task.`,
      names.length > 0 ? `Name the columns after the facts: ${names.join(", ")}.` : "The task uses no ${name}.",
    );
  }
  const { delimiter, start } = best;
  const [first, ...rest] = recordsOf(lines.slice(start.offset), delimiter, start.line, file);
  const header = first?.cells ?? [];
  const repeatsHeader = (cells: string[]): boolean =>
    header.length > 1 && cells.every((cell, at) => cell === header[at]);
  const rows = rest.filter(({ cells }) => !repeatsHeader(cells));
  const overfull = rows.find(({ cells }) => cells.slice(header.length).some(Boolean));
  if (overfull) {
    throw badRows(
      `${file}:${overfull.line} has ${overfull.cells.length} cells, and the header has ${header.length}.`,
      `Put double quotes around a value that holds ${JSON.stringify(delimiter)}.`,
    );
  }
  return { file, dialect: { delimiter, bom }, header, rows };
}

function csvOptions(delimiter: string): Options {
  return { delimiter, record_delimiter: "\n", trim: true, relax_quotes: true, relax_column_count: true };
}

function findHeader(
  lines: string[],
  names: string[],
): { delimiter: string; start: { line: number; offset: number } } | undefined {
  const wanted = new Set(names.map(columnKey));
  let offset = 0;
  const candidates = lines.flatMap((text, line) => {
    const start = { line, offset };
    offset += text.length + 1;
    return DELIMITERS.map((delimiter) => {
      const cells = (parse(text, { ...csvOptions(delimiter), skip_records_with_error: true })[0] ?? [])
        .map(columnKey)
        .filter(Boolean);
      return { delimiter, start, named: new Set(cells.filter((cell) => wanted.has(cell))).size, width: cells.length };
    });
  });
  // A goal names no facts, so its header is the first of the widest lines.
  return candidates
    .filter(({ named, width }) => (wanted.size > 0 ? named : width) > 0)
    .sort((a, b) => b.named - a.named || b.width - a.width)[0];
}

function recordsOf(text: string, delimiter: string, linesAbove: number, file: string): Sheet["rows"] {
  const rows: Sheet["rows"] = [];
  let next = linesAbove + 1;
  try {
    parse(text, {
      ...csvOptions(delimiter),
      on_record(record: string[], { lines }): null {
        const cells = record.map((cell) => cell.replace(QUOTED_FORMULA, "$1"));
        if (cells.some((cell) => cell.trim())) rows.push({ line: next, cells });
        next = linesAbove + lines + 1;
        return null;
      },
    });
  } catch {
    throw badRows(
      `${file}:${next} has a quoted value that does not end properly.`,
      'Write a quote inside a value as "".',
    );
  }
  return rows;
}
