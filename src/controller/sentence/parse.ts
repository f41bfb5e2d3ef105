import { keyChord } from "../../language/index.js";
import type { Control } from "../../page/index.js";
import type { Target } from "../turn/choose-control.js";
import { splitClauses } from "./clauses.js";

/** What one clause of a sentence asks for. Its strings are templates. */
export type Intent =
  | { kind: "press"; text: string }
  | { kind: "point"; gesture: "hover" | "double_click" | "right_click"; text: string }
  /** `otherwise` is the whole clause, pressed when the page has no such box: "check availability". */
  | { kind: "tick"; text: string; ticked: boolean; otherwise?: string }
  | { kind: "type"; field: string; value: string; append?: boolean; stay?: boolean }
  | { kind: "search"; field: string; value: string }
  | { kind: "choose"; what: string; option: string; otherwise?: string }
  | { kind: "drag"; text: string; onto: string; side?: "before" | "after" }
  | { kind: "scroll"; where?: string; text?: string }
  | { kind: "key"; key: string }
  | { kind: "browse"; url: string }
  | { kind: "expect"; statement: string }
  | { kind: "move"; gesture: "back" | "forward" | "reload" | "close_tab" | "click_away" };

type Parts = Record<string, string | undefined>;

/** Quoted text or a `${name}`. */
const GIVEN = String.raw`(?:".*"|'.*'|\$\{[^}]+\})`;
const VALUE = `(?<value>${GIVEN}|.+?)`;
const NAMED_KEY = String.raw`enter|return|escape|esc|tab|space(?: ?bar)?|backspace|page ?(?:up|down)|(?:arrow ?)(?:up|down|left|right)|(?:up|down|left|right) arrow|(?:ctrl|control|cmd|alt|shift|meta) ?\+.+`;
const MAIN_TEXT = "the text";

const unquoted = (text = ""): string => text.replace(/^(["'])(.*)\1$/s, "$2");
const isGiven = (text = ""): boolean => new RegExp(`^${GIVEN}$`, "s").test(text);
const choose = ({ what = "", value }: Parts, clause: string): Intent => ({
  kind: "choose",
  what,
  option: unquoted(value),
  otherwise: clause,
});
const type = ({ field = MAIN_TEXT, value }: Parts): Intent & { kind: "type" } => ({
  kind: "type",
  field,
  value: unquoted(value),
});

/** Tried in order. A clause that fits none is a press, in the user's own words. */
const FORMS: [string, (parts: Parts, clause: string) => Intent | undefined][] = [
  ["(?:go|navigate) back(?: a page| to the (?:previous|last) page)?", () => ({ kind: "move", gesture: "back" })],
  ["go forward", () => ({ kind: "move", gesture: "forward" })],
  ["reload|(?:reload|refresh) (?:the |this )?page", () => ({ kind: "move", gesture: "reload" })],
  ["close (?:the|this) (?:new |current |browser )?tab", () => ({ kind: "move", gesture: "close_tab" })],
  [
    String.raw`click (?:elsewhere|away|outside|somewhere else|on (?:an? )?(?:empty|blank))\b.*`,
    () => ({ kind: "move", gesture: "click_away" }),
  ],
  [
    String.raw`(?:go to|open|visit|navigate to) (?<url>(?:https?://|/)\S+)`,
    ({ url = "" }) => ({ kind: "browse", url }),
  ],
  [
    `(?:press|hit) (?:the )?(?:(?<key>${NAMED_KEY})(?: key)?|(?<other>\\S+) key)`,
    ({ key, other }) => keyIntent(key ?? other ?? ""),
  ],
  [
    "(?:wait (?:for|until)|(?:verify|make sure|ensure|check) that|make sure) (?<statement>.+)",
    ({ statement = "" }) => ({ kind: "expect", statement }),
  ],
  ["double[- ]?click(?: on)? (?<text>.+)", ({ text = "" }) => ({ kind: "point", gesture: "double_click", text })],
  ["right[- ]?click(?: on)? (?<text>.+)", ({ text = "" }) => ({ kind: "point", gesture: "right_click", text })],
  [
    "(?:hover(?: over| on)?|mouse over|point at|move the (?:mouse|pointer) (?:over|to)) (?<text>.+)",
    ({ text = "" }) => ({ kind: "point", gesture: "hover", text }),
  ],
  [
    `drag (?<text>${GIVEN}|.+?) (?:and drop it )?(?:(?:to )?(?:just )?(?:(?<before>above|before)|(?<after>below|after|under))|onto|into|inside|to|on|over) (?<onto>.+)`,
    ({ text = "", onto = "", before, after }) => ({
      kind: "drag",
      text,
      onto,
      side: before ? "before" : after ? "after" : undefined,
    }),
  ],
  [
    "scroll(?: (?<text>.+?))??(?: (?:down|up|all the way))?(?: to the)? (?<where>down|up|left|right|top|bottom|end)(?: (?:of|in) (?<within>.+))?",
    ({ text, where = "", within }) => {
      const pane = within ?? text;
      return {
        kind: "scroll",
        where,
        text: /^the page$/i.test(pane ?? "") ? undefined : pane,
      };
    },
  ],
  [`scroll (?<text>.+?) to the (?<where>${GIVEN})`, ({ text, where }) => ({ kind: "scroll", where, text })],
  ["scroll(?: down| up)? to (?<text>.+)", ({ text }) => ({ kind: "scroll", text })],
  [
    `(?:append|add) (?:the |a )?(?:new )?(?:line|text|sentence|paragraph) (?<value>${GIVEN})(?: (?:to|at) (?:the (?:end|bottom)(?: of )?)?(?<field>.+)?)?`,
    (parts) => ({ ...type(parts), append: true }),
  ],
  [`append ${VALUE} to (?<field>.+)`, (parts) => ({ ...type(parts), append: true })],
  [
    `add (?<value>${GIVEN}) (?:to|at) the (?:end|bottom) of (?<field>.+)`,
    (parts) => ({ ...type(parts), append: true }),
  ],
  [
    "(?:clear|remove|delete|erase) all (?:of )?the text(?: (?:in|from) (?<field>.+))?",
    (parts) => type({ ...parts, value: "" }),
  ],
  [
    "(?:clear|empty) (?:out )?(?<field>.+ (?:field|box|editor|input|text|text area))",
    (parts) => type({ ...parts, value: "" }),
  ],
  [`type ${VALUE} (?:into|in) (?<field>.+)`, (parts) => ({ ...type(parts), stay: true })],
  [`(?:enter|write|put|input|fill in) (?<value>${GIVEN}) (?:into|in|as|for) (?<field>.+)`, type],
  [`(?:enter|write|input) (?<value>.+?) (?:into|in) (?<field>.+)`, type],
  [
    `(?:fill(?: in| out)? (?<field>.+?) with|(?:set|change) (?<named>.+?) to) (?<value>.+)`,
    (parts, clause) =>
      parts.named && !isGiven(parts.value)
        ? choose({ ...parts, what: parts.named }, clause)
        : type({ ...parts, field: parts.field ?? parts.named }),
  ],
  [`(?:type|enter) (?<field>.+?) (?<value>${GIVEN})`, type],
  [`type (?<value>${GIVEN})`, (parts) => ({ ...type({ ...parts, field: "" }), stay: true })],
  [
    `search(?: (?:in )?(?<scope>.+?))?? for (?<value>${GIVEN}|.+?)(?: in (?<box>the .+ (?:box|field|bar)))?`,
    ({ scope, box, value }) => ({
      kind: "search",
      field: box ?? (scope ? `search ${scope}` : "search"),
      value: unquoted(value),
    }),
  ],
  [
    `(?:search|look up) (?<value>${GIVEN})`,
    ({ value }) => ({ kind: "search", field: "search", value: unquoted(value) }),
  ],
  [`(?:under|for|in|from) (?<what>.+?),? (?:pick|choose|select) (?<value>.+)`, choose],
  [`(?:choose|select|pick) (?<value>${GIVEN}) (?:from|in|as|under|for) (?<what>.+)`, choose],
  ["(?:choose|select|pick) (?<value>.+?) (?:from|as|under) (?<what>.+)", choose],
  ["(?:choose|select|pick) (?<value>.+?) in (?<what>.+ (?:list|menu|drop-?down|select))", choose],
  ["(?:untick|uncheck|deselect|unselect) (?<text>.+)", ({ text = "" }) => ({ kind: "tick", text, ticked: false })],
  ["tick(?: off)? (?<text>.+)", ({ text = "" }) => ({ kind: "tick", text, ticked: true })],
  [
    "(?:disable|(?:turn|switch) off) (?<text>.+)|(?:turn|switch) (?<first>.+) off",
    ({ text, first = "" }, otherwise) => ({ kind: "tick", text: text ?? first, ticked: false, otherwise }),
  ],
  [
    "(?:check(?! ?(?:out|in)\\b)(?: off)?|enable|(?:turn|switch) on) (?<text>.+)|(?:turn|switch) (?<first>.+) on|mark (?<done>.+?) (?:as )?(?:done|completed?|finished)",
    ({ text, first, done = "" }, otherwise) => ({ kind: "tick", text: text ?? first ?? done, ticked: true, otherwise }),
  ],
];

const PATTERNS = FORMS.map(([form, read]) => [new RegExp(`^(?:${form})$`, "is"), read] as const);

function keyIntent(name: string): Intent | undefined {
  const key = keyChord(name);
  return key ? { kind: "key", key } : undefined;
}

function parseClause(clause: string): Intent {
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(clause);
    const intent = match && read(match.groups ?? {}, clause);
    if (intent) return intent;
  }
  return { kind: "press", text: clause };
}

/** Reads a sentence before its facts are filled in, so that no value can change what it asks for. */
export function parseSentence(sentence: string, controls: Control[]): Intent[] {
  return splitClauses(sentence, controls).map(parseClause);
}

export function targetsOf(intent: Intent): Target[] {
  switch (intent.kind) {
    case "press":
    case "tick":
    case "point":
      return [{ use: intent.kind, text: intent.text }];
    case "type":
    case "search":
      return [{ use: "type", text: intent.field, value: intent.value }];
    case "choose":
      return [{ use: "choose", text: intent.what, value: intent.option }];
    case "drag":
      return [intent.text, intent.onto].map((text) => ({ use: "point", text }));
    default:
      return [];
  }
}
