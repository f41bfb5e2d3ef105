import type { TaskInput } from "../../src/index.js";
import { PRESSES } from "./site.js";

// The fixtures hold hashes of these tasks. Add tasks for a later format, and leave these as they are.

export const BOOKS = "http://books.test";

export const words: TaskInput = { name: "words", url: `${BOOKS}/words`, steps: PRESSES.map(([step]) => step) };

export const rows: TaskInput = {
  name: "rows",
  url: `${BOOKS}/invoices`,
  allow: ["bank.test"],
  facts: { invoice: null, customer: null },
  steps: [
    { extract: { what: "the invoices", into: "invoices" } },
    "preview invoice ${invoice}",
    "preview the invoice for 1,280.00",
    "preview the invoice of ${customer}",
    "click Preview in the second row",
    "click the last Preview",
    "pin invoice ${invoice}",
    "find invoice ${invoice} and open it",
    { read: { what: "the amount due", into: "amount" } },
    { read: { what: "the reference", into: "reference" } },
    "open the bank statement",
    "show the balance",
  ],
};

export const form: TaskInput = {
  name: "form",
  url: `${BOOKS}/customer`,
  facts: { who: null, country: null, delivery: null },
  steps: [
    "search for ${who}",
    { enter: { "first name": "${who}", Straße: "Hauptstraße 5", 電話番号: "03-1234" } },
    { choose: { what: "country", option: "${country}" } },
    { choose: { what: "delivery", option: "${delivery}" } },
    "choose Euro from the currency list, then tick monthly statements",
    'type "Countess" into the nickname field and click Save',
  ],
};

export const goal: TaskInput = {
  name: "goal",
  url: `${BOOKS}/invoices`,
  goal: "Bring up what is owed on ${invoice}",
  facts: { invoice: null },
};

export const board: TaskInput = {
  name: "board",
  url: `${BOOKS}/board?card=\${card}`,
  facts: { card: null },
  steps: ["Snooze 3 days", "Colour", "Größe wählen", "Don’t nag", "並び順", "Mine", "Keep note"].map(
    (label) => `click "${label}"`,
  ),
};

/** What the server gets from `board` for card 4242. The marks were made on card 17. */
export const BOARD_WRITES = [
  "PATCH /api/cards/4242/snooze",
  "POST /graphql",
  "POST /api/préférences/renameColumn",
  "POST /rpc",
  "PUT /api/users/ann@books.test/layout",
  "GET /board.php",
  "POST /cards/4242/note",
];

export const presence: TaskInput = {
  name: "presence",
  url: `${BOOKS}/presence`,
  steps: [{ wait_for: { text: "Now:" } }],
};

export const overview = (site: string): TaskInput => ({
  name: "overview",
  url: `http://${site}/words`,
  steps: ["show the overview"],
});

const adding = (name: string) => [{ enter: { name, account: "${account}" } }, "click Add supplier"];

export const supplier: TaskInput = {
  name: "supplier",
  url: `${BOOKS}/suppliers`,
  facts: { name: null, account: null },
  steps: adding("${name}"),
};

export const twoSuppliers: TaskInput = {
  name: "two-suppliers",
  url: `${BOOKS}/suppliers`,
  facts: { account: "1" },
  steps: [...adding("First"), { browse: "/suppliers" }, ...adding("Second")],
};

/** A queued job holds its steps as they were parsed, so this has each kind that a caller may send, and each option. */
export const everyStep: TaskInput = {
  name: "every-step",
  url: `${BOOKS}/vault`,
  facts: { invoice: "INV-1043" },
  secrets: { password: { value: "open-sesame" } },
  budget: { actions: 50 },
  steps: [
    { enter: { password: "${password}" } },
    { press: "Tab" },
    { do: "click the thing", selector: "[data-is=looked]" },
    { verify: { text: "Nowhere" }, optional: true, timeout_seconds: 0.1 },
    { browse: "/customer" },
    { choose: { what: "country", option: "Japan" } },
    { browse: "/invoices" },
    { wait_for: { url: "/invoices" } },
    { extract: { what: "the invoices", into: "invoices", fields: ["number", "amount"] } },
    {
      for_each: {
        in: "invoices",
        as: "row",
        steps: [
          {
            if: {
              condition: { value: "${row.amount}", above: 10_000 },
              // biome-ignore lint/suspicious/noThenProperty: the task language's own key
              then: ["pin invoice ${invoice}"],
              else: ["preview invoice ${row.number}"],
            },
          },
        ],
      },
    },
    {
      repeat_until: {
        condition: { no_text: "More actions" },
        steps: [{ pick: { from: "the invoices", by: "the lowest amount" } }],
        max: 2,
      },
    },
    { read: { what: "the amount due", into: "amount" } },
    { stop_before: "open the bank statement" },
  ],
  allow: ["bank.test"],
};

/** The request behind the fixtures' idempotency key. */
export const ONCE = { key: "order-7", request: overview("books.test") };
