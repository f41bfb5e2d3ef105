import { isField } from "./roles.js";
import {
  childNodesOf,
  type DomNode,
  findAbove,
  findWithin,
  isDomNode,
  nextTo,
  type Run,
  siblingsUnder,
  textOf,
} from "./tree.js";

// A value that is left empty draws nothing, so only the markup shows that the next text is not it.

const PICTURES = /^(img|svg|canvas|video|iframe|object|progress|meter|input|i)$/;

/** It has no text, and nothing that stands for any, as an icon or a field does. */
export function isBlank(node: DomNode): boolean {
  const shows = (inner: DomNode): boolean =>
    PICTURES.test(inner.tag) ||
    inner.role !== undefined ||
    inner.ariaRole === "img" ||
    /icon|spin|skeleton|load/i.test(inner.classes) ||
    (!inner.bare &&
      !/^(none|normal|"")$/.test(getComputedStyle(inner.element, "::before").content) &&
      inner.tag !== "td");
  return textOf(node) === "" && node.tag !== "br" && !shows(node) && !findWithin(node, shows);
}

const builtAlike = (one: DomNode | undefined, other: DomNode | undefined): boolean =>
  one !== undefined && one.tag === other?.tag && one.classes.split(" ")[0] === other.classes.split(" ")[0];

/** A node, and those around it that say no more than it does. */
function wrapperOf(node: DomNode, text: string): DomNode[] {
  const chain = [node];
  for (let at = node.parent; at && textOf(at) === text && chain.length < 4; at = at.parent) chain.push(at);
  return chain;
}

/** Another label and value are built as these two are, in the same holder or in the one beside it. */
function hasFilledTwin(label: DomNode, value: DomNode): boolean {
  const holder = label.parent as DomNode;
  const holders = [-2, -1, 1, 2].flatMap((step) => nextTo(holder, step) ?? []).filter((one) => builtAlike(one, holder));
  const { nodes, places } = siblingsUnder(holder);
  const place = places.get(label) ?? 0;
  // In a flat run of like blocks, only the count tells labels from values.
  const isFlat = builtAlike(label, value) && nodes.length > 2;
  if (isFlat && !/grid|flex/.test(getComputedStyle(holder.element).display)) return false;
  const twins = [nextTo(label, 2), nextTo(label, -2), ...holders.map((one) => childNodesOf(one)[place])];
  return twins.some((twin) => {
    const filled = twin && nextTo(twin, 1);
    return twin !== label && builtAlike(twin, label) && builtAlike(filled, value) && textOf(filled as DomNode) !== "";
  });
}

const blockOf = (node: DomNode): DomNode => (node.block ? node : (findAbove(node, ({ block }) => block) ?? node));

const endsInColon = ({ text }: Run): boolean => /[:：]$/.test(text);

/** An element that is there to hold the label's value, and holds nothing. */
function blankHolder(label: Run, next: Run | undefined): DomNode | undefined {
  if (textOf(label.node) !== label.text) return undefined;
  const last = label.node.children.findLast((child) => isDomNode(child) || child.data.trim());
  if (endsInColon(label) && last && isDomNode(last) && !last.block && isBlank(last)) return last;
  for (const wrapper of wrapperOf(label.node, label.text)) {
    const { parent } = wrapper;
    const value = nextTo(wrapper, 1);
    if (!parent || !value || !isBlank(value)) continue;
    if (wrapper.tag === "dt" && value.tag === "dd") return nextTo(value, 1)?.tag === "dd" ? undefined : value;
    // The value may be bare text that follows the empty element.
    if (next?.node === parent && !next.text.includes(":")) continue;
    if ((endsInColon(label) && textOf(parent) === label.text) || hasFilledTwin(wrapper, value)) return value;
  }
  return undefined;
}

/** One of several lines like "Fax: 123" ends at its colon. Before an unlabelled line, it may be that line's label. */
function endsEarly(label: Run, previous: Run | undefined, next: Run | undefined): boolean {
  const block = blockOf(label.node);
  const isPeer = ({ node }: Run): boolean =>
    blockOf(node) === block || (blockOf(node).parent === block.parent && builtAlike(blockOf(node), block));
  const isLabelled = (other: Run | undefined): boolean =>
    other !== undefined &&
    isPeer(other) &&
    /^[^:：]+(：|:(\s|$))/.test(blockOf(other.node) === block ? other.text : textOf(blockOf(other.node)));
  const isLast = !(next && isPeer(next)) && !nextTo(block, 1);
  if (!isLabelled(next) && !(isLast && isLabelled(previous))) return false;
  const isPicture = (inner: DomNode): boolean => textOf(inner) === "" && inner.tag !== "br" && !isBlank(inner);
  const after = nextTo(block, 1);
  return !findWithin(block, (inner) => isField(inner) || isPicture(inner)) && !(after && isPicture(after));
}

/** Where the value of a label would stand, if the label has been left without one. */
export function blankAfter(label: Run, previous: Run | undefined, next: Run | undefined): DomNode | undefined {
  return blankHolder(label, next) ?? (endsInColon(label) && endsEarly(label, previous, next) ? label.node : undefined);
}
