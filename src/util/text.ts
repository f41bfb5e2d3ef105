/** A key as the schemas spell it: `Wait For`, `wait-for` and `waitFor` all give `wait_for`. */
export function snakeCase(key: string): string {
  return key
    .trim()
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[\s_-]+/g, "_")
    .toLowerCase();
}

/** The words for on and off, in tasks and settings alike. */
export const SWITCHES: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, "");

/** A file's text with no byte-order mark and one kind of line end. */
export const plainLines = (text: string): string => withoutBom(text).replace(/\r\n?/g, "\n");

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** At most `length` characters, with an ellipsis where it was cut. */
export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The same, on one line. */
export function clip(text: string, length = 60): string {
  return truncate(oneLine(text), length);
}

/** For messages and prompts: cut short, and with quotes and control characters escaped. */
export function quoted(text: string, longest = 80): string {
  return JSON.stringify(truncate(text, longest));
}

const MOST_LISTED = 5;

export function listed(items: string[]): string {
  const more = items.length > MOST_LISTED ? `, and ${items.length - MOST_LISTED} more` : "";
  return `${items.slice(0, MOST_LISTED).join(", ")}${more}`;
}

export function quotedList(items: string[]): string {
  return listed(items.map((item) => `"${clip(item)}"`));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
