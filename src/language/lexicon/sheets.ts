import { fold } from "../fold.js";
import { words } from "../tokenize.js";
import { CURRENCY } from "../values/currency.js";
import { FILLERS } from "./function-words.js";
import { set, table } from "./lists.js";

// Words that spreadsheets write around their records.

export const TOTAL_WORDS = set(`total, totals, subtotal, subtotals, sum, summe, gesamt, gesamtsumme, zwischensumme,
  gesamtergebnis, gesamtbetrag, totale, totales, totaux, totaal, totalt, eindtotaal, summa, razem, celkem, toplam,
  итого, всего, 合計, 合计, 総計, 总计, 小計, 小计, 합계`);
/** On a page these others are as likely to name a record. */
const TOTALS = new Set([
  ...TOTAL_WORDS,
  ...set("sums, average, avg, count, insgesamt, ergebnis, somme, somma, suma, soma"),
]);
const OF_A_TOTAL = set("grand, sub, sous, overall, general, generale, geral, net, gross, all, amount, due, for, of");
const MEASURES =
  set(`%, pcs, pc, pieces, units, qty, each, stk, stuck, mg, g, kg, t, lb, lbs, oz, mm, cm, m, km, in, ft,
  m2, m3, ml, l, kwh, s, min, h, hrs, hours, days, years`);
const ABOUT_UNITS = set("-, unit, units, einheit, einheiten, unite, unites, unidad, text");
const MONEY = new RegExp(`^(?:${CURRENCY})$`, "u");
const TRUTHS = table([
  ["true, wahr, vrai, verdadero, verdadeiro, vero, waar", true],
  ["false, falsch, faux, falso, onwaar", false],
]);

const isBracketed = (text: string): boolean => /^[([].*[)\]]$/.test(text.trim());

/** A currency, a measure or a date's pattern, with no amount. */
export function isUnit(text: string): boolean {
  const bare = text.trim().replace(/^[([]|[)\]]$/g, "");
  return MONEY.test(bare) || MEASURES.has(fold(bare)) || /^[dmyjt]{2,4}([./-][dmyjt]{2,4}){2}$/i.test(bare);
}

/** What a line of units has under a column that has none. */
export const standsForNoUnit = (text: string): boolean => isBracketed(text) || ABOUT_UNITS.has(fold(text));

/**
 * `whole` for "Grand total:", "Total (3 rows)" or "Total" with words from `about`. `part` where there are other
 * words, which may make it a name, as in "Total Logistics".
 */
export function totalLabel(text: string, about: () => string[]): "whole" | "part" | undefined {
  const said = words(text.replace(/\(.*\)|\b(for|of) .*/i, ""));
  if (!TOTALS.has(fold(text)) && !said.some((word) => TOTALS.has(word))) return undefined;
  const known = new Set(about().flatMap(words));
  const belongs = (word: string): boolean =>
    [TOTALS, OF_A_TOTAL, FILLERS, known].some((list) => list.has(word)) ||
    /^\d+$/.test(word) ||
    isUnit(word.toUpperCase());
  return TOTALS.has(fold(text)) || said.every(belongs) ? "whole" : "part";
}

/** A spreadsheet writes TRUE and FALSE in its own language. */
export const truthOf = (text: string): boolean | undefined => TRUTHS.get(fold(text));
