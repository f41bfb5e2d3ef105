import { tidy } from "../dom.js";
import { shownValue } from "../fields.js";
import { isField } from "./roles.js";
import { type DomNode, isDomNode, textOf } from "./tree.js";

const STRESS = /^(b|strong|i|em|u|mark)$/;
const HIGHLIGHT = /highlight|match|\bhl\b/i;
const MOST_PIECES = 400;

const rawOf = (part: DomNode | Text | undefined): string => (!part ? "" : isDomNode(part) ? textOf(part) : part.data);
const isStressed = ({ tag, classes }: DomNode): boolean => STRESS.test(tag) || HIGHLIGHT.test(classes);

/** One text that a script has cut in two, to mark a part: the cut is inside a word, or the space has stayed in a half. */
function isOneRun(first: DomNode, second: DomNode): boolean {
  if (first.element.nextSibling !== second.element || [first, second].some(({ block, role }) => block || role))
    return false;
  const cut = `${first.element.textContent.slice(-2)}\0${second.element.textContent.slice(0, 2)}`;
  if (!/\p{L}(\0\p{Ll}|\0 \p{L}| \0\p{L})/u.test(cut)) return false;
  const styles = [first, second].map(({ element }) => getComputedStyle(element));
  return styles.every(({ fontSize, marginInline }) => fontSize === styles[0]?.fontSize && marginInline === "0px");
}

/** Whether an inline element is set apart from the bare text beside it, and is not a part of the same words. */
function standsApart(node: DomNode, beside: DomNode | Text | undefined, side: "before" | "after"): boolean {
  if (node.block || node.role || node.tag === "a") return true;
  if (beside && isDomNode(beside)) {
    const [first, second] = side === "before" ? [beside, node] : [node, beside];
    return !(isStressed(first) && isStressed(second)) && !isOneRun(first, second);
  }
  // A search marks the words that it found, whereas a badge follows a name that is whole.
  if (side === "before") return !isStressed(node) || !/[\p{L}\p{N}]\s*$/u.test(rawOf(beside));
  return !/^\s*[\p{L}\p{N}]/u.test(rawOf(beside));
}

function textWithBreaks(node: DomNode): string {
  if (isField(node)) return node.role === "textbox" || node.role === "select" ? shownValue(node.element) : "";
  const parts = node.children.filter((part) => (isDomNode(part) ? part.hiddenBy === node.hiddenBy : true));
  const near = (at: number, step: number): DomNode | Text | undefined =>
    rawOf(parts[at + step]).trim() === "" ? parts[at + step * 2] : parts[at + step];
  return parts
    .map((part, at) => {
      if (!isDomNode(part)) return part.data.replace(/\s+/g, " ");
      const [opens, closes] = [standsApart(part, near(at, -1), "before"), standsApart(part, near(at, 1), "after")];
      return `${opens ? "\n" : ""}${textWithBreaks(part)}${closes ? "\n" : ""}`;
    })
    .join("");
}

/** The cells, labels and runs of text in a part of the page, in order. */
export function piecesOf(node: DomNode): string[] {
  return textWithBreaks(node).split("\n").map(tidy).filter(Boolean).slice(0, MOST_PIECES);
}
