import { fold, parseDate, parseTime, readNumber, truthOf } from "../language/index.js";
import { DAY_MS } from "../util/index.js";

/** What a cell may stand for, and what a spreadsheet that dropped some of it would stand for. */
export interface Spelling {
  means: string[];
  shrinksTo: string[];
}

const LONGEST_VALUE = 40;
/** Spreadsheets count days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** A narrow column shows 3 to 6 digits of a long number, and a spreadsheet keeps 15. */
const DIGITS_KEPT = [3, 4, 5, 6, 15];
const SHORTENED_FROM = 1e11;
const UNIT = /^[\s()+-]*(\p{L}{0,3}\p{Sc}?|%)\.?[\s()+-]*$/u;

/** A number with at most a short unit, read with each decimal mark. "Flat 3" is not one. */
export function numbersIn(cell: string): { amount: number; unit: string }[] {
  if (cell.length > LONGEST_VALUE || !/\d/.test(cell)) return [];
  return ([".", ","] as const).flatMap((mark) => {
    try {
      const { amount, before = "", after = "" } = readNumber(cell, mark) ?? {};
      const unit = UNIT.exec(before + after)?.[1];
      return amount === undefined || unit === undefined ? [] : { amount, unit: fold(unit) };
    } catch {
      // It holds several amounts.
      return [];
    }
  });
}

function addNumbers(cell: string, { means, shrinksTo }: Spelling): void {
  const digits = /^[+0]*(\d{16,})$/.exec(cell)?.[1];
  for (const { amount, unit } of numbersIn(cell)) {
    // So many digits are more than a number can hold apart.
    means.push(`#${digits ?? amount}${unit}`);
    if (unit === "%") means.push(`#${Number((amount / 100).toPrecision(12))}`);
    if (unit === "%" || /^\p{Sc}$|^\p{L}{3}$/u.test(unit)) shrinksTo.push(`#${amount}`);
    shrinksTo.push(`#${Number(amount.toFixed(2))}${unit}`);
    if (amount >= SHORTENED_FROM)
      for (const kept of DIGITS_KEPT) shrinksTo.push(`#${Number(amount.toPrecision(kept))}`);
    if (digits) shrinksTo.push(`#${digits.slice(0, 15).padEnd(digits.length, "0")}`);
  }
}

async function addDates(cell: string, { means, shrinksTo }: Spelling): Promise<void> {
  // A month alone becomes its first day.
  const text = cell.replace(/^(\d{4})-(\d\d)$/, "$1-$2-01").replace(/^(\p{L}{3})-(\d\d)$/u, "1-$1-$2");
  for (const order of ["dmy", "mdy"] as const) {
    const date = await parseDate(text, order).catch(() => undefined);
    // A date among other words is no more than those words.
    if (!date || (text.match(/\p{L}{3,}/gu)?.length ?? 0) > 1) continue;
    const { year, month, day, hour = 0, minute = 0 } = date;
    const serial = `#${(Date.UTC(year, month - 1, day) - DAY_ZERO) / DAY_MS}`;
    const whole = `${year}-${month}-${day}`;
    if (/\d{4}|\d+\W+\w+\W+\d+/.test(text)) {
      means.push(`${whole} ${hour}:${minute}`);
      shrinksTo.push(`${whole} 0:0`, `${month}-${day}`, serial);
    } else means.push(`${month}-${day}`);
  }
  // A spreadsheet takes "3-4" for a day of this year.
  const [, one, other] = /^(\d\d?)[-/](\d\d?)$/.exec(cell)?.map(Number) ?? [];
  if (one) shrinksTo.push(`${one}-${other}`, `${other}-${one}`);
}

export async function spellingOf(written: string): Promise<Spelling> {
  const cell = written.trim().replace(/^'/, "");
  const spelling: Spelling = { means: [`"${truthOf(cell) ?? fold(cell)}`], shrinksTo: [] };
  // Saved in an encoding that lacks its letters, or opened as Latin-1.
  if (/[^ -~]/.test(cell))
    for (const garbled of [cell.replace(/[^ -~]/gu, "?"), Buffer.from(cell).toString("latin1")])
      spelling.shrinksTo.push(`"${fold(garbled)}`);
  if (cell.length > LONGEST_VALUE || !/\d/.test(cell)) return spelling;
  addNumbers(cell, spelling);
  if (/\d\D+\d|\d.*\p{L}{3}|\p{L}{3}.*\d|^\d{8}$/u.test(cell) && !cell.includes("@")) await addDates(cell, spelling);
  const time = cell.includes(":") ? parseTime(cell) : undefined;
  if (time) spelling.means.push(`${time.hour}:${time.minute}`);
  return spelling;
}

/** Whether saving either in a spreadsheet could have given the other. */
export function mayBeSame(one: Spelling, other: Spelling): boolean {
  const gives = (from: Spelling, to: Spelling): boolean =>
    to.means.some((form) => from.means.includes(form) || from.shrinksTo.includes(form));
  return gives(one, other) || gives(other, one);
}

/** The zeros or the plus in front of an identifier are gone, or the end of a long one. */
export function lostDigits(before: string, after: string): boolean {
  if (before === after || !/^\+?\d+$/.test(before)) return false;
  return /^\d+$/.test(after)
    ? /^[+0]/.test(before) || before.length > 15
    : /\de\+?\d/i.test(after) && Number(before) >= SHORTENED_FROM;
}
