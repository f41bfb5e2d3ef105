import type { ValueShape, ValueType } from "../grammar/command.js";
import { words } from "../tokenize.js";
import { withoutCurrency } from "./currency.js";
import { monthOf } from "./months.js";
import { compilePattern } from "./pattern.js";
import { parseRelative } from "./relative.js";
import { type Span, spansIn, splitLabel } from "./spans.js";
import { unitNamed } from "./units.js";

const WORDED_DATE = /\b\d\d?\.? (?:de )?(\p{L}{3,})\.? (?:de )?\d{4}\b/gu;
const BARE_ADDRESS = /\bwww\.\S*[^\s.,;:)]/g;
const CENTS = /\d[.,]\d\d(?!\d)/;

const ofKind = (text: string, ...kinds: Span["kind"][]): string[] =>
  spansIn(text).flatMap(({ kind, value }) => (kinds.includes(kind) ? value : []));

/** Without its currency or unit, and with its sign and scale. */
function bareNumber(value: string): string {
  return withoutCurrency(value)
    .replace(/(?<=\d) ?(%|°?\p{L}+)/u, (all, name: string) =>
      /^[%°]|^pounds?$/.test(name) || unitNamed(name) ? "" : all,
    )
    .replace(/(?<=^[-−+(]*) +| +(?=[-)]*$)/g, "");
}

const FINDERS: Record<ValueType, (text: string) => string[]> = {
  email: (text) => ofKind(text, "email"),
  url: (text) => [...ofKind(text, "url"), ...(text.replace(/https?:\S+/g, "").match(BARE_ADDRESS) ?? [])],
  number: (text) =>
    spansIn(text).flatMap(({ kind, value }) => {
      if (kind === "number" || kind === "money" || kind === "percent") return bareNumber(value);
      const [, digits, unit] = (kind === "reference" && /^#?([\d.]+)(\p{Ll}\p{L}*|[KMGT]B)?$/u.exec(value)) || [];
      return digits && (!unit || unitNamed(unit)) ? digits : [];
    }),
  // A column of amounts often gives its currency only in the header.
  money: (text) => {
    const marked = ofKind(text, "money");
    const isAmount = (value: string): boolean => bareNumber(value) === value && (value === text || CENTS.test(value));
    return marked.length > 0 ? marked : ofKind(text, "number").filter(isAmount);
  },
  date: (text) => {
    const worded = [...text.matchAll(WORDED_DATE)].flatMap(([date, month = ""]) => (monthOf(month) ? date : []));
    const others = ofKind(text, "date").filter((date) => !worded.some((one) => one.includes(date)));
    const isRelative = words(text).length <= 4 && parseRelative(text) !== undefined;
    return isRelative ? [text] : [...worded, ...others];
  },
};

/** `\d{6}` does not ask for six digits out of eight, though a pattern that is anchored may ask for any part. */
function matchesIn(text: string, pattern: RegExp): string[] {
  const isAnchored = /(?<![[\\])[$^]|\(\?<?[=!]/.test(pattern.source);
  const cutsNumber = (at: number): boolean => at > 0 && /^\d\d/.test(text.slice(at - 1, at + 1));
  return [...text.matchAll(pattern)].flatMap((match) => {
    if (!isAnchored && (cutsNumber(match.index) || cutsNumber(match.index + match[0].length))) return [];
    return (match.length > 1 ? match.slice(1).find((group) => group !== undefined) : match[0]) || [];
  });
}

/** Gives a function that finds each different value of this shape in a text. */
export function finderFor({ as, pattern }: ValueShape): (text: string) => string[] {
  const compiled = pattern === undefined ? undefined : compilePattern(pattern);
  return (text) => {
    const value = splitLabel(text)?.value ?? text;
    let found = [value];
    if (compiled) {
      found = matchesIn(value, compiled);
      if (found.length === 0) found = matchesIn(text, compiled);
      // ^ and $ may mean the ends of a value inside a sentence.
      if (found.length === 0) found = spansIn(text).flatMap((span) => matchesIn(span.value, compiled));
    }
    const typed = as ? found.flatMap(FINDERS[as]) : found;
    return [...new Set(as && !compiled && typed.length === 0 ? FINDERS[as](text) : typed)];
  };
}

export function describeShape({ as, pattern }: ValueShape): string {
  const names = {
    number: "number",
    money: "amount of money",
    date: "date",
    email: "email address",
    url: "web address",
  };
  return `${as ? names[as] : "text"}${pattern === undefined ? "" : ` that matches /${pattern}/`}`;
}
