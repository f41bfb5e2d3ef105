import { keyChord } from "../keys.js";
import { FILLERS } from "../lexicon/function-words.js";
import { entriesOf } from "../lexicon/lists.js";
import {
  CHECKING,
  CLICKING,
  ENTERING,
  MAKING,
  READING,
  SELECTING,
  SENDING,
  SIGNING_IN,
  VISITING,
} from "../lexicon/operations.js";
import { NUMBER_WORDS, SUPERLATIVES } from "../lexicon/order.js";
import { SLIDER_ENDS } from "../lexicon/values.js";
import { form, GIVEN, type Groups, isGiven, unquoted, veiled } from "../quotes.js";
import { words } from "../tokenize.js";
import { readChore } from "./chores.js";
import type { Command, CommandOf, ScrollDirection } from "./command.js";

type Read = Command extends infer One ? (One extends Command ? Omit<One, "said"> : never) : never;
/** What a clause may mean, the likeliest first. More than one leaves the choice to the decider. */
type Reader = (groups: Groups, clause: string) => Read[] | undefined;

const VALUE = `(?<value>${GIVEN}|.+?)`;
const FLIPPING = "(?:turn|switch|toggle|flip)";
/** In "turn Log off in ten minutes on", the place is a part of the name. */
const THEN_PLACE = "(?<place> (?:in|on|for|under|within|at|next to|beside) (?!.* (?:on|off)$).+)?";
const QUOTED = `(?<value>${GIVEN})`;
const KEY = String.raw`enter|return|escape|esc|tab|space(?: ?bar)?|backspace|page ?(?:up|down)|arrow ?(?:up|down|left|right)|(?:up|down|left|right) arrow|(?:ctrl|control|cmd|alt|shift|meta) ?\+.+`;
const MODIFIER = "(?:ctrl|control|cmd|command|meta|shift|alt|option|mod)";
const MODIFIERS = `(?<held>${MODIFIER}(?:(?: ?[+-] ?| and | )${MODIFIER})*)`;
const ADDRESS = String.raw`(?<url>(?:https?://|/)\S*)`;
const SUPERLATIVE = `(?:${SUPERLATIVES.flatMap(([list]) => entriesOf(list)).join("|")})`;
/** A statement has a verb of its own, outside any "that is" or "where". */
const STATEMENT = String.raw`(?!.*\b(?:that|which|where|whose)\b)(?<text>.+ (?:is|are|was|were|has|have|shows?|says|reads|contains?|includes?|equals|appears?|exists?)(?:n't)?(?: .+)?|there (?:is|are) .+)`;
const MOST_JOINTS = 4;
const VERB_OF_SHOULD: Record<string, string> = { be: "is", have: "has" };

const isLiteral = form(String.raw`${CLICKING}\b.*`);
const isVisit = form(`${VISITING} .+`);
const declines = form(String.raw`(?:don['’]t|do not|decline|refuse|opt out|stop)\b.*`);

export function click(target: string): Read & { kind: "click" } {
  const manner = isLiteral(target) ? "literal" : isVisit(target) ? "visit" : declines(target) ? "decline" : "act";
  return { kind: "click", target, manner };
}

/** The clause may instead be a control's very name, as "Select from library" is. */
const label = (clause: string): Read => ({ ...click(clause), asLabel: true });
const navigate = (gesture: CommandOf<"navigate">["gesture"]) => (): Read[] => [{ kind: "navigate", gesture }];
const point =
  (gesture: CommandOf<"point">["gesture"]): Reader =>
  ({ target = "", held }) => {
    const modifiers = held?.match(new RegExp(MODIFIER, "gi"))?.flatMap((name) => keyChord(name) ?? []);
    return [{ kind: "point", gesture, target, ...(modifiers && { modifiers }) }];
  };
const type = ({ field = "the text", value }: Groups, more?: { append?: true; stay?: true }): Read[] => [
  { kind: "type", field, value: unquoted(value), ...more },
];
/** Each place where the value may end and the field begin. "As the" is the likeliest, and then any before an article. */
function typings({ both = "" }: Groups, more?: { stay: true }): Read[] {
  const joints = [...veiled(both).matchAll(/ (?:(as)|in|for) (?=(the|my|an?) |)/gi)].slice(0, MOST_JOINTS);
  const rank = ([, as, article]: RegExpMatchArray): number => (article ? 1 + Number(Boolean(as)) : 0);
  return joints
    .sort((a, b) => rank(b) - rank(a))
    .flatMap(({ 0: joint, index }) =>
      type({ value: both.slice(0, index), field: both.slice(index + joint.length) }, more),
    );
}
const choose: Reader = ({ field = "", value }, clause) => [
  { kind: "choose", field, value: unquoted(value) },
  label(clause),
];
const tick = (target: string, ticked: boolean): Read => ({ kind: "tick", target, ticked });
const verify = (kind: "sentence" | "text" | "no_text" | "url", text = ""): Read => ({
  kind: "verify",
  condition: { kind, text },
});

/** The name under which an answer is saved when the clause gives none: "the order's total" gives `order_total`. */
function read(what = "", into?: string): Read & { kind: "read" } {
  const nouns = words(veiled(what).replace(/\s(of|in|for|from|on)\s.*/is, "")).filter((word) => !FILLERS.has(word));
  return {
    kind: "read",
    what,
    into: into ? unquoted(into).replace(/^\$\{(.*)\}$/, "$1") : nouns.slice(-3).join("_") || "answer",
  };
}

export const clickCommand = (said: string): CommandOf<"click"> => ({ ...click(said), said });
export const readOf = (what: string): Command => ({ ...read(what), said: `read ${what}` });

/** Every form of clause, tried in order. One that fits none presses the control that it describes. */
const FORMS: [pattern: string, Reader][] = [
  // Moving about
  ["(?:go|navigate) back(?: a page| to the (?:previous|last) page)?", navigate("back")],
  ["go forward", navigate("forward")],
  ["reload|(?:reload|refresh) (?:the |this )?page", navigate("reload")],
  ["close (?:the|this) (?:new |current |browser )?tab", navigate("close_tab")],
  [String.raw`click (?:elsewhere|away|outside|somewhere else|on (?:an? )?(?:empty|blank))\b.*`, navigate("click_away")],
  [
    `(?:${VISITING}|am on|browse) (?:${ADDRESS}|(?<quoted>${GIVEN}))`,
    ({ url, quoted }) => {
      const address = url ?? unquoted(quoted);
      return /^(https?:\/\/|\/)/.test(address) ? [{ kind: "browse", url: address }] : undefined;
    },
  ],
  [
    `(?:press|hit) (?:the )?(?:(?<key>${KEY})(?: key)?|(?<other>\\S+) key)`,
    ({ key, other }) => {
      const chord = keyChord(key ?? unquoted(other));
      return chord ? [{ kind: "key", key: chord }] : undefined;
    },
  ],

  // Waiting and checking
  [
    String.raw`(?:wait|pause|sleep)(?: for)? (?<count>\d+(?:\.\d+)?|an?|${NUMBER_WORDS.join("|")}|${GIVEN}) ?(?<unit>ms|s|secs?|mins?|(?:milli)?seconds?|minutes?)`,
    ({ count = "", unit }) => [
      {
        kind: "wait",
        duration: `${/^an?$/i.test(count) ? 1 : NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) : count} ${unit}`,
      },
    ],
  ],
  [
    `(?:should be on|the (?:url|address) should (?:contain|include|be|end with)) (?<text>${GIVEN}|/\\S*|https?://\\S+)`,
    ({ text }) => [verify("url", unquoted(text))],
  ],
  [
    `(?:should(?<not> not|n['’]t| no longer)?|expect to|(?<dont>do not|don['’]t|cannot|can['’]t)) see (?:the (?:text|words?|message) )?(?<text>${GIVEN})`,
    ({ not, dont, text }) => [verify((not ?? dont) ? "no_text" : "text", unquoted(text))],
  ],
  [
    "(?:should(?<not> not|n['’]t| no longer)?|expect to) see (?<text>.+)|(?:should be|am) on (?<page>.+)",
    ({ not, text, page }) => [verify("sentence", `the page ${not ? "does not show" : "shows"} ${text ?? page}`)],
  ],
  [
    String.raw`(?!${CLICKING} |${SELECTING} |${VISITING} |tick |untick |.*\b(?:that|which|who) should)(?:${CHECKING} (?:that )?)?(?<subject>.*?) ?\bshould(?<not> not|n['’]t)? (?<verb>be|have|show|say|read|contain|include|equal|appear|exist)\b(?<rest>.*)`,
    ({ subject, not, verb = "", rest }, clause) => {
      const says = subject ? (VERB_OF_SHOULD[verb.toLowerCase()] ?? `${verb}s`) : verb.replace(/^be$/i, "am");
      return [verify("sentence", `${subject || "I"} ${says}${not ? " not" : ""} ${rest}`.trim()), label(clause)];
    },
  ],
  [
    "wait for (?<subject>.+) to (?<verb>be|appear|disappear|show|say|contain)\\b(?<rest>.*)",
    ({ subject, verb = "", rest }) => [
      verify("sentence", `${subject} ${VERB_OF_SHOULD[verb] ?? `${verb}s`} ${rest}`.trim()),
    ],
  ],
  [
    `(?:wait (?:for|until)|(?:${CHECKING}|check|confirm) that|make sure) (?<text>.+)`,
    ({ text }) => [verify("sentence", text)],
  ],
  [`${CHECKING} ${STATEMENT}`, ({ text }) => [verify("sentence", text)]],
  [`confirm ${STATEMENT}`, ({ text }, clause) => [verify("sentence", text), click(clause)]],
  [`check ${STATEMENT}`, ({ text = "" }) => [verify("sentence", text), tick(text, true)]],
  [
    "(?:verify|assert|expect) (?<text>.+)",
    ({ text }, clause) => [verify("sentence", `the page shows ${text}`), click(clause)],
  ],

  // Reading
  [
    String.raw`${READING} (?<what>.+?),? (?:and (?:save|store|keep|remember) it )?(?:as|into) (?<into>\w+|${GIVEN})`,
    ({ what, into }, clause) => [read(what, into), label(clause)],
  ],
  [
    "(?:what(?: is|['’]s| are| was)|(?:tell|give) me|find out) (?<what>.+?)\\??|(?<asked>how (?:much|many) .+?)\\??",
    ({ what, asked }, clause) => [read(what ?? asked), label(clause)],
  ],
  [`${READING} (?<what>the .+)`, ({ what }, clause) => [click(clause), read(what)]],

  // Pointing
  [`${MODIFIERS}(?: ?[+-] ?| )click(?: on)? (?<target>.+)`, point("click")],
  [
    `click(?: on)? (?<target>.+?),? (?:while |with )?(?:holding(?: down)?|with) (?:the )?${MODIFIERS}(?: keys?)?(?: held(?: down)?| pressed| down)?`,
    point("click"),
  ],
  ["double[- ]?click(?: on)? (?<target>.+)", point("double_click")],
  ["open (?<target>.+) (?:with an?|by) double[- ]?click(?:ing(?: it)?)?", point("double_click")],
  ["right[- ]?click(?: on)? (?<target>.+)", point("right_click")],
  ["(?:hover(?: over| on)?|mouse over|point at|move the (?:mouse|pointer) (?:over|to)) (?<target>.+)", point("hover")],
  [
    `(?:drag|slide|move|push|pull|turn) (?<field>.*\\bslider\\b.*?) (?:(?:all the way|fully) (?:to )?|(?:up |down )?to )(?:the |its )?(?:far )?(?<value>.+)`,
    ({ field = "", value }) => [{ kind: "choose", field, value: unquoted(value) }],
  ],
  [
    `(?:slide (?<field>.+?) (?:all the way (?:to )?|to )|drag (?<dragged>.+?) (?:all the way )?to (?=(?:the |its )?m(?:ax|in)))(?:the |its )?(?<value>${SLIDER_ENDS.high}|${SLIDER_ENDS.low}|left|right)`,
    ({ field, dragged = "", value = "" }) => [{ kind: "choose", field: field ?? dragged, value }],
  ],
  [
    `drag (?:and drop )?(?<target>${GIVEN}|.+?) (?:and drop it )?(?:(?:to )?(?:just )?(?:(?<before>above|before)|(?<after>below|after|under))|onto|into|inside|to|on|over) (?<onto>.+)`,
    ({ target = "", onto = "", before, after }) => [
      { kind: "drag", target, onto, side: before ? "before" : after ? "after" : undefined },
    ],
  ],
  [
    `scroll(?: (?:the page|(?<pane>.+?)))??(?: (?:down|up|all the way))?(?: to the)? (?<direction>down|up|left|right|top|bottom|end)(?: (?:of|in) (?:the page|(?<within>.+)))?`,
    ({ pane, direction = "", within }) => [
      {
        kind: "scroll",
        direction: direction.toLowerCase().replace("end", "bottom") as ScrollDirection,
        target: within ?? pane,
      },
    ],
  ],
  ["scroll(?: down| up)? to (?<target>.+)", ({ target }) => [{ kind: "scroll", target }]],

  // Typing
  [
    String.raw`(?:upload|attach) (?:the file )?(?<file>${GIVEN}|\S+\.\w{1,5})(?: (?:to|into|in|as|for|under) (?<field>.+))?`,
    ({ file, field = "the file field" }, clause) => [{ kind: "upload", field, file: unquoted(file) }, label(clause)],
  ],
  [
    `(?:append|add) (?:the |a )?(?:new )?(?:line|text|sentence|paragraph) ${QUOTED}(?: (?:to|at) (?:the (?:end|bottom)(?: of )?)?(?<field>.+)?)?`,
    (groups) => type(groups, { append: true }),
  ],
  [`append ${VALUE} to (?<field>.+)`, (groups) => type(groups, { append: true })],
  [`add ${QUOTED} (?:to|at) the (?:end|bottom) of (?<field>.+)`, (groups) => type(groups, { append: true })],
  ["(?:clear|remove|delete|erase) all (?:of )?the text(?: (?:in|from) (?<field>.+))?", (groups) => type(groups)],
  ["(?:clear|empty) (?:out )?(?<field>.+ (?:field|box|editor|input|text|text area))", (groups) => type(groups)],
  [`(?:type(?: in)?) ${QUOTED} (?:into|in|as|for) (?<field>.+)`, (groups) => type(groups, { stay: true })],
  [
    `(?:type|enter) (?<name>(?:the|my) [^"]+?):? ${QUOTED} (?:into|in) (?<place>.+)`,
    ({ name, value, place }) => [...type({ value, field: `${name} in ${place}` }), ...type({ value, field: place })],
  ],
  ["type (?<value>.+) into (?<field>.+)", (groups) => type(groups, { stay: true })],
  ["type (?<both>.+ (?:in|as) .+)", (groups) => typings(groups, { stay: true })],
  [`${ENTERING} (?:it|them) (?:into|in) .+`, (_, clause) => [click(clause)]],
  [`${ENTERING} ${QUOTED} (?:into|in|as|for) (?<field>.+)`, (groups) => type(groups)],
  [`fill(?: in| out)? (?<field>.+?) with (?<value>.+)`, (groups) => type(groups)],
  [`(?:type|enter) (?<field>.+?):? ${QUOTED}`, (groups) => type(groups)],
  [
    `${ENTERING} (?<value>.+) into (?<field>.+)`,
    (groups, clause) => (/^put/i.test(clause) ? [click(clause), ...type(groups)] : type(groups)),
  ],
  [
    `${ENTERING} (?<both>.+ (?:in|as|for) .+)`,
    (groups, clause) =>
      /^put/i.test(clause) ? [click(clause), ...typings(groups)] : [...typings(groups), click(clause)],
  ],
  [
    "(?:set|change) (?<field>.+?) to (?!to )(?<value>.+)",
    (groups, clause) => (isGiven(groups.value) ? type(groups) : choose(groups, clause)),
  ],
  [
    `replace (?:(?:the |all )?(?:text|contents?|value) (?:in|of) )?(?<field>.+?) with ${QUOTED}`,
    (groups, clause) => [...type(groups), label(clause)],
  ],
  [`(?:correct|update|edit|alter) (?<field>.+?) to ${QUOTED}`, (groups, clause) => [...type(groups), label(clause)]],
  [
    `(?:type|enter) ${QUOTED}`,
    (groups, clause) => [
      ...type({ ...groups, field: "" }, { stay: true }),
      ...(/^enter/i.test(clause) ? [click(clause)] : []),
    ],
  ],
  ["type (?<value>.+)", (groups, clause) => [...type({ ...groups, field: "" }, { stay: true }), click(clause)]],
  [
    `search(?: (?:in )?(?<scope>.+?))?? for ${VALUE}(?: in (?<box>the .+ (?:box|field|bar)))?`,
    ({ scope, box, value }) => [
      { kind: "search", field: box ?? (scope ? `search ${scope}` : "search"), value: unquoted(value) },
    ],
  ],
  [`(?:search|look up) ${QUOTED}`, ({ value }) => [{ kind: "search", field: "search", value: unquoted(value) }]],

  // Choosing
  [
    `(?:${SELECTING}|${VISITING}) the (?<from>.+?) (?:with|that has) the (?<by>${SUPERLATIVE}\\b.*)`,
    ({ from = "", by = "" }, clause) => [{ kind: "pick", from, by }, label(clause)],
  ],
  [
    `(?:${SELECTING}|${VISITING}) the (?<by>${SUPERLATIVE}) (?<from>\\w+)`,
    ({ from = "", by = "" }, clause) => [click(clause), { kind: "pick", from, by }],
  ],
  [`(?:under|for|in|from) (?<field>.+?),? ${SELECTING} (?!.* (?:from|as) )(?<value>.+)`, choose],
  [`${SELECTING} ${QUOTED} (?:from|in|as|under|for) (?<field>.+)`, choose],
  // "The first customer" and "every row" describe a control, and are no option's words.
  [`${SELECTING} (?:all|every|the (?:first|second|third|last|row)) .+ (?:in|from) .+`, (_, clause) => [click(clause)]],
  [`${SELECTING} (?<value>.+?) (?:from|as|under) (?<field>.+)`, choose],
  [`${SELECTING} (?<value>.+?) in (?<field>.+ (?:list|menu|drop-?down|select))`, choose],
  ["(?:untick|uncheck|deselect|unselect) (?<target>.+)", ({ target = "" }) => [tick(target, false)]],
  ["tick(?: off)? (?<target>.+)", ({ target = "" }) => [tick(target, true)]],
  [
    `(?:disable|${FLIPPING} off) (?<target>.+)|${FLIPPING} (?<first>.+) off${THEN_PLACE}`,
    ({ target, first = "", place = "" }, clause) => [tick(`${target ?? first} ${place}`.trim(), false), click(clause)],
  ],
  [
    String.raw`(?:check(?! ?(?:out|in)\b)(?: off)?|enable|${FLIPPING} on) (?<target>.+)|${FLIPPING} (?<first>.+) on${THEN_PLACE}|mark (?<done>.+?) (?:as )?(?:done|completed?|finished)`,
    ({ target, first, done = "", place = "" }, clause) => [
      tick(`${target ?? first ?? done} ${place}`.trim(), true),
      click(clause),
    ],
  ],

  // A whole form in one clause
  [
    `(?<verb>${MAKING}|${SENDING}|${SIGNING_IN})(?<rest> .+)`,
    ({ verb = "", rest = "" }, clause) => {
      const chore = readChore(verb, rest);
      if (!chore) return undefined;
      const { sure, ...filling } = chore;
      return sure ? [{ kind: "form", ...filling }, label(clause)] : [click(clause), { kind: "form", ...filling }];
    },
  ],
];

const READERS = FORMS.map(([pattern, reader]) => [form(pattern), reader] as const);

/** What a form makes of a clause. Undefined when it fits none. */
export function readByForm(clause: string): Read[] | undefined {
  for (const [matches, reader] of READERS) {
    const groups = matches(clause);
    const meanings = groups && reader(groups, clause);
    if (meanings) return meanings;
  }
  return undefined;
}
