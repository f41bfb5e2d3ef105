import { describe, expect, test } from "vitest";
import { createLocalDecider } from "../../src/decide/local/index.js";
import { excerptsOf } from "../../src/page/index.js";
import { cells, field, page, text } from "./build.js";

const decider = createLocalDecider({});
const signal = new AbortController().signal;
const COLUMNS = ["Reference", "Customer", "Status", "Total", "Last change"];
const ORDERS = [
  ["A-1002", "Ann Lee", "Paid", "120.00", "3 May 2027"],
  ["A-1003", "Bob Stone", "Open", "45.50", "4 May 2027"],
  ["A-1004", "Bob Stone", "Cancelled", "9.99", "5 May 2027"],
];
const headers = COLUMNS.map((column) => text(column, { kind: "cell", region: "table" }));
const pageOf = (heading, ...passages) =>
  page([], { heading, passages: [text(heading, { kind: "heading" }), ...passages] });

const READINGS = {
  "labelled values": [
    pageOf(
      "Invoice INV-1042",
      text("Amount due"),
      text("$1,280.00", { label: "Amount due" }),
      text("$200.00", { label: "Amount paid" }),
      text("Subtotal: $1,400.00"),
      text("Total: $1,480.00 (VAT included)"),
      text("Due date: 4 March 2027"),
      text("Bolt Ltd", { label: "Vendor" }),
      text("Overdue", { hint: "status badge" }),
      text("ap@bolt.test", { kind: "field", label: "Send receipt to" }),
      text("Payment received. Your reference is PAY-77X2.", { kind: "notice" }),
      text("© 2027 Shop", { region: "footer" }),
    ),
    {
      "the amount due": "$1,280.00",
      "the amount due on INV-1042": "$1,280.00",
      "the amount due on INV-1041": "(none)",
      "the amount": "(several)",
      "the subtotal": "$1,400.00",
      "the total": "$1,480.00",
      "the due date": "4 March 2027",
      "the supplier": "Bolt Ltd",
      "the supplier's name": "Bolt Ltd",
      "the status": "Overdue",
      "the invoice status": "Overdue",
      "the receipt email": "ap@bolt.test",
      "the payment reference": "PAY-77X2",
      "the invoice number": "INV-1042",
      "the confirmation message": "Payment received. Your reference is PAY-77X2.",
      "the page heading": "Invoice INV-1042",
      "the shipping cost": "(none)",
      "the phone number": "(none)",
      "the tracking number": "(none)",
    },
  ],
  "a table": [
    pageOf("Orders", ...headers, ...cells(COLUMNS, ORDERS), text("3 orders")),
    {
      "the total of order A-1003": "45.50",
      "Ann Lee's total": "120.00",
      "the total of Bob's open order": "45.50",
      "the status of the last order": "Cancelled",
      "the customer in the first row": "Ann Lee",
      "the last change of A-1002": "3 May 2027",
      "the reference of the cancelled order": "A-1004",
      "the number of orders": "3",
      "the total": "(several)",
      "the total for Bob": "(several)",
      "the total of order A-1009": "(none)",
      "the total for Carla": "(none)",
      "the weight of order A-1003": "(none)",
    },
  ],
  "a description that only class names and captions hint at": [
    page([field("Website")], {
      passages: [
        text("Ann added the", { hint: "comment text line" }),
        text("Seen on a phone."),
        text("Website", { label: "Description" }),
      ],
    }),
    { "the description": "(several)" },
  ],
  "no prose, but an empty field, a note, a count and a class name": [
    page([field("Description")], {
      passages: [
        text("Choose a template first", { label: "Description" }),
        text("Note: times are local."),
        text("1", { label: "Comments" }),
        text("Sorted by name", { hint: "text" }),
      ],
    }),
    { "the description": "(several)", "the content": "(several)" },
  ],
  "a description by another name": [
    pageOf("Teapot", text("Holds six cups.", { label: "Summary" }), text("Ships in a week.", { hint: "text muted" })),
    { "the description": "Holds six cups." },
  ],
  "a table with one row left": [
    pageOf("Orders", ...headers, ...cells(COLUMNS, [ORDERS[1]]), text("1 result (4 total)")),
    { "the total": "45.50", "the order total": "45.50", "the amount": "45.50" },
  ],
  prose: [
    pageOf(
      "Travel",
      text("The meal allowance is 45 EUR a day, and the hotel allowance is 120 EUR. Claim within 30 days."),
      text("We open at 9:30 and close at 17:00 on weekdays."),
      text("Questions? Call +44 20 7946 0000 or write to desk@travel.test."),
      text("Last modified: 2027/01/04 10:15 by admin", { region: "footer" }),
    ),
    {
      "the meal allowance": "45 EUR",
      "the hotel allowance": "120 EUR",
      "the taxi allowance": "(none)",
      "the opening time": "9:30",
      "the closing time": "17:00",
      "the phone number": "+44 20 7946 0000",
      "the email address": "desk@travel.test",
    },
  ],
  "a table whose header is only a row of cells": [
    pageOf(
      "Users",
      ...["User", "Name", "Email"].map((name, at, all) =>
        text(name, { kind: "cell", label: all[at - 1], context: all.join(" | ") }),
      ),
      ...cells(
        [],
        [
          ["admin", "Ada", "ada@a.test"],
          ["bob", "Bob Stone", "bob@a.test"],
        ],
      ),
    ),
    { "the email of Ada": "ada@a.test", "the name of bob": "Bob Stone" },
  ],
  "a sentence broken up by a highlighted word": [
    pageOf(
      "Expenses",
      text("The meal"),
      text("allowance", { label: "The meal" }),
      text("is 45 EUR a day.", { label: "allowance", context: "The meal allowance is 45 EUR a day." }),
    ),
    { "the meal allowance": "45 EUR" },
  ],
  fields: [
    page(
      [
        field("From", { id: "a", inputType: "text" }),
        field("Notes", { id: "b", inputType: "textarea" }),
        field("Draft", { id: "c", inputType: "textarea" }),
      ],
      {
        passages: [text("From:"), text("one", { id: "b", kind: "field" }), text("two", { id: "c", kind: "field" })],
      },
    ),
    {
      "the text in the 2nd text area": "two",
      "the value of the Notes field": "one",
      "the label of the 1st text field": "From",
    },
  ],
  "a short list": [
    pageOf("todos", text("Pay rent", { kind: "item", row: { index: 1, count: 1 } }), text("2 items left")),
    { "the item": "Pay rent", "the first item": "Pay rent", "how many items are left": "2" },
  ],
};

describe.each(Object.entries(READINGS))("reading from %s", (_, [content, cases]) => {
  test.each(Object.entries(cases))("%s: %s", async (what, expected) => {
    const { answer } = await decider.chooseReading({ what, page: content, signal });
    expect(answer.chosen?.value ?? `(${answer.doubt})`).toBe(expected);
  });
});

test("a passage offers its whole text, its value and its spans", () => {
  const values = excerptsOf(text("Total: 1.280,50 € by 9:30 am")).map(({ value }) => value);
  expect(values).toEqual(["Total: 1.280,50 € by 9:30 am", "1.280,50 € by 9:30 am", "1.280,50 €", "9:30 am"]);
});

describe("collections", () => {
  const collection = (name, columns, count, region = "main") => ({
    id: name,
    kind: columns.length > 1 ? "table" : "list",
    name,
    region,
    columns,
    rows: Array.from({ length: count }, () => ({ cells: columns, text: "x" })),
  });
  const menu = collection("Menu", ["link"], 12, "navigation");
  const two = [menu, collection("Paid invoices", COLUMNS, 3), collection("Unpaid invoices", COLUMNS, 4)];
  const one = [menu, collection("", ["name", "price"], 6)];

  test.each([
    ["the unpaid invoices", two, "Unpaid invoices"],
    ["paid bills", two, "Paid invoices"],
    ["the second table", two, "Unpaid invoices"],
    ["the invoices", two, "(several)"],
    ["the flights", two, "(none)"],
    ["the products", one, ""],
    ["the results", one, ""],
    ["the products", [menu], "(none)"],
  ])("%s", async (what, collections, expected) => {
    const { answer } = await decider.chooseCollection({ what, page: page([], { collections }), signal });
    expect(answer.chosen?.id ?? `(${answer.doubt})`).toBe(expected);
  });
});

test.each([
  ["Carla", ["Carl Berg", "Carla Diaz"], "Carla Diaz"],
  ["Carl", ["Carla Diaz"], "(none)"],
  ["Bob", ["Bob Stone", "Bob Marsh"], "(several)"],
  ["Bob Jones", ["Bob Stone"], "(none)"],
  ["guinea", ["Guinea-Bissau", "Guinea", "Papua New Guinea"], "Guinea"],
  ["Austria", ["Australia"], "(none)"],
  ["Niger", ["Nigeria", "Norway"], "(none)"],
  ["cote d'ivoire", ["Côte d’Ivoire", "Cuba"], "Côte d’Ivoire"],
  [
    "Operating account",
    ["Savings account (…12)", "Operating account (…4821) – $9,000"],
    "Operating account (…4821) – $9,000",
  ],
  ["2", ["12 guests", "2 guests", "2.5 guests"], "2 guests"],
  ["Plan A", ["Plan B", "Plan C"], "(none)"],
  ["active", ["Inactive", "Not active"], "(none)"],
  ["remove selected orders", ["Delete selected orders", "Export selected orders"], "Delete selected orders"],
  ["price low to high", ["Price: high to low", "Price: low to high"], "Price: low to high"],
  ["price high to low", ["Price: low to high", "Name"], "(none)"],
  ["C++", ["C", "C#", "C++ (gcc)"], "C++ (gcc)"],
  ["September", ["Aug", "Sep", "Oct"], "Sep"],
  ["cost", ["Name", "Price"], "Price"],
])("the label for %s among %j is %s", async (wanted, labels, expected) => {
  const { answer } = await decider.chooseLabel({ wanted, labels, signal });
  expect(answer.chosen ?? `(${answer.doubt})`).toBe(expected);
});
