import { describe, expect, test } from "vitest";
import { createLocalDecider } from "../../src/decide/local/index.js";
import { button, cells, checkbox, field, link, page, tab, text } from "./build.js";

const decider = createLocalDecider({});
const signal = new AbortController().signal;
const COLUMNS = ["Reference", "Status"];
const ROWS = [
  ["A-1", "Paid"],
  ["A-2", "Unpaid"],
];
const noticing = (notice) => ({ notices: [notice], passages: [text(notice, { kind: "notice" })] });

const PAGES = {
  "a list": [
    page(
      [
        link("Log out"),
        button("Next", { disabled: true }),
        checkbox("Show archived"),
        tab("All", { current: true }),
        tab("Mine"),
        field("Search"),
      ],
      {
        heading: "Orders",
        passages: [...cells(COLUMNS, ROWS), text("Balance: $1,280.00"), text("Plan: Free")],
        collections: [
          {
            id: "t",
            kind: "table",
            name: "Orders",
            region: "table",
            columns: COLUMNS,
            rows: ROWS.map((row) => ({ cells: row, text: row.join(" | ") })),
          },
        ],
      },
    ),
    {
      holds: [
        "I am signed in",
        "the Next button is disabled",
        "there is a Next button",
        "there is no Load more button",
        "Show archived is not ticked",
        "the All tab is selected",
        "the search box is empty",
        "there are 2 orders",
        "the table has at least two rows",
        "the balance is more than 1000",
        "the balance is $1280",
        "the plan is Free",
        "order A-1 is paid",
        "A-2 is listed",
        "A-9 is no longer listed",
        "A-9 is gone",
        'the page does not say "Sold out"',
        "no error is shown",
        "there are 2 orders and the plan is Free",
        "the dialog is closed",
      ],
      fails: [
        "the user is logged out",
        "the Next button is enabled",
        "the Mine tab is selected",
        "there are more than 2 orders",
        "there are no orders",
        "the list is empty",
        "the balance is below $1,000",
        "the plan is Pro",
        "order A-2 is paid",
        "A-1 is gone",
        'the page shows "Thank you"',
        "the page shows Payment received",
        "there are 2 orders and the plan is Pro",
      ],
      unknown: [
        "the customer is happy",
        "the order was shipped",
        "there are 2 overdue orders",
        "the page looks right",
        "all orders are paid",
        "the customer is not angry",
      ],
    },
  ],
  "a success": [
    page([], noticing("The order “A-7” was added successfully.")),
    {
      holds: ["a success message is shown", "the order was added", "order A-7 has been created"],
      fails: ["an error is shown"],
      unknown: ["order A-8 was added"],
    },
  ],
  "a failure": [
    page([], noticing("Your message was not sent: invalid address.")),
    {
      holds: ["there is an error message", "the message was not sent"],
      fails: ["the message was sent", "a success message is shown"],
      unknown: [],
    },
  ],
  "a promise": [
    page([button("Send message")], {
      passages: [
        text("Your message will be sent tomorrow."),
        text("Payment received?"),
        text("Order saved", { kind: "field" }),
      ],
    }),
    {
      holds: [],
      fails: [],
      unknown: [
        "the message was sent",
        "the payment was received",
        "the order is saved",
        'the page says "Order saved"',
      ],
    },
  ],
  "an empty list": [
    page([], { heading: "Search", passages: [text("No results found."), text("Your basket is empty.")] }),
    {
      holds: ["there are no results", "the cart is empty", 'it says "no results"'],
      fails: ["there are results"],
      unknown: [],
    },
  ],
};

describe.each(Object.entries(PAGES))("on %s", (_, [content, verdicts]) => {
  const cases = Object.entries(verdicts).flatMap(([verdict, statements]) => statements.map((one) => [one, verdict]));
  test.each(cases)("%s: %s", async (statement, verdict) => {
    const { answer } = await decider.judge({ statement, page: content, signal });
    expect(answer > 0.9 ? "holds" : answer < 0.1 ? "fails" : "unknown").toBe(verdict);
  });
});
