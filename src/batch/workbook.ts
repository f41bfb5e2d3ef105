import { strFromU8, unzipSync } from "fflate";
import type { Cell, CellValue, Sheet as Worksheet } from "hucre";
import { cellRef, readXlsx } from "hucre/xlsx";
import { fold } from "../language/index.js";
import { quoted, SurefootError } from "../util/index.js";
import { cellText } from "./cell-text.js";
import {
  badRows,
  columnKey,
  HEADER_WITHIN,
  type Line,
  likeliestHeader,
  linesUnder,
  noHeader,
  type Sheet,
} from "./sheet.js";

const MOST_UNPACKED = 50 * 2 ** 20;
const WORKBOOK_PART = "xl/workbook.xml";

interface Book {
  sheets: Worksheet[];
  is1904: boolean;
  /** ECMA-376, 18.2.2: it asks to be calculated when it is opened, as one that a program wrote does. */
  isUncalculated: boolean;
}

/** The sheet of that name, or else the only one whose header names the task's facts. */
export async function workbookSheet(bytes: Uint8Array, file: string, names: string[], chosen?: string): Promise<Sheet> {
  const book = await open(bytes, file);
  const sheets = book.sheets.filter(({ name, hidden, veryHidden }) =>
    chosen === undefined ? !hidden && !veryHidden : fold(name) === fold(chosen),
  );
  const list = (some: Worksheet[]): string => some.map(({ name }) => quoted(name)).join(", ");
  if (chosen !== undefined && sheets.length === 0)
    throw badRows(`${file} has no sheet called ${quoted(chosen)}.`, `Its sheets are ${list(book.sheets)}.`);
  const headed = sheets.flatMap((sheet) => {
    const header = likeliestHeader(linesOf(book, sheet, HEADER_WITHIN), names);
    return header ? { sheet, header } : [];
  });
  const most = Math.max(...headed.map(({ header }) => header.named));
  const fitting = headed.filter(({ header }) => header.named === most);
  const [best, another] = fitting;
  if (!best) throw noHeader(file, names, !sheets.some(({ rows }) => rows.length > 0));
  if (another) {
    throw badRows(
      `Several sheets of ${file} fit this task: ${list(fitting.map(({ sheet }) => sheet))}.`,
      "Hide the others, or name one with --sheet.",
    );
  }
  return { file, dialect: { delimiter: ",", bom: true }, ...tableOf(book, best.sheet, best.header, names) };
}

async function open(bytes: Uint8Array, file: string): Promise<Book> {
  let unpacked = 0;
  try {
    // The reader inflates no part past the size that it declares, unless that is nothing.
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        unpacked += originalSize || (size > 16 ? Number.POSITIVE_INFINITY : 0);
        if (unpacked <= MOST_UNPACKED) return name === WORKBOOK_PART;
        throw badRows(`${file} unpacks to more than the limit of ${MOST_UNPACKED / 2 ** 20} MiB.`, "Split it.");
      },
    });
    const { sheets, dateSystem } = await readXlsx(bytes, { readStyles: true });
    const isUncalculated = /fullCalcOnLoad="(1|true)"/.test(strFromU8(parts[WORKBOOK_PART] ?? new Uint8Array()));
    return { sheets, is1904: dateSystem === "1904", isUncalculated };
  } catch (error) {
    if (error instanceof SurefootError) throw error;
    throw badRows(`${file} cannot be read as a workbook.`, "Save it again as .xlsx, with no password.");
  }
}

function linesOf(book: Book, { rows, cells }: Worksheet, most?: number): Line[] {
  return rows.slice(0, most).map((values, row) => {
    let faults: Line["faults"];
    const texts = Array.from(values, (value, column) => {
      const cell = cells?.get(`${row},${column}`);
      const fault = faultOf(value, cell ?? {}, book);
      if (!fault) return cellText(value, cell?.style?.numFmt, book.is1904);
      faults = (faults ?? new Map()).set(column, `The cell ${cellRef(row, column)} ${fault}.`);
      return "";
    });
    return { line: row + 1, cells: texts, faults };
  });
}

function faultOf(value: CellValue, { type, formula }: Partial<Cell>, { isUncalculated }: Book): string | undefined {
  if (type === "error") return `holds the error ${value}`;
  if (value instanceof Date && !(value.getUTCFullYear() <= 9999)) return "is formatted as a date, and holds none";
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return "holds a number that has lost its last digits";
  const hasNoResult = formula !== undefined && (value === null || (isUncalculated && value === 0));
  return hasNoResult ? "holds a formula that has not been calculated" : undefined;
}

function tableOf(book: Book, sheet: Worksheet, header: Line, names: string[]): Omit<Sheet, "file" | "dialect"> {
  const lines = linesOf(book, sheet);
  let first = header.line;
  const wanted = names.map(columnKey);
  for (const { startRow, endRow, startCol } of sheet.merges ?? []) {
    const { cells = [], faults } = lines[startRow] ?? {};
    const [text = "", fault] = [cells[startCol], faults?.get(startCol)];
    // A fact's title that spans two rows makes both the header. A note beside the table does not.
    if (startRow < header.line && wanted.includes(columnKey(text))) first = Math.max(first, endRow + 1);
    // Any other merged cell is seen in each of its rows, and stored in the first.
    for (const line of startRow < header.line ? [] : lines.slice(startRow, endRow + 1)) {
      line.cells[startCol] = text;
      if (fault) line.faults = (line.faults ?? new Map()).set(startCol, fault);
    }
  }
  const under = linesUnder(header.cells, lines.slice(first));
  const isHidden = ({ line }: Line): boolean => sheet.rowDefs?.get(line - 1)?.hidden === true;
  // Cells that were only ever formatted make a sheet wider than its table.
  const width = [header, ...under].reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const fitted = (cells: string[]): string[] => Array.from({ length: width }, (_, at) => cells[at] ?? "");
  return {
    name: sheet.name,
    header: fitted(header.cells),
    rows: under.filter((line) => !isHidden(line)).map((line) => ({ ...line, cells: fitted(line.cells) })),
    leftOut: under.filter(isHidden).map(({ line }) => ({ line, why: "hidden" })),
  };
}
