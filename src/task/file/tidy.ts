import { quoted, SWITCHES, snakeCase } from "../../util/index.js";
import { refuse, type Written, type WrittenText } from "./written.js";

/** Maps whose keys are the author's own words. All other keys belong to the language. */
const AUTHORS_KEYS = new Set(["facts", "secrets", "enter", "fields", "with"]);
const LIST_KEYS = new Set(["allow", "fields"]);
/** Bytes matter here, so accents are not recomposed. */
const VERBATIM_KEYS = new Set(["file", "use", "selector"]);

/** `1,000` is a thousand, as the defaults are written; `1,5` is one and a half. */
function toNumber(text: string): unknown {
  const digits = text.replace(/[,_ ](?=\d{3}\b)/g, "").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(digits) ? Number(digits) : text;
}

/** The few keys of the language whose value is not text. */
const CONVERSIONS = new Map<string, (text: string) => unknown>([
  ...["timeout_seconds", "max", "actions", "decisions", "rescues", "seconds", "width", "height"].map(
    (key) => [key, toNumber] as const,
  ),
  ["optional", (text) => SWITCHES[text.toLowerCase()] ?? text],
  ["payment", (text) => text.toLowerCase()],
]);

/** Evens out what does not change the meaning: the spelling of the language's keys, composed accents, a list of one. */
export function tidy(node: Written, key = "", inSecrets = false): Written {
  if ("items" in node) return { ...node, items: node.items.map((item) => tidy(item, "", inSecrets)) };
  if ("text" in node) {
    const text = tidyText(node, key, inSecrets);
    return LIST_KEYS.has(key) && text.text !== null ? { where: node.where, items: [text] } : text;
  }
  const authors = AUTHORS_KEYS.has(key);
  const entries = new Map<string, Written>();
  for (const [written, value] of node.entries) {
    const name = authors ? written.trim().normalize("NFC") : snakeCase(written);
    if (entries.has(name)) refuse(value.where, `${quoted(written)} is given twice.`, "Keep one of them.");
    entries.set(name, {
      ...tidy(value, authors ? "" : name, inSecrets || key === "secrets" || key === "http_auth"),
      key: written,
    });
  }
  return { ...node, entries };
}

function tidyText(node: WrittenText, key: string, inSecrets: boolean): WrittenText {
  if (node.cut !== undefined && !CONVERSIONS.has(key)) {
    refuse(
      node.where,
      "YAML reads # as the start of a comment, so the rest of this line would be lost.",
      'Put the whole text in quotes, as in "open issue #2". For a comment, put two spaces before the # and one after it.',
    );
  }
  return inSecrets || VERBATIM_KEYS.has(key) ? node : { ...node, text: node.text?.normalize("NFC") ?? null };
}

/** A tidy tree as data for the schemas. A key of the language with no value counts as absent. */
export function plain(node: Written, key = ""): unknown {
  if ("items" in node) return node.items.map((item) => plain(item));
  if ("text" in node) return node.text === null ? null : (CONVERSIONS.get(key)?.(node.text.trim()) ?? node.text);
  const authors = AUTHORS_KEYS.has(key);
  const entries = [...node.entries].map(([name, value]) => [name, plain(value, authors ? "" : name)] as const);
  return Object.fromEntries(entries.map(([name, value]) => [name, authors ? value : (value ?? undefined)]));
}
