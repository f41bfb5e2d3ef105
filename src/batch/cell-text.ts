import { type CellValue, dateToSerial } from "hucre";
import { format, getFormatDateInfo } from "numfmt";
import { plainLines } from "../util/index.js";

/** A spreadsheet keeps 15 digits. What a binary fraction adds after them is noise. */
const PLAIN_NUMBER = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 15 });
/** ECMA-376, 18.8.31: brackets make a length of time, which goes on past 24 hours. */
const ELAPSED = /\[(h+|m+|s+)\]/i;

/** A cell's text as its format shows it, whatever its column's width. A date or time is in ISO form. */
export function cellText(value: CellValue | undefined, pattern = "General", is1904 = false): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value === "number") return numberText(value, pattern);
  if (!(value instanceof Date)) return plainLines(value ?? "").trim();
  return ELAPSED.test(pattern) ? numberText(dateToSerial(value, is1904), pattern) : isoText(value, pattern);
}

function numberText(value: number, pattern: string): string {
  if (/^(general|@)$/i.test(pattern)) return Number.isSafeInteger(value) ? String(value) : PLAIN_NUMBER.format(value);
  const text = format(pattern, value, { nbsp: false, throws: false, invalid: PLAIN_NUMBER.format(value) }).trim();
  // Some formats show a negative number by its colour alone.
  return value < 0 && /[1-9]/.test(text) && !/[-−(]/.test(text) ? `-${text}` : text;
}

function isoText(value: Date, pattern: string): string {
  // Days are stored as fractions, so a time may fall a moment short of its second.
  const [date = "", time = ""] = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().split("T");
  const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(pattern);
  if (!hours && !minutes && !seconds) return date;
  const clock = time.slice(0, seconds ? 8 : 5);
  return year || month || day ? `${date}T${clock}` : clock;
}
