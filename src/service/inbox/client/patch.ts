import { type Tag, writtenAttributes } from "../views/markup.js";

/** The reader opens a `details`, the tap guard rests a button, and a scroller marks where it is cut off. */
const SET_ELSEWHERE = ["open", "aria-disabled", "data-more"];

const drawnFrom = new WeakMap<Node, Tag>();

/** Brings an element's children in line with a tree. Nodes are kept where they can be, and so are focus and typing. */
export function patch(parent: Element, children: Tag["children"]): void {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const at = spare.findIndex((node) => fits(node, child));
    return at < 0 ? create(parent, child) : (spare.splice(at, 1)[0] as ChildNode);
  });
  for (const node of spare) node.remove();
  for (const [at, node] of nodes.entries()) {
    update(node, children[at] ?? "");
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
}

/** Adding the same listener again does nothing, so this one serves every drawing. */
function dispatch(event: Event): void {
  const handler = drawnFrom.get(event.currentTarget as Node)?.attributes[`on${event.type}`];
  if (typeof handler === "function") handler(event);
}

function fits(node: Node, child: Tag | string): boolean {
  const was = drawnFrom.get(node);
  if (typeof child === "string") return node instanceof Text;
  return (
    was?.name === child.name &&
    was.attributes.key === child.attributes.key &&
    was.attributes.class === child.attributes.class
  );
}

function create(parent: Element, child: Tag | string): ChildNode {
  if (typeof child === "string") return new Text();
  return document.createElementNS(String(child.attributes.xmlns ?? parent.namespaceURI), child.name);
}

function update(node: ChildNode, child: Tag | string): void {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = node as Element;
  const attributes = new Map(writtenAttributes(child));
  for (const name of element.getAttributeNames())
    if (!attributes.has(name) && !SET_ELSEWHERE.includes(name)) element.removeAttribute(name);
  for (const [name, value] of attributes) {
    // The page's policy forbids style attributes, and allows this.
    if (name === "style") (element as HTMLElement).style.cssText = value;
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  for (const [name, value] of Object.entries(child.attributes))
    if (typeof value === "function") element.addEventListener(name.slice("on".length), dispatch);
  drawnFrom.set(element, child);
  patch(element, child.children);
}
