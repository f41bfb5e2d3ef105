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
