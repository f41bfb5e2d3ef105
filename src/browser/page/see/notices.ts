import { truncate } from "../../../util/text.js";
import { isMarkedAsNotice } from "../notice-marks.js";
import { type DomNode, findAbove, perNode, type Tree, textOf } from "./tree.js";

const LONGEST_NOTICE = 300;
const MOST_NOTICES = 10;

const isCellOfWideRow = ({ tag, parent }: DomNode): boolean =>
  tag === "td" && parent?.tag === "tr" && parent.children.length > 4;

export const isNotice = perNode((node): boolean => {
  const { element } = node;
  if (node.role || node.hiddenBy || node.faded || node.children.length === 0) return false;
  if (node.bare && node.tag !== "output") return false;
  if (!isMarkedAsNotice(element)) return false;
  if (findAbove(node, isCellOfWideRow, 3)) return false;
  const text = textOf(node);
  return text !== "" && text.length <= LONGEST_NOTICE * 2 && !element.querySelector("input, select, textarea");
});

export function listNotices({ nodes }: Tree): string[] {
  const texts = nodes.filter(isNotice).map((node) => truncate(textOf(node), LONGEST_NOTICE));
  return [...new Set(texts)].slice(0, MOST_NOTICES);
}
