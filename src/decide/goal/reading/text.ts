import { fillTemplate, fold } from "../../../language/index.js";

const LITERAL = /"[^"]*"|(?<![\p{L}\p{N}])'[^']+'(?![\p{L}\p{N}])|\$\{[^}]*\}/gu;

/** A quotation or a `${name}`, as a pattern sees it. */
export const GIVEN = String.raw`"\0*"`;
/** A word that can only be a value: it has a digit or an @ in it. */
export const CODED = String.raw`[^\s,]*[\d@][^\s,]*`;

/** The same length, with each quotation and `${name}` blanked, so that nothing inside one is read as grammar. */
export function veiled(text: string): string {
  return text.replace(LITERAL, (literal) => `"${"\0".repeat(literal.length - 2)}"`);
}

export type Groups = Record<string, string | undefined>;

/** A matcher of whole texts that looks at them veiled, and gives the named groups as they were written. */
export function form(source: string): (text: string) => Groups | undefined {
  const pattern = new RegExp(`^(?:${source})$`, "disu");
  return (text) => {
    const match = pattern.exec(veiled(text));
    if (!match) return undefined;
    const spans = Object.entries(match.indices?.groups ?? {});
    return Object.fromEntries(spans.map(([name, span]) => [name, span && text.slice(...span).trim()]));
  };
}

/** Splits outside quotations. `joint` must have the g flag. */
export function splitAt(text: string, joint: RegExp): string[] {
  const joints = [...veiled(text).matchAll(joint)];
  const starts = [0, ...joints.map((match) => match.index + match[0].length)];
  return starts.map((start, at) => text.slice(start, joints[at]?.index).trim()).filter(Boolean);
}

export const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/s, "$2");

export const isGiven = (text: string): boolean => /^"\0*"$/.test(veiled(text));

/** What a phrase calls by name: its quotations, `${names}`, codes and runs of capitalised words. */
export function namesIn(phrase: string): string[] {
  const name = new RegExp(String.raw`${GIVEN}|${CODED}|\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*)*`, "gu");
  return [...veiled(phrase).matchAll(name)]
    .map(({ index, 0: { length } }) => unquoted(phrase.slice(index, index + length)))
    .filter((found) => !/^(I|\d+(st|nd|rd|th))$/.test(found));
}

/** A template with its facts and saved values in. A secret, or a value that has yet to be read, stays as `${name}`. */
export function filled(template: string, values: Record<string, string>): string {
  return fillTemplate(template, (name) => (Object.hasOwn(values, name) ? values[name] : undefined));
}

const spaced = (text: string): string =>
  ` ${fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

/** Whether `text` has `name` whole: "Ann" is not in "Anna", nor "INV-1" in "INV-10". */
export function hasName(text: string | undefined, name: string): boolean {
  return text !== undefined && spaced(name).trim() !== "" && spaced(text).includes(spaced(name));
}
