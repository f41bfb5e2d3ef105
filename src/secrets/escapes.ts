/** A stretch of a text, by offsets. */
export type Span = [start: number, end: number];

interface Escaping {
  marker: string;
  pattern: RegExp;
  /** The character that one escape stands for. */
  decode(escaped: string): string;
}

const BACKSLASHED: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
/** A URL inside JSON inside a form is as deep as real pages go. */
const MOST_LAYERS = 3;

const ESCAPINGS: Escaping[] = [
  {
    marker: "%",
    // One UTF-8 sequence, or else one byte of a Latin-1 form.
    pattern: /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](%[89ab][\da-f]){2}|%f[0-4](%[89ab][\da-f]){3}|%[\da-f]{2}/gi,
    decode: (escaped) =>
      Buffer.from(escaped.replaceAll("%", ""), "hex").toString(escaped.length > 3 ? "utf8" : "latin1"),
  },
  {
    marker: "\\",
    pattern: /\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|["'\\/nrtbf])/g,
    decode: (escaped) =>
      escaped.length > 2
        ? String.fromCharCode(Number.parseInt(escaped.slice(2), 16))
        : (BACKSLASHED[escaped.charAt(1)] ?? escaped.charAt(1)),
  },
  {
    marker: "&",
    pattern: new RegExp(`&(#\\d{1,6}|#[xX][\\da-fA-F]{1,5}|${Object.keys(ENTITIES).join("|")});`, "g"),
    decode: (escaped) => ENTITIES[escaped.slice(1, -1)] ?? String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`)),
  },
];

/**
 * What `find` finds in a text or under any layers of URL, JSON and HTML escapes, as spans of the text itself.
 * Decoding the text covers every way of encoding a secret, which no list of encoded forms could.
 */
export function findUnderEscapes(text: string, find: (text: string) => Span[], layers = MOST_LAYERS): Span[] {
  let spans = find(text);
  if (layers === 0) return spans;
  for (const escaping of ESCAPINGS) {
    if (!text.includes(escaping.marker)) continue;
    const decoded = text.replace(escaping.pattern, escaping.decode);
    const inner = decoded === text ? [] : findUnderEscapes(decoded, find, layers - 1);
    if (inner.length === 0) continue;
    const origin = originalOffsets(text, escaping);
    spans = spans.concat(inner.map(([start, end]): Span => [origin[start] ?? 0, origin[end] ?? text.length]));
  }
  return spans;
}

/** For each offset in the decoded text, where that character began in `text`. */
function originalOffsets(text: string, escaping: Escaping): number[] {
  const offsets: number[] = [];
  let next = 0;
  for (const match of text.matchAll(escaping.pattern)) {
    while (next < match.index) offsets.push(next++);
    for (let units = escaping.decode(match[0]).length; units > 0; units--) offsets.push(match.index);
    next += match[0].length;
  }
  while (next < text.length) offsets.push(next++);
  return offsets;
}
