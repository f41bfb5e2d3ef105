/** Letters that carry their accent in the glyph, so that decomposing them does not remove it. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const MARKED_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** Text for comparing: case, accents, curly quotes, dashes and spacing evened out. */
export function fold(text: string): string {
  const plain = /[^ -~\t\r\n]/.test(text) ? foldBeyondAscii(text) : text.toLowerCase();
  return plain.replace(/\s+/g, " ").trim();
}

/** Only Latin-style accents go: the marks of kana and of Indic scripts tell words apart. */
function foldBeyondAscii(text: string): string {
  return text
    .replace(/[‘’‚‛′´ʼ]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(MARKED_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

/** A key as the schemas spell it: `Wait For`, `wait-for` and `waitFor` all give `wait_for`. */
export function snakeCase(key: string): string {
  return key
    .trim()
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[\s_-]+/g, "_")
    .toLowerCase();
}

/** For messages and prompts: cut short, and with quotes and control characters escaped. */
export function quoted(text: string, longest = 80): string {
  return JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);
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

/** The known word that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = fold(word);
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const distance = editDistance(typed, fold(candidate));
    if (distance > limit) continue;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}

/** Swapping two neighbours counts as one edit, since it is the commonest slip. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? older[j - 2] : undefined;
      const replace = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min(replace, (above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, (swapped ?? Infinity) + 1));
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}
