import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dateOrderOf, decimalMarkOf, fold, parseDate, parseNumber, parseTime } from "../../src/language/index.js";
import { siteOf } from "../../src/util/index.js";
import { errorOf } from "../task/support.js";

describe("parseNumber", () => {
  test.each(
    Object.entries({
      "$1,280.00": 1280,
      "1.280,50 €": 1280.5,
      "1 280,50": 1280.5,
      "CHF 1’280.50": 1280.5,
      "₹1,23,456": 123456,
      "1,280": 1280,
      "1.280 €": 1280,
      "1.280.000": 1280000,
      "0.125": 0.125,
      "12,5": 12.5,
      ".5": 0.5,
      "１２８０円": 1280,
      "(12)": -12,
      "($1,200.50)": -1200.5,
      "-$5": -5,
      "$-5": -5,
      "−5": -5,
      "12.50-": -12.5,
      "Price - $5": 5,
      "1.1k": 1100,
      "5 m": 5,
      "12%": 12,
      "4.5 out of 5": 4.5,
      "8/10": 8,
      "2 for $10": 10,
      Free: 0,
    }),
  )("%s is %d", (text, number) => expect(parseNumber(text)).toBe(number));

  test.each(["", "none", "INV-1042", "2027-01-04", "03/04", "10-20", "1.2.3", "1,2,3", "14:30", "2h 30m"])(
    "%j is not a number",
    (text) => expect(parseNumber(text)).toBeUndefined(),
  );

  test.each(["1.280", "$3.499", "1,789 €", "Was $20, now $15"])("%s is ambiguous", (text) =>
    expect(errorOf(() => parseNumber(text)).code).toBe("ambiguous_value"),
  );

  test("a column settles its own decimal mark", () => {
    expect(parseNumber("1.280", decimalMarkOf(["1.280", "12,50"]))).toBe(1280);
    expect(parseNumber("1.280", decimalMarkOf(["1.280", "0.975"]))).toBe(1.28);
    expect(decimalMarkOf(["1,5", "1.5"])).toBeUndefined();
  });

  test.each([
    ["en-US", "USD"],
    ["en-IN", "INR"],
    ["de-DE", "EUR"],
    ["de-CH", "CHF"],
    ["fr-FR", "EUR"],
    ["nl-NL", "EUR"],
    ["pt-BR", "BRL"],
    ["sv-SE", "SEK"],
    ["pl-PL", "PLN"],
    ["en-GB", "CAD"],
  ])("reads back any amount formatted for %s", (locale, currency) => {
    const formats = (["standard", "accounting"] as const).map(
      (currencySign) => new Intl.NumberFormat(locale, { style: "currency", currency, currencySign }),
    );
    const property = fc.property(fc.integer(), fc.constantFrom(...formats), (cents, format) => {
      expect(parseNumber(format.format(cents / 100)), format.format(cents / 100)).toBe(cents / 100);
    });
    fc.assert(property, { seed: 3 });
  });
});

describe("parseDate", () => {
  const now = new Date(2027, 2, 13, 9);

  test.each([
    "2027-03-14",
    "2027/3/14",
    "20270314",
    "14/03/2027",
    "3/14/27",
    "14.3.2027",
    "March 14, 2027",
    "14th of March 2027",
    "Sun, 14 Mar 2027",
    "14-MAR-27",
    "Due 14 March 2027",
    "14 March",
    "14. März 2027",
    "14 mars 2027",
    "14 de marzo de 2027",
    "14 марта 2027",
    "2027年3月14日",
    "tomorrow",
  ])("%s", async (text) => expect(await parseDate(text, undefined, now)).toEqual({ year: 2027, month: 3, day: 14 }));

  test.each([
    "2027-03-14T14:30:00+09:00",
    "14/03/2027 2:30 PM",
    "2:30pm on 14 March 2027",
    "14 March 2027, 14:30 CET",
    "14/03/2027 at 14.30",
    "Mar. 14, 2027, 2:30 p.m.",
  ])("%s keeps its time", async (text) =>
    expect(await parseDate(text)).toEqual({ year: 2027, month: 3, day: 14, hour: 14, minute: 30 }),
  );

  test.each([
    "",
    "March 2027",
    "Mar",
    "31 June 2027",
    "29/02/2027",
    "Sun hat",
    "INV-1042",
    "1.2.3",
    "2pm",
    "2027-03-01 to 2027-03-05",
    "1-5 March 2027",
    "31 June",
  ])("%j is not a day", async (text) => expect(await parseDate(text)).toBeUndefined());

  test("an ambiguous date is refused by name, unless the order is known", async () => {
    await expect(parseDate("01/02/2027")).rejects.toMatchObject({
      code: "ambiguous_value",
      message: "The date 01/02/2027 could be 1 February 2027 or 2 January 2027.",
    });
    expect(await parseDate("01/02/2027", "mdy")).toMatchObject({ month: 1, day: 2 });
    expect(await parseDate("01/02/2027", dateOrderOf(["01/02/2027", "25/02/2027"]))).toMatchObject({
      month: 2,
      day: 1,
    });
    expect(await parseDate("02/02/2027")).toMatchObject({ month: 2, day: 2 });
  });
});

test.each([
  ["14:30", 14, 30],
  ["2:30 P.M.", 14, 30],
  ["14h30", 14, 30],
  ["9.05", 9, 5],
  ["2pm", 14, 0],
  ["12 am", 0, 0],
  ["noon", 12, 0],
  ["14 Uhr", 14, 0],
])("parseTime reads %s", (text, hour, minute) => expect(parseTime(text)).toEqual({ hour, minute }));

test.each(["14", "25:00", "10:75", "14 am", "soon"])("parseTime refuses %s", (text) =>
  expect(parseTime(text)).toBeUndefined(),
);

test("fold evens out spelling, and keeps marks that tell words apart", () => {
  expect(fold("  Cafe\u0301\u00a0“Zoë’s”\n– STRAẞE\u200b ")).toBe(`cafe "zoe's" - strasse`);
  expect(fold("パン")).not.toBe(fold("ハン"));
});

test.each([
  ["https://Shop.test:443/a?b", "shop.test"],
  ["shop.test/a", "shop.test"],
  ["localhost:3000", "localhost:3000"],
  ["http://[::1]:81/", "[::1]:81"],
  ["shop.test.", "shop.test"],
])("the site of %s is %s", (text, site) => expect(siteOf(text)).toBe(site));

test.each(["", "..", "../a", "two words"])("%j is not a site", (text) =>
  expect(errorOf(() => siteOf(text)).code).toBe("invalid_site"),
);
