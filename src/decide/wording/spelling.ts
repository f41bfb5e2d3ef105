import { hasPhrase } from "../../language/index.js";
import { MASK } from "../../secrets/index.js";
import { escapeRegExp } from "../../util/index.js";

/** The facts that a wording may name, in the order of preference. */
export type Facts = Record<string, string>;

const LONGEST_NAME = 48;
/** So few plain words read as a name without quotes. */
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{N}&/-]*( [\p{L}\p{N}&/-]+){0,3}$/u;
/** A shorter value turns up by chance. */
const SHORTEST_VALUE = 3;
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

export const ordinalWord = (place: number): string =>
  `${place}${ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)]}`;

export const shortened = (text: string): string =>
  text.length > LONGEST_NAME ? text.slice(0, LONGEST_NAME).replace(/\s\S*$/, "") : text;

/** A label up to its colon or bracket, after which come help, examples and counts. */
export const withoutAsides = (label: string): string => label.replace(/(?<=\p{L})(:\s|\s\().*/su, "");

const heldIn = (text: string, facts: Facts): [name: string, value: string][] =>
  Object.entries(facts).filter(
    ([, value]) => value.length >= SHORTEST_VALUE && text.includes(value) && hasPhrase(text, value),
  );

/** As `${name}`, each fact whose value the text spells out. */
export function factsIn(text: string | undefined, facts: Facts): string[] {
  return heldIn(text ?? "", facts).map(([name]) => `\${${name}}`);
}

/** A template with `${name}` wherever it spells out a fact's value. */
export function withFactsNamed(template: string, facts: Facts): string {
  const longestFirst = Object.entries(facts).sort(([, a], [, b]) => b.length - a.length);
  return longestFirst.reduce((text, [name, value]) => {
    if (text === value) return `\${${name}}`;
    const whole = new RegExp(`(\\$\\{[^}]*\\})|(?<![\\p{L}\\p{N}])${escapeRegExp(value)}(?![\\p{L}\\p{N}])`, "gu");
    return value.length < SHORTEST_VALUE ? text : text.replace(whole, (_, named) => named ?? `\${${name}}`);
  }, template);
}

/** A page's words as a template. They can name a fact that they spell out, and can never name anything else. */
export function templateOf(text: string, facts: Facts): string {
  const plain = text.replaceAll("${", "$ {").replaceAll('"', "'");
  const [fact] = heldIn(plain, facts);
  return fact ? plain.replace(fact[1], () => `\${${fact[0]}}`) : plain;
}

/** The ways to write a page's text in a step, the plainest first. A fact stands for its value. */
export function spellingsOf(text: string, facts: Facts = {}): string[] {
  if (text === "" || text.includes(MASK)) return [];
  const [fact] = factsIn(text, facts);
  const template = withFactsNamed(templateOf(fact ? text : shortened(text), {}), facts);
  if (template === fact) return [fact];
  return [...(PLAIN.test(template.replace(fact ?? "", fact ? "x" : "")) ? [template] : []), `"${template}"`];
}
