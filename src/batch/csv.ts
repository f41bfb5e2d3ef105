import { type Options, parse } from "csv-parse/sync";
import { decodeText, plainLines } from "../util/index.js";
import { badRows, HEADER_WITHIN, type Line, likeliestHeader, linesUnder, noHeader, type Sheet } from "./sheet.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** How spreadsheets are told to keep leading zeros. */
const QUOTED_FORMULA = /^="(.*)"$/s;

/** The header and the delimiter are the ones under which most of `names` appear. */
export function csvSheet(bytes: Uint8Array, file: string, names: string[], encoding?: string): Sheet {
  const text = decodeText(bytes, encoding);
  if (text === undefined) {
    throw badRows(
      `${file}: The file is not ${encoding ?? "UTF-8"} text.`,
      "Save it as “CSV UTF-8” or as a workbook, or name its encoding, as in --encoding windows-1252.",
    );
  }
  const lines = plainLines(text);
  const best = likeliestHeader(readings(lines.split("\n", HEADER_WITHIN)), names);
  if (!best) throw noHeader(file, names, lines.trim() === "");
  const { delimiter, start } = best;
  const [first, ...rest] = recordsOf(lines.slice(start.offset), delimiter, start.line, file);
  const header = first?.cells ?? [];
  const rows = linesUnder(header, rest);
  const overfull = rows.find(({ cells }) => cells.slice(header.length).some(Boolean));
  if (overfull) {
    throw badRows(
      `${file}:${overfull.line} has ${overfull.cells.length} cells, and the header has ${header.length}.`,
      `Put double quotes around a value that holds ${JSON.stringify(delimiter)}.`,
    );
  }
  // The results are UTF-8, which a spreadsheet that saved another encoding sees only by the mark.
  const bom = text.startsWith("\uFEFF") || encoding !== undefined;
  return { file, dialect: { delimiter, bom }, header, rows, leftOut: [] };
}

function csvOptions(delimiter: string): Options {
  return { delimiter, record_delimiter: "\n", trim: true, relax_quotes: true, relax_column_count: true };
}

/** Each line, as each delimiter would split it. */
function readings(lines: string[]): { delimiter: string; start: { line: number; offset: number }; cells: string[] }[] {
  let offset = 0;
  return lines.flatMap((text, line) => {
    const start = { line, offset };
    offset += text.length + 1;
    return DELIMITERS.map((delimiter) => {
      const [cells = []] = parse(text, { ...csvOptions(delimiter), skip_records_with_error: true });
      return { delimiter, start, cells };
    });
  });
}

function recordsOf(text: string, delimiter: string, linesAbove: number, file: string): Line[] {
  const rows: Line[] = [];
  let next = linesAbove + 1;
  try {
    parse(text, {
      ...csvOptions(delimiter),
      on_record(record: string[], { lines }): null {
        rows.push({ line: next, cells: record.map((cell) => cell.replace(QUOTED_FORMULA, "$1")) });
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
