import { isField } from "./roles.js";
import { childNodesOf, type DomNode, findAbove, findWithin, isDomNode, textOf } from "./tree.js";

// A value that is left empty draws nothing, so only the markup shows that the next text is not it.

/** More than this many are a list, and looking along it for each one would take too long. */
const MOST_SIBLINGS = 200;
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

function nextTo(node: DomNode, step: number): DomNode | undefined {
  const siblings = node.parent ? childNodesOf(node.parent) : [];
  return siblings[siblings.indexOf(node) + step];
}

/** Another label and value are built as these two are, in the same holder or in the one beside it. */
function hasFilledTwin(label: DomNode, value: DomNode): boolean {
  const holder = label.parent as DomNode;
  const holders = holder.parent ? childNodesOf(holder.parent).filter((one) => builtAlike(one, holder)) : [];
  const place = childNodesOf(holder).indexOf(label);
  // In a flat run of like blocks, only the count tells labels from values.
  const isFlat = builtAlike(label, value) && childNodesOf(holder).length > 2;
  if (isFlat && !/grid|flex/.test(getComputedStyle(holder.element).display)) return false;
  const twins = [nextTo(label, 2), nextTo(label, -2), ...holders.map((one) => childNodesOf(one)[place])];
  return twins.some((twin) => {
    const filled = twin && nextTo(twin, 1);
    return twin !== label && builtAlike(twin, label) && builtAlike(filled, value) && textOf(filled as DomNode) !== "";
  });
}

const blockOf = (node: DomNode): DomNode => (node.block ? node : (findAbove(node, ({ block }) => block) ?? node));

interface Placed {
  node: DomNode;
  text: string;
}

/** Where the value of a label would stand, if the label has been left without one. */
export function blankAfter(label: Placed, previous: Placed | undefined, next: Placed | undefined): DomNode | undefined {
  const hasColon = /[:：]$/.test(label.text);
  const wrappers = textOf(label.node) === label.text ? wrapperOf(label.node, label.text) : [];
  const inside = label.node.children.findLast((child) => isDomNode(child) || child.data.trim());
  if (hasColon && inside && isDomNode(inside) && !inside.block && isBlank(inside) && wrappers.length > 0) return inside;
  for (const wrapper of wrappers) {
    if (wrapper.parent && wrapper.parent.children.length > MOST_SIBLINGS) continue;
    const value = nextTo(wrapper, 1);
    if (wrapper.tag === "dt" && value?.tag === "dd")
      return isBlank(value) && nextTo(value, 1)?.tag !== "dd" ? value : undefined;
    if (!value || !isBlank(value) || (next?.node === wrapper.parent && !next?.text.includes(":"))) continue;
    if ((hasColon && textOf(wrapper.parent as DomNode) === label.text) || hasFilledTwin(wrapper, value)) return value;
  }
  if (!hasColon) return undefined;
  const block = blockOf(label.node);
  const isPeer = (other: Placed | undefined): boolean => {
    const its = other && blockOf(other.node);
    return its !== undefined && (its === block || (its.parent === block.parent && builtAlike(its, block)));
  };
  const isLabelled = (other: Placed | undefined): boolean =>
    isPeer(other) &&
    /^[^:：]+(：|:(\s|$))/.test(other?.node === block ? other.text : textOf(blockOf((other as Placed).node)));
  const sharesLine = next !== undefined && blockOf(next.node) === block && !/[:：]/.test(next.text);
  const isAlone = !sharesLine && !findWithin(block.parent ?? block, (inner) => isField(inner) || inner.tag === "input");
  const isLast = !nextTo(block, 1) && !isPeer(next);
  const showsMore = findWithin(block, (inner) => textOf(inner) === "" && inner.tag !== "br" && !isBlank(inner));
  return isAlone && !showsMore && (isLabelled(next) || (isLast && isLabelled(previous))) ? label.node : undefined;
}
