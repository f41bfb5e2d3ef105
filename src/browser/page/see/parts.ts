import { classOf, markupWords } from "../dom.js";
import { runsOf } from "./passages.js";
import { isHeading } from "./regions.js";
import { type DomNode, type Run, textOf } from "./tree.js";

const NAMES_BY_TAG: Record<string, string> = { time: "date", address: "address", a: "link", button: "action" };
const MONEY = /\p{Sc}\s?\d|\d\s?(\p{Sc}|USD|EUR|GBP)/u;
const LABELLED = /^([\p{L} ]{2,30}):\s*(.+)$/u;
const UTILITY_CLASS = /\d|:|^(text|font|flex|grid|bg|is|has|col|d|m[trblxy]?|p[trblxy]?)(-|$)|^(muted|small|bold)$/;

function markedName(node: DomNode, card: DomNode): string | undefined {
  for (let at: DomNode | undefined = node; at && at !== card; at = at.parent) {
    const { element } = at;
    const marked = ["itemprop", "data-field", "data-label"].map((name) => element.getAttribute(name)).find(Boolean);
    const named = classOf(element)
      .split(/\s+/)
      .find((name) => name && !UTILITY_CLASS.test(name));
    if (marked || named) return markupWords(marked || named?.split("__").pop());
    if (isHeading(at)) return "title";
    if (at.parent && textOf(at.parent) !== textOf(at)) break;
  }
  return undefined;
}

/** A card's or a cell's parts by name: their own labels, else their markup, else the kind of thing that they are. */
export function partsOf(card: DomNode): Map<string, string> {
  const parts = new Map<string, string>();
  let term: string | undefined;
  const nameOf = ({ node, text }: Run): string =>
    markedName(node, card) ??
    (MONEY.test(text) ? "price" : parts.size === 0 ? "title" : (NAMES_BY_TAG[node.tag] ?? "text"));
  for (const run of runsOf(card)) {
    if (!term && (run.node.tag === "dt" || run.text.endsWith(":"))) {
      term = run.text.replace(/\s*:$/, "");
      continue;
    }
    const [, label, value = run.text] = (!term && parts.size > 0 && LABELLED.exec(run.text)) || [];
    const name = term ?? label ?? nameOf(run);
    let unique = name;
    for (let count = 2; parts.has(unique); count++) unique = `${name} ${count}`;
    parts.set(unique, value);
    term = undefined;
  }
  return parts;
}
