/** Letters that carry their accent in the glyph, so that decomposing them does not remove it. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const MARKED_LETTER = /[ßæœøłđıς]/g;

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
/** The joints of `sendEmail` and `HTTPServer`, but not the plural of `URLs`. */
const CASE_JOINTS = /(\p{Ll}(?=\p{Lu})|\p{Lu}(?=\p{Lu}(?!s\b)\p{Ll}))/gu;

/** A programmer's name as a phrase: `GMAIL_sendEmail` gives `GMAIL send Email`. */
export function splitIdentifier(name: string): string {
  return name
    .replace(CASE_JOINTS, "$1 ")
    .replace(/[\s_./:-]+/g, " ")
    .trim();
}
