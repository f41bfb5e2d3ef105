import { isWorkbook, readBytes } from "../util/index.js";
import { csvSheet } from "./csv.js";
import { badRows, type Sheet } from "./sheet.js";

const MOST_BYTES = 50 * 2 ** 20;
export const OTHER_WORKBOOK = /\.(xls[bm]?|ods|numbers)$/i;

export interface RowsSource {
  file: string;
  /** What was sent under that name. Without it, the file is read. */
  bytes?: Uint8Array;
  sheet?: string;
  encoding?: string;
}

/** `names` are the facts by which the header is found. */
export async function readSheet({ file, bytes, sheet, encoding }: RowsSource, names: string[]): Promise<Sheet> {
  const refuse = (problem: string, hint?: string): never => {
    throw badRows(`${file}: ${problem}`, hint);
  };
  if (OTHER_WORKBOOK.test(file)) refuse("This kind of workbook cannot be read.", "Save it as .xlsx or as CSV.");
  if (sheet !== undefined && !isWorkbook(file)) refuse("Only a workbook has sheets.", "Leave out --sheet.");
  const content = bytes ?? (await readBytes(file, MOST_BYTES, refuse));
  if (!isWorkbook(file)) return csvSheet(content, file, names, encoding);
  const { workbookSheet } = await import("./workbook.js");
  return workbookSheet(content, file, names, sheet);
}
