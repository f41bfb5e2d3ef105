import type { Role } from "../../../page/index.js";
import { observe } from "../changes.js";
import { classOf, tidy } from "../dom.js";
import { shadowOf } from "../hooks.js";
import { mayBeRevealed } from "./reveal.js";

/** An element as it is drawn: shadow roots and slots flattened, and what cannot be seen left out. */
export interface DomNode {
  element: Element;
  tag: string;
  /** It has no attributes, so there is no need to ask the browser about any. */
  bare: boolean;
  ariaRole: string;
  classes: string;
  parent: DomNode | undefined;
  children: (DomNode | Text)[];
  block: boolean;
  /** The pointer cursor starts here. */
  pointer: boolean;
  /** The outermost element that hides it, when hovering or opening a menu might show it. */
  hiddenBy: Element | undefined;
  /** Transparent: it can be pressed, but not read. */
  faded: boolean;
  /** A line is drawn through it. */
  struck: boolean;
  /** An old price, which is no part of the text around it. */
  replaced: boolean;
  role: Role | undefined;
  text: string | undefined;
  /** What `perNode` has worked out about it. */
  known: unknown[];
}

export interface Tree {
  root: DomNode;
  /** In document order. */
  nodes: DomNode[];
  byElement: Map<Element, DomNode>;
}

const SKIPPED = new Set(["script", "style", "noscript", "template", "head", "link", "meta", "datalist", "title"]);
const LEAVES = new Set(["select", "textarea", "iframe", "video", "audio", "object"]);
const OFF_SCREEN_PX = -900;
const { ELEMENT_NODE, TEXT_NODE } = Node;
const PLAIN_TO_SEE = { opacityProperty: true, visibilityProperty: true };

export function isDomNode(child: DomNode | Text): child is DomNode {
  return (child as DomNode).tag !== undefined;
}

function drawnChildren(element: Element, tag: string): Iterable<Node> {
  const shadow = shadowOf(element);
  if (shadow) observe(shadow);
  const slotted = tag === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  if (slotted.length > 0) return slotted;
  const children: Node[] = [];
  for (let child = (shadow ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** A drawer that has slid away. No scrolling brings a fixed box back. */
function isOutsideWindow(element: Element): boolean {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && (right <= 0 || left >= innerWidth || bottom <= 0 || top >= innerHeight);
}

function isHidden(element: Element, style: CSSStyleDeclaration, display: string, faded: boolean): boolean {
  if (display === "none") return true;
  if (faded && style.pointerEvents === "none") return true;
  if (display === "inline" || display === "table-cell" || display === "table-row") return false;
  if (style.maxHeight === "0px" || (element.clientHeight === 0 && display !== "contents")) {
    if (style.overflowY !== "visible" && element.localName !== "body" && element.localName !== "html") return true;
  }
  const { position } = style;
  if (position === "static") return false;
  if (position === "fixed") return isOutsideWindow(element);
  const pushedAway = Number.parseFloat(style.left) < OFF_SCREEN_PX || Number.parseFloat(style.top) < OFF_SCREEN_PX;
  if (!pushedAway) return false;
  const rect = element.getBoundingClientRect();
  return rect.right <= 0 || rect.bottom <= 0;
}

/** Fields that pages hide and draw by other means, or hand a file to from a styled button. */
function isDrawnByProxy(element: Element, tag: string): boolean {
  return tag === "input" && /^(checkbox|radio|file)$/.test((element as HTMLInputElement).type);
}

/** Its text is the name of a picture, which an icon font draws in its place. */
export function isLigature(element: Element): boolean {
  const { localName, firstChild, lastChild } = element;
  if ((localName !== "i" && localName !== "span" && !localName.endsWith("icon")) || firstChild !== lastChild)
    return false;
  const isName = firstChild?.nodeType === TEXT_NODE && /^\s*[a-z][a-z\d_]+\s*$/.test((firstChild as Text).data);
  return isName && /^"?[^,]*\b(icons?|symbols)\b/i.test(getComputedStyle(element).fontFamily);
}

/** A stretch of text that reads as one piece, and the node that holds it. */
export interface Run {
  node: DomNode;
  text: string;
}

type Drawing = Pick<DomNode, "block" | "pointer" | "hiddenBy" | "faded" | "struck">;

function seen(element: Element, tag: string, parent: DomNode | undefined, drawing: Drawing): DomNode {
  const bare = !element.hasAttributes();
  return {
    element,
    tag,
    bare,
    ariaRole: bare ? "" : (element.getAttribute("role") ?? ""),
    classes: bare ? "" : classOf(element),
    parent,
    children: [],
    block: drawing.block,
    pointer: drawing.pointer,
    hiddenBy: drawing.hiddenBy,
    faded: drawing.faded,
    struck: drawing.struck,
    replaced: false,
    role: undefined,
    text: undefined,
    known: [],
  };
}

export function buildTree(): Tree {
  const nodes: DomNode[] = [];
  const byElement = new Map<Element, DomNode>();

  function visit(element: Element, parent: DomNode | undefined, cursor: string, shut: boolean): DomNode | undefined {
    const tag = element.localName;
    if (SKIPPED.has(tag)) return undefined;
    const style = getComputedStyle(element);
    const { display, cursor: ownCursor } = style;
    const plainToSee = element.checkVisibility(PLAIN_TO_SEE);
    const faded = parent?.faded || (!plainToSee && style.opacity === "0");
    const invisible = !plainToSee && style.visibility !== "visible";
    let hiddenBy = parent?.hiddenBy;
    if (!hiddenBy && (shut || invisible || isHidden(element, style, display, faded)) && !isDrawnByProxy(element, tag)) {
      if (!mayBeRevealed(element) && !(invisible && hasVisibleChild(element))) return undefined;
      if (!(invisible && hasVisibleChild(element))) hiddenBy = element;
    } else if (hiddenBy && display === "none" && !isDrawnByProxy(element, tag) && !mayBeRevealed(element)) {
      return undefined;
    }
    const block = !display.startsWith("inline") && display !== "contents" ? true : tag === "br";
    const pointer = ownCursor !== cursor && /^(pointer|grab|move)$/.test(ownCursor);
    const struck = parent?.struck || tag === "del" || style.textDecorationLine.includes("line-through");
    const node = seen(element, tag, parent, { block, pointer, hiddenBy, faded, struck });
    nodes.push(node);
    byElement.set(element, node);
    if (LEAVES.has(tag) || (!node.bare && isLigature(element))) return node;
    const closed = tag === "details" && !(element as HTMLDetailsElement).open;
    for (const child of drawnChildren(element, tag)) {
      const { nodeType } = child;
      if (nodeType === TEXT_NODE) {
        if (!closed && (!invisible || hiddenBy)) node.children.push(child as Text);
      } else if (nodeType === ELEMENT_NODE) {
        const inner = visit(child as Element, node, ownCursor, closed && (child as Element).localName !== "summary");
        if (inner) node.children.push(inner);
      }
    }
    return node;
  }

  const top = document.documentElement ?? document.createElement("html");
  const blank = { block: true, pointer: false, hiddenBy: undefined, faded: false, struck: false };
  return { root: visit(top, undefined, "", false) ?? seen(top, "html", undefined, blank), nodes, byElement };
}

/** Whether two trees of an unchanged document are drawn alike. Styles can switch with no change to the markup. */
export function drawnAlike(one: Tree, other: Tree): boolean {
  const same = (node: DomNode, twin: DomNode | undefined): boolean =>
    node.element === twin?.element &&
    node.block === twin.block &&
    node.hiddenBy === twin.hiddenBy &&
    node.faded === twin.faded &&
    node.struck === twin.struck &&
    node.role === twin.role &&
    node.children.length === twin.children.length;
  return one.nodes.length === other.nodes.length && one.nodes.every((node, at) => same(node, other.nodes[at]));
}

/** Unlike `display`, `visibility` can be switched back on further down. */
function hasVisibleChild(element: Element): boolean {
  return [...element.children].some((child) => child.checkVisibility({ visibilityProperty: true }));
}

/** The node's text, without the parts for which `skip` is true or that are hidden inside it. */
export function textWithout(node: DomNode, skip: (inner: DomNode) => boolean): string {
  return tidy(gather(node, skip));
}

function gather(node: DomNode, skip: (inner: DomNode) => boolean): string {
  let text = "";
  for (const child of node.children) {
    if (!isDomNode(child)) text += child.data;
    else if (child.hiddenBy !== node.hiddenBy || child.replaced || skip(child)) text += " ";
    else text += child.block || child.tag === "button" ? ` ${gather(child, skip)} ` : gather(child, skip);
  }
  return text;
}

export function textOf(node: DomNode): string {
  node.text ??= textWithout(node, () => false);
  return node.text;
}

/** Changes the tree and leaves the document alone. A range can only select a node that has a parent. */
export function rewriteText(holder: DomNode, text: Text, data: string): void {
  holder.children[holder.children.indexOf(text)] = new DocumentFragment().appendChild(new Text(data));
}

export function childNodesOf(node: DomNode): DomNode[] {
  return node.children.filter(isDomNode);
}

export function findWithin(node: DomNode, test: (inner: DomNode) => boolean): DomNode | undefined {
  for (const child of node.children) {
    if (!isDomNode(child)) continue;
    const found = test(child) ? child : findWithin(child, test);
    if (found) return found;
  }
  return undefined;
}

export function findAbove(node: DomNode, test: (outer: DomNode) => boolean, levels = Infinity): DomNode | undefined {
  let left = levels;
  for (let at = node.parent; at && left-- > 0; at = at.parent) if (test(at)) return at;
  return undefined;
}

let slots = 0;

/** Works a value out once for each node of a tree. A WeakMap for each would take a sixth of a look's time. */
export function perNode<Value>(compute: (node: DomNode) => Value): (node: DomNode) => Value {
  const slot = slots++;
  return (node) => {
    if (node.known[slot] === undefined) node.known[slot] = compute(node) ?? null;
    return (node.known[slot] ?? undefined) as Value;
  };
}

/** A node and those above it, the nearest first. */
export const lineOf: (node: DomNode) => DomNode[] = perNode((node) =>
  node.parent ? [node, ...lineOf(node.parent)] : [node],
);

export const holds = (outer: DomNode, inner: DomNode): boolean => lineOf(inner).includes(outer);

export const siblingsUnder = perNode((parent) => {
  const nodes = childNodesOf(parent);
  return { nodes, places: new Map(nodes.map((node, at) => [node, at])) };
});

/** The sibling that is `step` places further on. */
export function nextTo(node: DomNode, step: number): DomNode | undefined {
  const siblings = node.parent && siblingsUnder(node.parent);
  return siblings?.nodes[(siblings.places.get(node) ?? 0) + step];
}
