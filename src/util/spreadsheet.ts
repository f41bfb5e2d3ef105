const FORMULA_START = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r]/u;
/** It has no operator, bracket or cell name, so there is nothing in it to run. */
const NEGATIVE_NUMBER = /^- ?(\p{Sc} ?)?\.?\d+([.,'’ \u00a0\u202f]\d+)*( ?[%\p{Sc}]| \p{L}{1,3})?$/u;

/** A spreadsheet shows a cell that starts with an apostrophe as text. */
function asText(cell: string): string {
  return FORMULA_START.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;
}

/**
 * Options for csv-stringify under which no cell opens as a formula. Every likely delimiter is quoted, or a spreadsheet
 * that guesses another would start a new cell inside this one.
 */
export const SAFE_CSV = { quoted_match: /[,;\t|\r\n]/, cast: { string: asText } };

/** The most characters that a cell of a workbook can hold. */
export const LONGEST_CELL = 32_767;

export const isWorkbook = (file: string): boolean => /\.xlsx$/i.test(file);

/** A workbook of one sheet. Every cell is text, so none runs as a formula or loses its zeros. */
export async function workbookOf(lines: string[][]): Promise<Uint8Array> {
  const { writeXlsx } = await import("hucre/xlsx");
  // ECMA-376, ST_Xstring: _x0041_ stands for A, unless its own underscore is spelt that way too.
  const rows = lines.map((cells) => cells.map((cell) => cell.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") || null));
  return writeXlsx({ sheets: [{ name: "Sheet1", rows, freezePane: { rows: 1 } }] });
}

/** A cell as it was before it was made safe. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell.slice(1)) ? cell.slice(1) : cell;
}
