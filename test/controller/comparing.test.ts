import { expect, test } from "vitest";
import { measure } from "../../src/controller/ranking.js";
import { containsText, shows } from "../../src/language/index.js";

test.each([
  ["(555) 123-4567", "5551234567", true],
  ["+1 555 123 4567", "5551234567", true],
  ["$1,280.00", "1280", true],
  ["SW1A 1AA", "sw1a1aa", true],
  ["12.50", "1250", false],
  ["1250", "12.50", false],
  ["5", "-5", false],
  ["0.0075", "75", false],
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
  ["Saved successfully", "success", true],
  ["Café “Noël”", 'cafe "noel"', true],
  ["注文が完了しました", "完了", true],
])("%j contains %j: %s", (page, text, contains) => {
  expect(containsText(page, text)).toBe(contains);
});

test("a column is measured the way that it is written as a whole", async () => {
  expect(await measure(["1.280,50 €", "Sold out", "1.280 €"])).toEqual([1280.5, undefined, 1280]);
  expect(await measure(["2h 5m", "95 min"])).toEqual([125, 95]);
  expect(await measure(["02/03/2027", "25/01/2027"])).toEqual([Date.UTC(2027, 2, 2), Date.UTC(2027, 0, 25)]);
});
