import { truncate } from "../../../util/text.js";
import { classOf } from "../dom.js";
import { hasShadowRoots } from "../hooks.js";
import type { Notices } from "../protocol.js";
import { type DomNode, findAbove, perNode, type Tree, textOf } from "./tree.js";

const NOTICE_WORDS = ["alert", "notice", "toast", "flash", "snackbar", "success", "error", "invalid"];
const NOTICE_CLASS = new RegExp(`(^|[\\s_-])(${NOTICE_WORDS.join("|")})`, "i");
const ERROR_CLASS =
  /(^|[\s_-])(error(s|list|note|box|text|msg|message)?|danger|invalid-feedback|negative|failure)($|[\s_-])/i;
const LONGEST_NOTICE = 300;
const MOST_NOTICES = 10;

function isMarkedAsNotice(element: Element): boolean {
  if (element.matches("output, [role=alert], [role=status], [aria-live], #msg, #message, #status, #result"))
    return true;
  return NOTICE_CLASS.test(`${classOf(element)} ${element.id}`);
}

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

const isMarkedAsError = ({ element }: DomNode): boolean => ERROR_CLASS.test(`${classOf(element)} ${element.id}`);

export function listNotices({ nodes }: Tree): Notices {
  const found = nodes.filter(isNotice);
  const texts = (among: DomNode[]): string[] =>
    [...new Set(among.map((node) => truncate(textOf(node), LONGEST_NOTICE)))].slice(0, MOST_NOTICES);
  return { notices: texts(found), complaints: texts(found.filter(isMarkedAsError)) };
}

/** A quick look that spares most presses the cost of seeing the whole page again. */
export function mayHoldNotices(): boolean {
  const marked = NOTICE_WORDS.flatMap((word) => [`[class*=${word} i]`, `[id*=${word} i]`]);
  const found = document.querySelectorAll(`output, [role], [aria-live], #msg, #message, #status, #result, ${marked}`);
  return hasShadowRoots() || [...found].some((element) => isMarkedAsNotice(element) && element.textContent?.trim());
}
