import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { explain, parseSentence, readSentence, words } from "../../src/language/index.js";

const read = (sentence: string) => parseSentence(sentence).map(explain).join("; ");
const press = (...targets: string[]) => targets.map((target) => `press the control for ‹${target}›`).join("; ");

describe.each<[string, Record<string, string>]>([
  [
    "a clause that fits no form is a press",
    Object.fromEntries(
      [
        "pay invoice ${invoice}",
        "press Delete",
        "check out",
        "search orders",
        "go back to the orders",
        "I agree",
        "Given name",
      ].map((said) => [said, press(said)]),
    ),
  ],
  [
    "who is speaking",
    {
      "Please sign in.": press("sign in"),
      "Please, click Save": press("click Save"),
      "I click Save": press("click Save"),
      "When the user clicks Save": press("click Save"),
      "Could you open Settings, please?": press("open Settings"),
      'Given I am on "/login"': "open the address /login",
      'When I fill in "Email" with "a@b.co"': 'type ‹a@b.co› into ‹"Email"›',
      'And I check "Remember me"': 'tick ‹"Remember me"›',
    },
  ],
  [
    "checks",
    {
      'Then I should see "Welcome"': 'check that the page shows "Welcome"',
      'I should not see "Error"': 'check that the page does not show "Error"',
      "I shouldn't see a spinner": "check that the page does not show a spinner",
      'expect to see "Saved"': 'check that the page shows "Saved"',
      "the Save button should be disabled": "check that the Save button is disabled",
      'I should be on "/orders"': 'check that the address contains "/orders"',
      "verify the total is $100": "check that the total is $100",
      "wait for the spinner to disappear": "check that the spinner disappears",
      "check the terms checkbox": "tick ‹the terms checkbox›",
    },
  ],
  [
    "reading",
    {
      "read the total as total": "read ‹the total› and save it as total",
      "get the order number as number": "read ‹the order number› and save it as number",
      "remember the due date as ${due}": "read ‹the due date› and save it as due",
      "tell me the order's total": "read ‹the order's total› and save it as order_total",
      "Copy the code and paste it into the box":
        "read ‹the code› and save it as copied; type ‹${copied}› into ‹the box›",
    },
  ],
  [
    "places and paths",
    {
      "in the Billing section, click Save": press("click Save in the Billing section"),
      "in the row for Bob, tick Active": "tick ‹Active in the row for Bob›",
      "In the dialog, type x into Name and click OK": `type ‹x› into ‹Name in the dialog›; ${press("click OK in the dialog")}`,
      "under Labels pick bug": "set ‹Labels› to ‹bug›",
      "go to Settings > Billing": press("go to Settings", "go to Billing"),
    },
  ],
  [
    "fields",
    {
      "enter 5 as the quantity": "type ‹5› into ‹the quantity›",
      "fill in the city with ${city}": "type ‹${city}› into ‹the city›",
      'change the title to "Back to work"': "type ‹Back to work› into ‹the title›",
      'add the line "Week 3" to the text': "add ‹Week 3› into ‹the text›",
      "set the status to Closed": "set ‹the status› to ‹Closed›",
      "select Blue from the colour list": "set ‹the colour list› to ‹Blue›",
      "turn notifications off": "untick ‹notifications›",
      "turn Active off in the dialog": "untick ‹Active in the dialog›",
      "toggle alerts on for Bo": "tick ‹alerts for Bo›",
      "turn Log off at night on": "tick ‹Log off at night›",
      "upload a.pdf to the attachment field": "upload ‹a.pdf› to ‹the attachment field›",
      'create a customer named "Ada" with email ada@example.com':
        "open the form for ‹create a customer›, enter ‹Ada› as ‹name›, ‹ada@example.com› as ‹email› and send it",
    },
  ],
  [
    "the pointer, keys and time",
    {
      "ctrl-click Invoice 7": "Control+click ‹Invoice 7›",
      "hold Shift and click Row 4": "Shift+click ‹Row 4›",
      "click Row 4 while holding ctrl": "Control+click ‹Row 4›",
      "double-click on Buy milk": "double-click ‹Buy milk›",
      "drag Apples above Pears": "drag ‹Apples› before ‹Pears›",
      "scroll to the bottom of the terms": "scroll ‹the terms›: bottom",
      "hit enter": "press the key Enter",
      "press the Delete key": "press the key Delete",
      "press ctrl+s": "press the key Control+s",
      "go back": "go back",
      "open /orders?page=2": "open the address /orders?page=2",
      "wait 2 seconds": "wait 2 seconds",
    },
  ],
  [
    "conditions",
    {
      "click Accept if it is there": `${press("click Accept")}, if it is there`,
      "if the banner appears, close it": `${press("close the banner")}, if it is there`,
      "pay the bill if it is under $50": 'stop, because "if it …" sets a condition that a sentence cannot keep',
    },
  ],
  [
    "no half is dropped",
    {
      "accept the terms and continue": press("accept the terms", "continue"),
      "click Approve and archive it": press("click Approve", "archive it"),
      "click Edit and rename it": press("click Edit", "rename it"),
      "open the invoice and pay it": press("open the invoice", "pay it"),
      "Find the message from Omar and delete it": press("delete the message from Omar"),
      "enter Ada as the name and Leeds as the city": "type ‹Ada› into ‹the name›; type ‹Leeds› into ‹the city›",
      "search for laptops and sort by price": `type ‹laptops› into ‹search› and press Enter; ${press("sort by price")}`,
    },
  ],
  [
    "no value or name is split",
    {
      "search for Stop and Go": "type ‹Stop and Go› into ‹search› and press Enter",
      "search for how to delete and restore files":
        "type ‹how to delete and restore files› into ‹search› and press Enter",
      "type read and write into the notes": "type ‹read and write› into ‹the notes›",
      "Type “salt. Then rest” into the notes": "type ‹salt. Then rest› into ‹the notes›",
      "Select March 3, 2027 as the start date": "set ‹the start date› to ‹March 3, 2027›",
      "enter Same as last year as the title": "type ‹Same as last year› into ‹the title›",
      "enter Lost in the Woods as the title": "type ‹Lost in the Woods› into ‹the title›",
      "enter 5 as the quantity in the cart": "type ‹5› into ‹the quantity in the cart›",
      "click Terms and Conditions": press("click Terms and Conditions"),
      'open "Read, then delete"': press('open "Read, then delete"'),
    },
  ],
])("%s", (_, sentences) => {
  test.each(Object.entries(sentences))("%s", (sentence, meaning) => expect(read(sentence)).toBe(meaning));
});

test("a sentence that may be one label is offered as that too", () => {
  expect(readSentence("save and close").map(({ command, rest }) => [command.said, rest])).toEqual([
    ["save", "close"],
    ["save and close", ""],
  ]);
});

test("a list's later items keep the verb", () => {
  expect(readSentence("delete orders 3 and 4").map(({ rest }) => rest)).toEqual(["", "delete 4"]);
});

const pieces = [
  "click",
  "type",
  "search for",
  "select",
  "open",
  "set",
  "and",
  "then",
  ",",
  "into",
  "to",
  "from",
  "the",
  "I",
  "in",
];
const sentences = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.constant("@")), { minLength: 1, maxLength: 12 })
  .map((parts) => {
    let count = 0;
    return parts.map((part) => (part === "@" ? `Zq${"abcdefghijkl"[count++]}` : part)).join(" ");
  });

test("every name in a sentence is in one of its commands", () => {
  fc.assert(
    fc.property(sentences, (sentence) => {
      const names = words(sentence).filter((word) => word.startsWith("zq"));
      expect(words(read(sentence))).toEqual(expect.arrayContaining(names));
    }),
    { seed: 13, numRuns: 2000 },
  );
});

test("nothing inside a quotation is read as grammar", () => {
  fc.assert(
    fc.property(sentences, (value) => {
      expect(parseSentence(`type "${value}" into Notes`)).toMatchObject([{ kind: "type", field: "Notes", value }]);
    }),
    { seed: 13, numRuns: 300 },
  );
});
