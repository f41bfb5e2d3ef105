import { expect, test } from "vitest";
import {
  containsText,
  exactLabel,
  parseCriterion,
  parseQuantities,
  rowsMeeting,
  sameValue,
  shows,
  words,
} from "../../src/language/index.js";

test.each([
  ["$1,280.00", "1280", true],
  ["1.280,50 €", "€1280.50", true],
  ["3 items", "3", true],
  ["Shipped", "shipped", true],
  ["4 March 2027", "2027-03-04", true],
  ["90 min", "1h 30m", true],
  ["4.1 GB", "4100 MB", true],
  ["$5m", "$5,000,000", true],
  ["$1.5B", "$1.50", false],
  ["10:30:15", "10:30:59", false],
  ["Order 12 cancelled", "Order 12 shipped", false],
  ["12 Main Street", "12 High Street", false],
  ["555-0100", "555-0199", false],
  ["$100", "€100", false],
  ["5 kg", "5 g", false],
  ["01234", "1234", false],
  ["INV-7", "PO-7", false],
  ["Paid", "Unpaid", false],
])("%j equals %j: %s", async (one, other, equal) => {
  expect([await sameValue(one, other), await sameValue(other, one)]).toEqual([equal, equal]);
});

test.each([
  ["(555) 123-4567", "5551234567", true],
  ["+1 555 123 4567", "5551234567", true],
  ["$1,280.00", "1280", true],
  ["SW1A 1AA", "sw1a1aa", true],
  ["12.50", "1250", false],
  ["1250", "12.50", false],
  ["5", "-5", false],
  ["0.0075", "75", false],
  ["1234", "01234", false],
  ["12", "12B", false],
  ["Hello wor", "Hello world", false],
  ["", "...", false],
])("a field that shows %j took %j: %s", (shown, typed, took) => {
  expect(shows(shown, typed)).toBe(took);
});

test.each([
  ["Status: Unpaid", "paid", false],
  ["Unpaid before, Paid now", "paid", true],
  ["Order 123", "Order 12", false],
  ["Total 145.50", "45.50", false],
  ["Total $100,000", "$100", false],
  ["Total $100.00", "$100", true],
  ["Saved successfully", "success", true],
  ["Café “Noël”", 'cafe "noel"', true],
  ["注文が完了しました", "完了", true],
])("%j contains %j: %s", (page, text, contains) => {
  expect(containsText(page, text)).toBe(contains);
});

test("a column is measured the way that it is written as a whole", async () => {
  const measure = async (cells: string[]) => (await parseQuantities(cells)).map((one) => one?.amount);
  expect(await measure(["1.280,50 €", "Sold out", "1.280 €"])).toEqual([1280.5, undefined, 1280]);
  expect(await measure(["2h 5m", "95 min"])).toEqual([125, 95]);
  expect(await measure(["02/03/2027", "25/01/2027"])).toEqual([Date.UTC(2027, 2, 2), Date.UTC(2027, 0, 25)]);
});

const pick = async (by: string, cells: string[]) =>
  rowsMeeting(parseCriterion(by), await parseQuantities(cells), cells).map((at) => cells[at]);

test.each([
  ["longest", ["2 weeks", "3 days", "5 days"], ["2 weeks"]],
  ["at least 4 stars", ["3 stars", "4 stars", "5 stars"], ["4 stars", "5 stars"]],
  ["under $20", ["$20.00", "Sold out", "$19.99"], ["$19.99"]],
  ["not more than $50", ["$50", "$60"], ["$50"]],
  ["cheapest", ["$5", "Sold out", "$12"], ["$5"]],
])("by %j, of %j", async (by, cells, rows) => expect(await pick(by, cells)).toEqual(rows));

test("a grade's sign is part of its label", () => {
  expect([exactLabel("A-", ["A", "B"]), exactLabel("a-", ["A", "A-"])]).toEqual([undefined, "A-"]);
});

test("prices in two currencies are not put in order", async () => {
  await expect(pick("cheapest", ["$5", "€4"])).rejects.toMatchObject({ code: "ambiguous" });
});

test.each([
  ["Straße", "strasse"],
  ["Don’t", "don't"],
  ["ＣＡＦÉ", "cafe"],
])("%j has the words of %j", (one, other) => expect(words(one)).toEqual(words(other)));
