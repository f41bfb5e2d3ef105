import { expect, test } from "vitest";
import {
  compareTexts,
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
  ["60 m", "1 h", false],
  ["60m", "1 h", true],
  ["1000 m", "1 km", true],
  ["16 oz", "1 lb", true],
  ["1 GiB", "1024 MiB", true],
  ["12 months", "1 year", true],
  ["-5 kg", "5 kg", false],
  ["US$100", "100 USD", true],
  ["USD100", "$100.00", true],
  ["100 euros", "€100", true],
  ["$100 CAD", "USD 100", false],
  ["100 kr", "$100", false],
  ["100 kr", "100", true],
  ["100 points", "$100", false],
  ["1 000 €", "€1000", true],
  ["($250.00)", "-250", true],
  ["(250.00) USD", "250", false],
  ["12,50 €-", "-12.5", true],
  ["250.00 CR", "250", false],
  ["250.00 CR", "250.00 DR", false],
  ["$250.00 CR", "250 CR", true],
  ["0.00 CR", "0", true],
  ["2 for $10", "3 for $10", false],
  ["under 5", "5", false],
  ["99+", "99", false],
  ["12E4", "120000", false],
  ["12345678901234567890", "12345678901234567891", false],
  ["123456789012345", "123456789012346", false],
  ["v1.10", "1.1", false],
  ["v2.0", "2.0.0", true],
  ["Chrome 1.2.3", "Firefox 1.2.3", false],
  ["1.10", "1.1", true],
  ["7 days ago", "1 week ago", true],
  ["3 days ago", "in 3 days", false],
  ["3 days ago", "3 days", false],
  ["2pm", "14:00", true],
  ["2027-03-14 10:00 UTC", "2027-03-14 10:00 PST", false],
])("%j equals %j: %s", async (one, other, equal) => {
  expect([await sameValue(one, other), await sameValue(other, one)]).toEqual([equal, equal]);
});

test.each([
  ["($250.00)", "0", "", -1],
  ["Balance: ($250.00) overdue", "0", "", -1],
  ["Express ($5.00)", "0", "", 1],
  ["900 MB", "2 GB", "", -1],
  ["1.10", "1.9", "", -1],
  ["1.10", "1.9", "app_version", 1],
  ["1.10.0", "1.9.12", "", 1],
  ["2.0.0-rc.2", "2.0.0", "", -1],
  ["1.280.000", "999.000,50", "", 1],
  ["14.03.27", "15.02.27", "", 1],
  ["3 hours ago", "yesterday", "", 1],
  ["a month ago", "2020-01-01", "", 1],
  ["250.00 CR", "0 CR", "", 1],
  ["5 mi", "6 km", "", 1],
  ["45 m", "1 h", "", undefined],
  ["5 GB of 10 GB", "12 GB", "", undefined],
  ["<5", "4", "", undefined],
  ["20 °C", "50 °F", "", undefined],
])("%j against %j, called %j, is %s", async (one, other, about, order) => {
  expect(await compareTexts(one, other, about)).toBe(order);
});

test("an amount marked CR or DR has no known sign", async () => {
  await expect(compareTexts("250.00 DR", "0")).rejects.toMatchObject({ code: "ambiguous_value" });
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
  ["Saved successfully", "success", false],
  ["Actively hiring", "Active", false],
  ["Pre-paid", "paid", false],
  ["INV-1-B", "INV-1", false],
  ["See INV-1.", "INV-1", true],
  ["Order ORD-1042", "1042", true],
  ["Balance due: 0.75", "Balance due: 0", false],
  ["Balance due: 0.", "Balance due: 0", true],
  ["-50", "50", false],
  ["Total −$50.00", "$50", false],
  ["Total $-50", "50", false],
  ["Total -50", "-50", true],
  ["Tea - 50 bags", "50", true],
  ["Balance: ($250.00)", "$250.00", false],
  ["Balance: ($250.00)", "($250.00)", true],
  ["Express ($5.00)", "$5.00", true],
  ["Inbox\n(3)", "3", true],
  ["Due 12.50- today", "12.50", false],
  ["1 280 €", "280 €", false],
  ["Total 1 280 €", "Total 1", false],
  ["1\n280 €", "280 €", true],
  ["Total\n280 €", "Total 280 €", true],
  ["At 10:30:00", "10:30", true],
  ["At 10:30", "30", false],
  ["ann@example.com.au", "ann@example.com", false],
  ["ann.lee@example.com", "lee@example.com", false],
  ["You can't edit", "You can", false],
  ["Ann's order", "Ann", true],
  ["Неоплачен", "оплачен", false],
  ["3件の注文", "3", true],
  ["저장되었습니다", "저장", true],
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

const pick = async (by: string, cells: string[], header?: string) =>
  (await rowsMeeting(parseCriterion(by), cells, header)).map((at) => cells[at]);

test.each([
  ["longest", ["2 weeks", "3 days", "5 days"], ["2 weeks"]],
  ["at least 4 stars", ["3 stars", "4 stars", "5 stars"], ["4 stars", "5 stars"]],
  ["under $20", ["$20.00", "Sold out", "$19.99"], ["$19.99"]],
  ["not more than $50", ["$50", "$60"], ["$50"]],
  ["cheapest", ["$5", "Sold out", "$12"], ["$5"]],
  ["cheapest", ["$5", "Free"], ["Free"]],
  ["largest", ["900 B", "2 KiB", "1 KB"], ["2 KiB"]],
  ["most", ["900M", "1.2B", "15K"], ["1.2B"]],
  ["most", ["12 of 30 left", "9 of 90 left"], ["12 of 30 left"]],
  ["most", ["Only 3 left", "12 in stock"], ["12 in stock"]],
  ["highest", ["4.5 (120 reviews)", "4.8 (9 reviews)"], ["4.8 (9 reviews)"]],
  ["highest", ["4.5/5", "4.8/5"], ["4.8/5"]],
  ["nearest", ["800 m", "1.2 km", "1 mi"], ["800 m"]],
  ["nearest", ["800m", "0.5km"], ["0.5km"]],
  ["shortest", ["2 h", "45 m"], ["45 m"]],
  ["shortest", ["1h 5m (1 stop)", "2h"], ["1h 5m (1 stop)"]],
  ["longest", ["3:45", "1:02:03", "12:10"], ["1:02:03"]],
  ["earliest", ["9:15 am", "1 pm"], ["9:15 am"]],
  ["newest", ["3 days ago", "an hour ago", "Yesterday", "5m ago"], ["5m ago"]],
  ["newest", ["2 minutes ago", "just now", "Never"], ["just now"]],
  ["oldest", ["3 weeks ago", "last month", "14 March 2020"], ["14 March 2020"]],
  ["newest", ["vor 3 Tagen", "vor 5 Stunden", "gestern"], ["vor 5 Stunden"]],
  ["latest", ["v1.9", "v1.10", "v1.10-beta.2"], ["v1.10"]],
  ["highest version", ["1.9", "1.10", "1.2"], ["1.10"]],
  ["lowest", ["(120.00)", "15.00", "80.00-"], ["(120.00)"]],
  ["under 500", ["900 MB", "300 MB"], ["300 MB"]],
  ["over 1 GB", ["900 MB", "2 GB"], ["2 GB"]],
  ["below -10", ["-5", "-20"], ["-20"]],
  ["under $10", ["$5/mo", "$12 per month"], ["$5/mo"]],
])("by %j, of %j", async (by, cells, rows) => expect(await pick(by, cells)).toEqual(rows));

test("a grade's sign is part of its label", () => {
  expect([exactLabel("A-", ["A", "B"]), exactLabel("a-", ["A", "A-"])]).toEqual([undefined, "A-"]);
});

test.each([
  ["cheapest", ["$5", "€4"]],
  ["cheapest", ["$5", "5 USD", "4 CAD"]],
  ["cheapest", ["$10/mo", "$96/year"]],
  ["most", ["3 pallets", "20 boxes"]],
  ["highest", ["20.00 CR", "15.00 DR"]],
  ["largest", ["10-20", "5"]],
  ["under 500", ["900 MB", "2 GB"]],
])("by %j, %j are not put in order", async (by, cells) => {
  await expect(pick(by, cells)).rejects.toMatchObject({ code: "ambiguous" });
});

test("the newest has the least age", async () => {
  expect(await pick("newest", ["3d", "5h", "2w"], "Age")).toEqual(["5h"]);
});

test.each([
  ["Straße", "strasse"],
  ["Don’t", "don't"],
  ["ＣＡＦÉ", "cafe"],
])("%j has the words of %j", (one, other) => expect(words(one)).toEqual(words(other)));
