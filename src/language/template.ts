import { escapeRegExp } from "../util/index.js";

const REFERENCE = /\$\{([^${}]*)\}/g;

/** The names in a template, once each, as written: `${row.total}` gives `row.total`. */
export function templateNames(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(REFERENCE), ([, name = ""]) => name.trim()))];
}

/** One pass, so that a value which itself holds `${…}` stays text. A name with no value is left as written. */
export function fillTemplate(text: string, valueFor: (name: string) => string | undefined): string {
  return text.replace(REFERENCE, (whole, name: string) => valueFor(name.trim()) ?? whole);
}

export function hasUnclosedName(text: string): boolean {
  return text.replace(REFERENCE, " ").includes("${");
}

/** `row.total` gives `["row", "total"]`. */
export function splitName(name: string): [owner: string, field?: string] {
  const dot = name.indexOf(".");
  return dot < 0 ? [name] : [name.slice(0, dot), name.slice(dot + 1)];
}

/** A secret, or a value that has yet to be read, stays as `${name}`. */
export function fillKnown(template: string, values: Record<string, string>): string {
  return fillTemplate(template, (name) => (Object.hasOwn(values, name) ? values[name] : undefined));
}

/** Writes `${name}` wherever that name's text stands whole. */
export function withNames(sentence: string, texts: Map<string, string>): string {
  const names = new Map([...texts].map(([name, text]) => [text, name]));
  const any = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join("|");
  const whole = new RegExp(String.raw`(?<![\p{L}\p{N}{])(?:${any})(?![\p{L}\p{N}}])`, "gu");
  return sentence.replace(whole, (text) => `\${${names.get(text)}}`);
}
