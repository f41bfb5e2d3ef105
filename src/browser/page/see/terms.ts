import type { Control, Term } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { tidy } from "../dom.js";
import { isTag } from "../nodes.js";
import { regionOf } from "./regions.js";
import { isField } from "./roles.js";
import { isHeaderRow, isTableRow } from "./rows.js";
import { type DomNode, findWithin, isDomNode, lineOf, type Tree, textOf, textWithout } from "./tree.js";

// The terms around a control and what each names, such as "To" and its chips. Node knows which of the words matter.

type Part = DomNode | Text;

const LONGEST_NAME = 40;
const LONGEST_TEXT = 10_000;
const LONGEST_LINE = 200;
/** Only so many nodes are looked at, the nearest first. */
const REACH = 3000;
const ADDRESS_MARKS = ["email", "data-email", "data-value", "title"];

const isAside = (node: DomNode): boolean =>
  isField(node) || node.struck || regionOf(node).startsWith("menu") || node.tag === "label";
/** A chip may show a name, and keep the address in its markup. */
const addressOf = ({ bare, element }: DomNode): string | undefined =>
  (bare ? [] : ADDRESS_MARKS).map((name) => element.getAttribute(name) ?? "").find((text) => /^\S+@\S+$/.test(text));
const isChip = (node: DomNode): boolean =>
  /chip|tag|token|pill/i.test(node.classes) || /^\S+@\S+( ?\S)?$/.test(textOf(node)) || addressOf(node) !== undefined;
/** A chip may be a button itself, and holds another that removes it. */
const isCommand = (node: DomNode): boolean =>
  node.role === "button" && (!isChip(node) || /remove|close|delete/i.test(node.classes));
const kindOf = (part: Part): string => (isDomNode(part) ? `${part.tag}.${part.classes.split(" ")[0]}` : "");
const wordsOf = (part: Part): string => (isDomNode(part) ? textOf(part) : tidy(part.data));

/** The text of a value. Elements side by side with no words between them are several, as chips are. */
function valueIn(parts: Part[]): string {
  const shown = parts.filter((part) => wordsOf(part) && !(isDomNode(part) && (isAside(part) || isCommand(part))));
  const textIn = (part: Part): string => {
    if (!isDomNode(part)) return part.data.replace(/[×✕✖]\s*$/, "");
    const [text, address] = [part.hiddenBy ? "" : valueIn(part.children), addressOf(part)];
    return text && address && !text.includes(address) ? `${text} <${address}>` : text;
  };
  const texts = shown.map(textIn).filter((text) => text.trim());
  const areChips = shown.every(isDomNode) && texts.every((text) => /\p{L}{2}/u.test(text));
  return tidy(texts.join(areChips && new Set(shown.map(kindOf)).size === 1 ? ", " : " ").replace(/ +(?=[,;])/g, ""));
}

/** What follows a term: the rest of its line, or the next block and the others of that kind. */
function following(term: Part, rest: Part[]): Part[] {
  const [next] = rest;
  if (next && isDomNode(next) && next.block && next.tag !== "br") {
    const isList = kindOf(next) !== kindOf(term) && (next.classes !== "" || next.tag === "dd");
    const end = rest.findIndex((part) => part !== next && !(isList && kindOf(part) === kindOf(next)));
    return end < 0 ? rest : rest.slice(0, end);
  }
  const line = next && isDomNode(next) && next.tag === "br" ? rest.slice(1) : rest;
  const end = line.findIndex(
    (part) => isDomNode(part) && (part.block || part.tag === "label" || isField(part) || textOf(part).endsWith(":")),
  );
  return end < 0 ? line : line.slice(0, end);
}

function termsIn(node: DomNode): Omit<Term, "distance">[] {
  const parts = node.children.filter((part) => (isDomNode(part) ? !part.hiddenBy : tidy(part.data)));
  const terms = parts.flatMap((part, at): Omit<Term, "distance">[] => {
    const words = wordsOf(part);
    const [, name, text] = (!isDomNode(part) && /^([^:：\d]{1,40})[:：]\s*(.+)/.exec(words)) || [];
    if (name) return [{ name: name.trim(), text: tidy(`${text} ${valueIn(following(part, parts.slice(at + 1)))}`) }];
    const isTerm = words.length <= LONGEST_NAME && /^[^\d@]*\p{L}[^\d@]*$/u.test(words);
    if (!isTerm || (isDomNode(part) && findWithin(part, isField))) return [];
    const after = parts.slice(at + 1, at + 1 + REACH).filter((one) => !isDomNode(one) || one.tag !== "svg");
    return [{ name: words.replace(/\s*[:：*]+$/, ""), text: valueIn(following(part, after)) }];
  });
  const hasOwnWords = parts.some((part) => !isDomNode(part));
  const line = hasOwnWords && textOf(node).length <= LONGEST_LINE ? textWithout(node, isCommand) : "";
  const spoken = node.role || node.bare ? null : node.element.getAttribute("aria-label");
  return [
    ...terms,
    { name: "", text: /[\d@]/.test(line) && node.role !== "option" ? line : "" },
    { name: spoken ?? "", text: spoken && textOf(node).length <= LONGEST_LINE ? valueIn(node.children) : "" },
  ];
}

/** Inputs and lists that hold what a widget shows as chips. They are not drawn, and so are not in the tree. */
function hiddenIn(part: DomNode, element: Element, { byElement }: Tree): Term[] {
  const form = (element as HTMLButtonElement).form ?? undefined;
  const fields = [...part.element.querySelectorAll<HTMLInputElement>("input, select, textarea")];
  return fields.flatMap((field) => {
    const isDrawn = byElement.get(field)?.role !== undefined;
    if (isDrawn || field.disabled || /password|radio|checkbox/.test(field.type) || (form && field.form !== form))
      return [];
    const chosen = isTag(field, "select") && Array.from(field.selectedOptions, ({ label }) => label);
    return {
      name: field.name || tidy(field.labels?.[0]?.textContent ?? field.ariaLabel ?? field.id),
      text: chosen ? chosen.join(", ") : field.value,
      distance: 0,
      hidden: true,
    };
  });
}

/** `part` is the control's form, row or the like. The site's menus, other dialogs, and all that lies outside a row are passed over. */
export function termsAround(
  node: DomNode,
  { part, isRow }: { part: DomNode; isRow: boolean },
  tree: Tree,
  controls: Map<DomNode, Control>,
): Term[] {
  const line = lineOf(node);
  const terms = hiddenIn(part, node.element, tree);
  let left = REACH;
  const visit = (at: DomNode, place: Pick<Term, "distance" | "outside">, passed?: DomNode): void => {
    const isApart = /^(dialog|menu|navigation|header|footer)/.test(regionOf(at)) && regionOf(at) !== regionOf(node);
    if (at === passed || at.hiddenBy || at.struck || left-- < 0 || (isApart && !line.includes(at))) return;
    const control = controls.get(at);
    if (control && isField(at)) {
      const chips = valueIn((at.parent?.children ?? []).filter((one) => isDomNode(one) && isChip(one)));
      for (const text of [chips, control.whole ?? control.value ?? ""])
        terms.push({ name: control.label, text, ...place });
    } else if (!isTableRow(at) || !isHeaderRow(at)) {
      for (const term of termsIn(at)) terms.push({ ...term, ...place });
      for (const child of at.children) if (isDomNode(child)) visit(child, place, passed);
    }
  };
  for (const [distance, outer] of (isRow ? line.slice(0, line.indexOf(part) + 1) : line).entries())
    visit(outer, { distance, outside: distance > line.indexOf(part) && line.includes(part) }, line[distance - 1]);
  return terms.filter(({ text }) => text).map((term) => ({ ...term, text: truncate(term.text, LONGEST_TEXT) }));
}
