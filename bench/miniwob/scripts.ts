import { type Script, unlessOver, when } from "./script.js";

const SUBMIT = "click Submit";
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th", "11th", "12th"];
const WIDGETS: Record<string, string> = { text: "text field", textarea: "text area", radio: "radio button" };

const is = (fact: string, value: string): unknown => ({ value: `\${${fact}}`, equals: value });
const perhaps = (sentence: string): unknown => ({ do: sentence, optional: true, timeout_seconds: 1 });

/** Opens each of the numbered panels in turn until the link has been clicked. The first may be open already. */
const searchPanels = (panel: string, count: number): unknown[] =>
  Array.from({ length: count }, (_, at) =>
    unlessOver(
      when({ text: `${panel} #${at + 1}` }, [perhaps(`open ${panel} #${at + 1}`)]),
      when({ text: "${link}" }, [perhaps('click the first link "${link}"')]),
    ),
  );

const CLICKING: Script[] = [
  { types: ["click-test"], steps: ["click the button"] },
  { types: ["click-test-2", "click-test-transfer"], reads: [/button (?<label>\w+)/], steps: ["click button ${label}"] },
  { types: ["click-button-sequence"], steps: ["click button ONE", "click button TWO"] },
  { types: ["click-button", "unicode-test"], reads: [/"(?<label>.+)"/], steps: ['click the first "${label}" button'] },
  { types: ["click-link"], reads: [/"(?<link>.+)"/], steps: ['click the first link "${link}"'] },
  {
    types: ["click-widget"],
    reads: [/"(?<widget>.+)"/],
    derive: ({ widget = "" }) => ({ widget: WIDGETS[widget] ?? widget }),
    steps: ["click the first ${widget}"],
  },
  { types: ["click-dialog"], steps: ["close the dialog"] },
  {
    types: ["click-dialog-2"],
    reads: [/"(?<label>.+)"/],
    steps: [when(is("label", "x"), ["close the dialog"], ["click ${label} in the dialog"])],
  },
  { types: ["click-tab"], reads: [/(?<tab>Tab #\d)/], steps: ["click ${tab}"] },
  {
    types: ["click-tab-2", "click-tab-2-easy", "click-tab-2-medium", "click-tab-2-hard"],
    reads: [/"(?<link>.+)"/],
    steps: searchPanels("Tab", 6),
  },
  { types: ["click-collapsible", "click-collapsible-nodelay"], steps: ["expand the section", SUBMIT] },
  {
    types: ["click-collapsible-2", "click-collapsible-2-nodelay"],
    reads: [/"(?<link>.+)"/],
    steps: searchPanels("Section", 3),
  },
  {
    types: ["click-menu"],
    reads: [/^Select (?<items>.+)/],
    separator: ">",
    steps: (path) => [...path.slice(0, -1).map((item) => `hover over ${item}`), `click ${path.at(-1)}`],
  },
  { types: ["click-pie", "click-pie-nodelay"], reads: [/"(?<label>.+)"/], steps: ['click "+"', 'click "${label}"'] },
  { types: ["navigate-tree"], reads: [/"(?<name>.+)"/], steps: ['find "${name}" in the file tree and click it'] },
  { types: ["focus-text"], steps: ["click the text box"] },
  { types: ["focus-text-2"], reads: [/the (?<place>\d\w+)/], steps: ["click the ${place} text box"] },
  { types: ["drag-box"], steps: ['drag "s" onto "L"', SUBMIT] },
  {
    types: ["scroll-text-2"],
    reads: [/to the (?<end>\w+)/],
    steps: [
      {
        if: {
          condition: { value: "${end}", equals: "top" },
          // biome-ignore lint/suspicious/noThenProperty: the step language's own word
          then: ["scroll the text area to the top"],
          else: ["scroll the text area to the bottom"],
        },
      },
      SUBMIT,
    ],
  },
];

const CHOOSING: Script[] = [
  {
    types: ["click-checkboxes", "click-checkboxes-large", "click-checkboxes-transfer"],
    reads: [/^Select nothing and/, /^Select (?<items>.+) and click/],
    steps: (items) => [...items.map((item) => `tick "${item}"`), SUBMIT],
  },
  { types: ["click-option"], reads: [/^Select (?<option>.+) and click/], steps: ['select "${option}"', SUBMIT] },
  {
    types: ["choose-list"],
    reads: [/^Select (?<option>.+) from the list/],
    steps: [{ choose: { what: "the list", option: "${option}" } }, SUBMIT],
  },
  {
    types: ["click-scroll-list"],
    reads: [/^Select (?<items>.+) from the scroll list/],
    steps: (items) => [...items.map((option) => ({ choose: { what: "the list", option } })), SUBMIT],
  },
  {
    types: ["choose-date", "choose-date-easy", "choose-date-medium", "choose-date-nodelay"],
    reads: [/(?<month>\d\d)\/(?<day>\d\d)\/(?<year>\d{4})/],
    steps: [{ choose: { what: "date", option: "${year}-${month}-${day}" } }, SUBMIT],
  },
  {
    types: ["use-slider"],
    reads: [/^Select (?<number>\S+)/],
    steps: [{ choose: { what: "the slider", option: "${number}" } }, SUBMIT],
  },
  {
    types: ["use-slider-2"],
    reads: [/\[(?<items>.+)\]/],
    separator: ",",
    steps: (items) => [
      ...items.map((option, at) => ({ choose: { what: `the ${ORDINALS[at]} slider`, option } })),
      SUBMIT,
    ],
  },
  {
    types: ["use-autocomplete", "use-autocomplete-nodelay"],
    reads: [/starts with "(?<start>[^"]+)"(?: and ends with "(?<end>[^"]+)")?/],
    steps: [
      'type "${start}" into Tags',
      when(
        is("end", ""),
        ['click the first suggestion that starts with "${start}"'],
        ['click the first suggestion that ends with "${end}"'],
      ),
      SUBMIT,
    ],
  },
  {
    types: ["form-sequence"],
    reads: [/^Select (?<number>\S+) with the slider, click the (?<place>\w+)/],
    steps: [{ choose: { what: "the slider", option: "${number}" } }, "tick the ${place} checkbox", SUBMIT],
  },
  {
    types: ["form-sequence-2"],
    reads: [/the (?<radio>\w+) radio button and enter the number "(?<number>.+)" into the (?<box>\w+)/],
    steps: ["select the ${radio} radio button", 'type "${number}" into the ${box} text box', SUBMIT],
  },
  {
    types: ["form-sequence-3"],
    reads: [/^Choose (?<option>.+) from the dropdown.*"(?<label>.+)"/],
    steps: [{ choose: { what: "the dropdown", option: "${option}" } }, 'click "${label}"'],
  },
];

const answer = (template: string): unknown[] => [{ enter: { "text field": template } }, SUBMIT];
const copy = (what: string): unknown[] => [{ read: { what, into: "text" } }, ...answer("${text}")];
const LOGIN = /username "(?<user>.+)" and the password "(?<password>.+)"/;

const TYPING: Script[] = [
  { types: ["enter-text", "enter-text-dynamic"], reads: [/"(?<text>.+)"/], steps: answer("${text}") },
  {
    types: ["enter-text-2"],
    reads: [/"(?<text>.+)" in all (?<letters>\w+) case/],
    derive: ({ text = "", letters }) => ({ text: letters === "upper" ? text.toUpperCase() : text.toLowerCase() }),
    steps: answer("${text}"),
  },
  {
    types: ["enter-date"],
    reads: [/(?<month>\d\d)\/(?<day>\d\d)\/(?<year>\d{4})/],
    steps: [{ enter: { date: "${year}-${month}-${day}" } }, SUBMIT],
  },
  { types: ["enter-time"], reads: [/^Enter (?<time>.+) as the/], steps: [{ enter: { time: "${time}" } }, SUBMIT] },
  {
    types: ["enter-password"],
    reads: [/"(?<password>.+)"/],
    steps: [{ enter: { password: "${password}", "verify password": "${password}" } }, SUBMIT],
  },
  { types: ["use-spinner"], reads: [/^Select (?<number>\S+)/], steps: [{ enter: { value: "${number}" } }, SUBMIT] },
  {
    types: ["login-user"],
    reads: [LOGIN],
    steps: [{ enter: { username: "${user}", password: "${password}" } }, "log in"],
  },
  {
    types: ["login-user-popup"],
    reads: [LOGIN],
    steps: [{ enter: { username: "${user}", password: "${password}" } }, "click OK"],
  },
  {
    types: ["multi-layouts", "multi-orderings"],
    reads: [/for (?<genre>.+) movies directed by (?<director>.+) from year (?<year>\d+)/],
    steps: [
      { enter: { genre: "${genre}", director: "${director}" } },
      when({ text: "Released Date" }, [{ enter: { "released date": "${year}" } }], [{ enter: { year: "${year}" } }]),
      when({ text: "Submit" }, [SUBMIT], [when({ text: "Go!" }, ['click "Go!"'], ['click the "Search" button'])]),
    ],
  },
  {
    types: ["sign-agreement"],
    reads: [/name "(?<name>.+)" then press "(?<button>.+)"/, /^Click the (?<button>cancel) button/],
    steps: [
      when(
        is("name", ""),
        ["click ${button}"],
        ["scroll to the bottom of the text area", { enter: { name: "${name}" } }, "click ${button}"],
      ),
    ],
  },
  {
    types: ["guess-number"],
    steps: Array.from({ length: 10 }, (_, guess) => unlessOver({ enter: { "number field": String(guess) } }, SUBMIT)),
  },
  { types: ["copy-paste"], steps: copy("the text in the text area") },
  { types: ["copy-paste-2"], reads: [/the (?<place>\d\w+)/], steps: copy("the text in the ${place} text area") },
  { types: ["text-transform"], steps: copy("the captcha text") },
  { types: ["read-table"], reads: [/value of (?<key>.+) into/], steps: copy("the ${key}") },
];

const SMALL_APPLICATIONS: Script[] = [
  {
    types: ["", "-delete", "-forward", "-important", "-noscroll", "-reply", "-star-reply"].map(
      (kind) => `email-inbox${kind}`,
    ),
    reads: [
      /by (?<sender>.+) and click the (?<action>trash|star) icon/,
      /by (?<sender>.+) and (?<action>reply) to them with the text "(?<text>.+)"/,
      /by (?<sender>.+) and (?<action>forward) that email to (?<recipient>.+)\./,
    ],
    steps: [
      "open the email from ${sender}",
      "click ${action}",
      when(is("action", "reply"), [{ enter: { "reply text": "${text}" } }, "send the reply"]),
      when(is("action", "forward"), [{ enter: { to: "${recipient}" } }, "send it"]),
    ],
  },
  {
    types: ["book-flight", "book-flight-nodelay"],
    reads: [
      /the (?<best>\w+) one-way flight from: (?<from>.+) to: (?<to>.+) on (?<month>\d+)\/(?<day>\d+)\/(?<year>\d+)/,
    ],
    steps: [
      { enter: { from: "${from}", to: "${to}" } },
      { choose: { what: "departure date", option: "${year}-${month}-${day}" } },
      "click Search",
      { pick: { from: "the flights", by: "${best}" } },
    ],
  },
  {
    types: ["buy-ticket"],
    reads: [/with the (?<best>.+)\./],
    steps: [{ pick: { from: "the tickets", by: "${best}" } }],
  },
  {
    types: ["phone-book"],
    reads: [/^Find (?<name>.+) in the contact book and click on their (?<detail>.+)\./],
    steps: [
      { repeat_until: { condition: { text: "${name}" }, steps: ["go to the next page"], max: 10 } },
      "click the ${detail}",
    ],
  },
  {
    types: ["search-engine"],
    reads: [/enter "(?<term>.+)" and press.* the (?<rank>\d+)\w+ search result/],
    // Results come three to a page.
    derive: ({ rank }) => ({
      page: String(Math.ceil(Number(rank) / 3)),
      place: ORDINALS[(Number(rank) - 1) % 3] ?? "",
    }),
    steps: [
      { enter: { search: "${term}" } },
      "click Search",
      when({ value: "${page}", above: 1 }, ["go to page ${page}"]),
      "click the ${place} search result",
    ],
  },
  {
    types: ["social-media-some"],
    reads: [/"(?<action>.+)" button on (?<count>\d+) posts? by (?<user>@\S+)/],
    derive: ({ count }) => ({ items: ORDINALS.slice(0, Number(count)).join(", ") }),
    steps: (places) => [...places.map((place) => `click \${action} on the ${place} post by \${user}`), SUBMIT],
  },
  {
    types: ["social-media-all"],
    reads: [/"(?<action>.+)" button on all posts by (?<user>@\S+)/],
    steps: [
      { extract: { what: "the posts", into: "posts", fields: ["username", "body"] } },
      {
        for_each: {
          in: "${posts}",
          as: "post",
          steps: [
            when(is("post.username", "${user}"), ['click ${action} on the post by ${user} that says "${post.body}"']),
          ],
        },
      },
      SUBMIT,
    ],
  },
  {
    types: ["order-food"],
    reads: [/each item: (?<items>.+)/, /^Order (?<count>\d+) items that are (?<kind>.+)/],
    derive: ({ items, count, kind }) => ({
      items: items || Array(Number(count)).fill(`the first ${kind} item`).join(", "),
    }),
    steps: (items) => [...items.map((item) => `click + on ${item}`), "click Order!"],
  },
];

export const SCRIPTS: Script[] = [...CLICKING, ...CHOOSING, ...TYPING, ...SMALL_APPLICATIONS];
