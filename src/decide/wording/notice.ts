import { QUOTATION, words } from "../../language/index.js";
import { MASK } from "../../secrets/index.js";
import { withFactsNamed } from "./spelling.js";

const LONGEST = 100;
const LISTED = /(\S+, ){2,}\S+/g;
const NAMED = /\$\{[^}]*\}/g;

/** A page's text as a check would ask for it: its first sentence, with facts by name, and no longer than a line. */
export function textToCheck(text: string, facts: Record<string, string>): string {
  const [sentence = ""] = text.replaceAll("${", "$ {").split(/(?<=\p{L}{2}[.!?])\s+(?=\p{Lu})|\n/u);
  const named = withFactsNamed(sentence, facts);
  const shown = named.length > LONGEST ? named.slice(0, LONGEST).replace(/\s\S*$/, "") : named;
  return shown
    .split(MASK)
    .reduce((longest, part) => (part.length > longest.length ? part : longest))
    .trim()
    .replace(/[.!]$/, "");
}

/** The longest part of a notice that another run would show too: no number, time, list or quoted name that is not a fact. */
export function lastingPart(notice: string, facts: Record<string, string>): string | undefined {
  const cutAtQuotes = textToCheck(notice.replace(/\s\(.*/s, ""), facts).replace(
    new RegExp(QUOTATION, "gu"),
    (quoted) => (/^.\$\{[^}]*\}.$/.test(quoted) ? quoted : "\n"),
  );
  const parts = cutAtQuotes
    .replace(LISTED, "\n")
    .split(" ")
    .map((word) => (/\d/.test(word.replace(NAMED, "")) ? "\n" : word))
    .join(" ")
    .split("\n")
    .map((part) => part.replace(/^[^\p{L}$"“'‘]+|[\s.,:;!(×-]+$/gu, ""));
  const size = (part: string): number => words(part.replace(NAMED, "")).join("").length;
  return parts.filter((part) => size(part) > 3).sort((a, b) => size(b) - size(a))[0];
}
