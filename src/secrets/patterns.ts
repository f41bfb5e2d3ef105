import { escapeRegExp } from "../util/index.js";

/** Below this length a secret is matched only as a whole word or number, or `123` would eat into every price. */
const SHORT = 6;
/** Below this length, letters or digits alone may well be an ordinary word or number. */
const ORDINARY = 16;
const LEAST_TO_REGROUP = 4;
const LEAST_FOR_BASE64 = 8;
/** A long secret, such as a private key, is matched piece by piece to keep each pattern small. */
const PIECE = 64;
/** What pages put between groups. A form writes a space as +. */
const SEPARATOR = "[\\s+\\-\\u2010-\\u2015\\u200b]";
const SEPARATORS = new RegExp(SEPARATOR, "g");

interface SecretPattern {
  pattern: RegExp;
  /** It could also be an id, a status or some other word of Surefoot's own. */
  ordinary: boolean;
}

/** Patterns for a secret as it is, regrouped with spaces or dashes, and in Base64. */
export function patternsFor(secret: string): SecretPattern[] {
  const ordinary = secret.length < SHORT || (secret.length < ORDINARY && /^([\p{L}_ -]+|[\d -]+)$/u.test(secret));
  const forms = new Set([secret, secret.normalize("NFC"), secret.normalize("NFD")]);
  const sources = [...forms].flatMap(pieces).map(sourceFor);
  // A page may show a secret in capitals, but `Password` on a label is not the password `password`.
  const patterns = sources.map((source) => ({ pattern: new RegExp(source, ordinary ? "gu" : "giu"), ordinary }));
  const encoded = secret.length < LEAST_FOR_BASE64 ? [] : base64Cores(secret);
  return encoded.length === 0 ? patterns : [...patterns, { pattern: new RegExp(encoded.join("|"), "g"), ordinary }];
}

function pieces(secret: string): string[][] {
  const characters = [...secret];
  const count = Math.ceil(characters.length / PIECE);
  const size = Math.ceil(characters.length / count);
  return Array.from({ length: count }, (_, index) => characters.slice(index * size, (index + 1) * size));
}

function sourceFor(characters: string[]): string {
  const exact = bounded(escapeRegExp(characters.join("")).replaceAll(" ", "[ +]"), characters);
  const kept = [...characters.join("").replace(SEPARATORS, "")];
  if (kept.length < LEAST_TO_REGROUP) return exact;
  // V8 unrolls a repeat of up to three, and then takes twenty times as long to compile the pattern.
  return `${exact}|${bounded(kept.map(escapeRegExp).join(`${SEPARATOR}{0,4}`), kept)}`;
}

/** A short secret is not found as part of a longer word or number. */
function bounded(source: string, characters: string[]): string {
  if (characters.length >= SHORT) return source;
  const kindOf = (character: string): string | undefined =>
    /\d/.test(character) ? "\\d" : /[a-z]/i.test(character) ? "[a-zA-Z]" : undefined;
  const [first, last] = [kindOf(characters[0] ?? ""), kindOf(characters.at(-1) ?? "")];
  return `${first ? `(?<!${first})` : ""}${source}${last ? `(?!${last})` : ""}`;
}

/** The characters that depend on the secret alone, for each of the three places where it can start in a Base64 text. */
function base64Cores(secret: string): string[] {
  const bytes = Buffer.from(secret).subarray(0, 1024);
  return [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
    const core = encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
    return core.replace(/[+/]/g, (character) => (character === "+" ? "[+-]" : "[/_]"));
  });
}
