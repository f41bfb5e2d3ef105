import { snakeCase } from "../../../util/index.js";
import { namedValue, readChore } from "./chores.js";
import { clausesOf, conditionIn } from "./clauses.js";
import type { Part } from "./part.js";
import { CODED, form, GIVEN, type Groups, isGiven, namesIn, splitAt, unquoted } from "./text.js";
import { COMMAND, FINDING, PRESSING, SELECTING, SUPERLATIVE, TYPING, VISITING } from "./verbs.js";

export type { Part, PartOf } from "./part.js";

/** What earlier clauses leave for later ones to refer to. */
interface Thread {
  /** What "it" and "their" stand for. */
  subject?: string;
  /** The name under which the last value was read. */
  held?: string;
  isLast: boolean;
}

type Reader = (groups: Groups, said: string, thread: Thread) => Part[] | undefined;

const LIST_JOINT = /,\s*(?:and\s+)?|\s+and\s+/g;
const PATH_JOINT = /\s*[>›»→]\s*/g;
const PRONOUN = /\b(?:to )?(?:it|them|him|her|their|its|his|(?:that|this) \w+)\b/gi;
const COUNTS = "one two three four five six seven eight nine ten".split(" ");

const valueLike = form(`${GIVEN}|${CODED}(?: ?[ap]m)?`);
const pointsAtValue = form("(?:it|that|this|them)(?: (?:text|value|number|word|code))?");
const everyField = form("(?:both|all|each|every)(?: of)?(?: the)? (?<field>(?:\\w+ )?(?:fields?|box(?:es)?|inputs?))");
const purposeOf = form(String.raw`(?<means>.+?) to (?<end>${COMMAND}\b.*)`);
const labelled = form(`(?:.+ )?(?:labell?ed|named|called|titled|that says|saying) (?<label>${GIVEN})`);
const onRows = form(
  String.raw`(?<action>.+?) (?:on|for|in) (?:(?<all>all|every|each)|(?<count>\d+|${COUNTS.join("|")})) (?<subject>\D.+)`,
);
const deedOnAll = form(String.raw`(?<action>\w+) (?<all>all|every|each) (?<subject>.+)`);
const markedAs = form(String.raw`(?:mark|flag|file|set|label) .+ as (?<state>\w+)`);
const deedOn = form(String.raw`(?<verb>\w+) (?<object>.+?)(?<state> as \w+)?`);

function read(said: string, what: string, thread: Thread): Part {
  const nouns = what.replace(/\b(the|an?|my|our)\b|\s(of|in|for|from|on)\s.*|\$\{.*|[^\p{L}\s]/giu, "");
  thread.held = snakeCase(nouns).split("_").slice(-3).join("_") || "answer";
  return { said, kind: "read", what: what.replace(/^the value (?:of|for) /i, ""), into: thread.held };
}

function typing({ what = "", field }: Groups, said: string, thread: Thread): Part[] {
  const every = everyField(field ?? "")?.field;
  const typed = (value: string, fields: string[]): Part => ({
    said,
    kind: "type",
    value,
    fields,
    every: Boolean(every),
  });
  const place = [every ?? field ?? ""];
  if (pointsAtValue(what) && thread.held) return [typed(`\${${thread.held}}`, place)];
  if (valueLike(what) || !/^(the|an?|my|your)\b|"/i.test(what)) return [typed(unquoted(what), place)];
  const pairs = splitAt(what, LIST_JOINT).map((pair) => (/["\d@]|\$\{/.test(pair) ? namedValue(pair) : undefined));
  if (pairs.every((pair) => pair !== undefined)) {
    const alone = pairs.length === 1 && field !== undefined;
    return pairs.map((pair) => typed(pair.value, alone ? [...place, ...pair.fields] : pair.fields));
  }
  // The value is described and not given, so it is somewhere on the page.
  return [read(said, what, thread), typed(`\${${thread.held}}`, place)];
}

function selecting({ options = "", what }: Groups, said: string): Part[] {
  if (/^(nothing|none)$/i.test(options)) return [];
  const path = splitAt(options, PATH_JOINT);
  if (path.length > 1) return pathOf(path, said);
  // "March 3, 2027" is one value.
  const list = /\d, \d{4}$/.test(options) ? [options] : splitAt(options, LIST_JOINT);
  return list.map((option) => ({ said, kind: "select", option: unquoted(option), what }));
}

function pathOf(path: string[], said: string): Part[] {
  return path.map((name) => ({ said, kind: "press", purpose: "click", names: [`"${unquoted(name)}"`] }));
}

function pressing(said: string, target: string, purpose: "click" | "visit" | "deed", thread: Thread): Part[] {
  const path = splitAt(target, PATH_JOINT);
  if (path.length > 1 && purpose !== "deed") return pathOf(path, said);
  const rows = onRows(target) ?? (purpose === "deed" ? deedOnAll(target) : undefined);
  if (rows?.action && namesIn(rows.subject ?? "").length > 0) {
    const times = rows.all ? "all" : Number(rows.count) || COUNTS.indexOf(rows.count?.toLowerCase() ?? "") + 1;
    return [{ said, kind: "press", purpose, names: [rows.action], subject: rows.subject, times }];
  }
  const { means, end } = purposeOf(target) ?? {};
  const deed = purpose === "deed" ? deedOn(target) : undefined;
  const own = deed && namesIn(deed.object ?? "").length > 0 ? deed.object : undefined;
  const subject = own ?? thread.subject;
  const label = labelled(target)?.label;
  const ways = own ? [`${deed?.verb}${deed?.state ? ` ${deed.state}` : ""}`] : [target, means, end, label];
  const marking = markedAs(target)?.state;
  const names = [...ways, marking && `mark as ${marking}`].flatMap((name) => name?.replace(PRONOUN, "").trim() || []);
  thread.subject = undefined;
  return [{ said, kind: "press", purpose, names, subject }];
}

/** Tried in order. A clause that fits none is something to do by pressing what its words name. */
const FORMS: [string, Reader][] = [
  [
    String.raw`(?:hover|scroll|drag|double[- ]click|right[- ]click|reload|go (?:back|forward)|wait (?:for|until)|verify|make sure|check that)\b.*|(?:go to|open|visit) (?:https?:/)?/\S+|(?:press|hit) (?:the )?(?:enter|return|escape|tab)(?: key)?`,
    (_, said) => [{ said, kind: "sentence" }],
  ],
  [
    `(?:what(?: is|'s| are| was)|(?:tell|give) me|read|copy|find out|note|get(?= the )) (?<what>.+)|(?<question>how (?:much|many) .+)`,
    ({ what, question = "" }, said, thread) => [read(said, what ?? question, thread)],
  ],
  [
    String.raw`(?<verb>${SELECTING}|${VISITING}|buy|order|${FINDING}) the (?:(?<from>.+?) (?:with|that has) the (?<by>${SUPERLATIVE}.*)|(?<best>${SUPERLATIVE}) (?<kind>\w+))`,
    ({ from, by, best = "", kind = "" }, said) => [{ said, kind: "pick", from: from ?? kind, by: by ?? best }],
  ],
  [
    `${FINDING} (?<what>the .+ (?:of|for) .+|the (?:first|last|\\d+\\w\\w) .+)`,
    ({ what = "" }, said, thread) =>
      thread.isLast || namesIn(what).length === 0 ? [read(said, what, thread)] : undefined,
  ],
  [
    `(?:${FINDING} (?<subject>.+)|for (?<whose>.+))`,
    ({ subject, whose }, said, thread) => {
      if (thread.isLast) return subject ? pressing(said, subject, "visit", thread) : undefined;
      thread.subject = subject ?? whose;
      return [];
    },
  ],
  [
    `search(?: (?:in )?(?<scope>.+?))?? for (?<query>.+)|search (?<bare>${GIVEN})`,
    ({ query, bare = "" }, said) => [
      { said, kind: "type", value: unquoted(query ?? bare), fields: ["search"] },
      { said, kind: "submit", verb: "search" },
    ],
  ],
  [
    String.raw`add (?<items>${GIVEN}(?:(?:,|,? and) ${GIVEN})*) to (?:the|my) (?:[\w-]+ )?list`,
    ({ items = "" }, said) =>
      splitAt(items, LIST_JOINT).flatMap((item): Part[] => [
        { said, kind: "type", value: unquoted(item), fields: ["new item", ""] },
        { said, kind: "submit", verb: "add" },
      ]),
  ],
  [`use (?<field>.+?) to ${TYPING} (?<what>.+)`, typing],
  [`${TYPING} (?<what>${GIVEN}) (?:into|in|as|for) (?<field>.+)`, typing],
  [`${TYPING} (?<what>.+) into (?<field>.+)`, typing],
  [`${TYPING} (?<what>.+?) (?:in|as) (?<field>.+)`, typing],
  [`fill(?: in| out)? (?<field>.+?) with (?<what>.+)`, typing],
  [`(?:enter|type|input) (?<what>.+)`, typing],
  [
    "(?:set|change|update) (?<what>.+?) to (?<option>.+)",
    ({ what, option = "" }, said, thread) => [
      { said, kind: "select", what, option: unquoted(option) },
      ...(thread.isLast ? [{ said, kind: "submit", verb: "save" } as const] : []),
    ],
  ],
  [`${SELECTING} (?<options>.+?) (?:from|in|as|with|using|under|for) (?<what>.+)`, selecting],
  [`${SELECTING} (?<options>.+)`, selecting],
  [
    String.raw`(?:tick|check(?! ?(?:out|in)\b)|(?<off>untick|uncheck|deselect))(?: off)? (?<names>.+)`,
    ({ names = "", off }, said) =>
      splitAt(names, LIST_JOINT).map((name) => ({ said, kind: "tick", name, ticked: !off })),
  ],
  [
    "(?<end>.+) by (?:clicking|pressing)(?: on)? (?<means>.+)",
    ({ end = "", means = "" }, said, { subject }) => [
      { said, kind: "press", purpose: "click", names: [means, end], subject },
    ],
  ],
  [
    "mark (?<item>.+?) (?:as )?(?:done|completed?|finished)",
    ({ item = "" }, said) => [{ said, kind: "tick", name: item, ticked: true }],
  ],
  [
    `(?:${PRESSING}|focus)(?: on| in| into)? (?<target>.+)`,
    ({ target = "" }, said, thread) => pressing(said, target, "click", thread),
  ],
  [`${VISITING} (?<target>.+)`, ({ target = "" }, said, thread) => pressing(said, target, "visit", thread)],
  ["submit(?: it| the form)?", (_, said) => [{ said, kind: "submit", verb: "submit" }]],
];
const READERS = FORMS.map(([source, reader]) => [form(source), reader] as const);

function readClause(said: string, thread: Thread): Part[] {
  for (const [matches, reader] of READERS) {
    const groups = matches(said);
    const parts = groups && reader(groups, said, thread);
    if (parts) return parts;
  }
  const chore = readChore(said, thread.subject);
  if (!chore) return pressing(said, said, isGiven(said) ? "click" : "deed", thread);
  thread.subject = undefined;
  return chore;
}

/** A goal as the things that it asks for, in order, or why its words cannot be followed by matching them. */
export function readGoal(goal: string): { parts: Part[]; fault?: string } {
  const clauses = clausesOf(goal);
  const condition = clauses.map(conditionIn).find(Boolean);
  if (condition)
    return { parts: [], fault: `The goal sets a condition ("${condition}"), which needs a model or a script.` };
  const thread: Thread = { isLast: false };
  const parts = clauses.flatMap((said, at) =>
    readClause(said, Object.assign(thread, { isLast: at === clauses.length - 1 })),
  );
  return parts.length > 0 ? { parts } : { parts, fault: "The goal asks for nothing that can be done." };
}
