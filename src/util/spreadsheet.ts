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

/** A cell as it was before it was made safe. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell.slice(1)) ? cell.slice(1) : cell;
}
