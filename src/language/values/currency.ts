import { table } from "../lexicon/lists.js";

/** As alternatives for a pattern. Codes that are also words, such as ALL, TRY and PHP, are left out. */
export const CURRENCY_CODES =
  "USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|HKD|SGD|KRW|TWD|THB|IDR|MYR|AED|SAR|ILS|HUF|UAH|NGN";
/** A currency's sign or code, as the source of a pattern. */
export const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|(?<![A-Za-z])(?:${CURRENCY_CODES}|Rs\.?|kr\.?)(?![A-Za-z])|zł|Kč|円|元`;

const WRITTEN = new RegExp(String.raw`${CURRENCY}|(?<=\d ?)(?:[eE]uro|[dD]ollar)s?\b`, "gu");
const SPELLINGS = table<string>([
  ["US$", "USD"],
  ["A$, AU$", "AUD"],
  ["C$, CA$", "CAD"],
  ["NZ$", "NZD"],
  ["HK$", "HKD"],
  ["S$, SG$", "SGD"],
  ["MX$", "MXN"],
  ["NT$", "TWD"],
  ["CN¥, 元", "CNY"],
  ["JP¥, 円", "JPY"],
  ["euro, euros", "€"],
  ["dollar, dollars", "$"],
  ["Rs", "₹"],
]);

const isCode = (unit: string): boolean => /^[A-Z]{3}$/.test(unit);

/** By its code where the text settles that, as "$5 CAD" and "CA$5" do, and otherwise by its sign. */
export function currencyIn(text: string): string | undefined {
  const all = (text.match(WRITTEN) ?? []).map((one) => one.replace(/\.$/, ""));
  const named = all.map((one) => SPELLINGS.get(one.toLowerCase()) ?? one.normalize("NFKC"));
  return named.find(isCode) ?? named[0];
}

export const withoutCurrency = (text: string): string => text.replace(WRITTEN, "");

function signOf(unit: string): string {
  if (!isCode(unit)) return unit;
  const format = new Intl.NumberFormat("en", { style: "currency", currency: unit, currencyDisplay: "narrowSymbol" });
  return format.formatToParts(1).find(({ type }) => type === "currency")?.value ?? unit;
}

/** "$" goes with any dollar. USD does not go with CAD. */
export function sameCurrency(one: string, other: string): boolean {
  return one === other || signOf(one) === other || one === signOf(other);
}
