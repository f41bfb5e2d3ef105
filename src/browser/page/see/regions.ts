import { STANDINGS } from "../../../language/lexicon/values.js";
import { truncate } from "../../../util/text.js";
import { elementAt, encloses, floats, tidy } from "../dom.js";
import { atCorners, isOverlay } from "./layers.js";
import { ariaName } from "./names.js";
import { isBold, isCell, isTableRow } from "./rows.js";
import { isTable } from "./tables.js";
import {
  childNodesOf,
  type DomNode,
  findWithin,
  holds,
  isDomNode,
  perNode,
  type Tree,
  textOf,
  textWithout,
} from "./tree.js";

const KINDS_BY_TAG: Record<string, string> = { nav: "navigation", aside: "sidebar", form: "form", search: "search" };
const KINDS_BY_ROLE: Record<string, string> = {
  menu: "menu",
  listbox: "menu",
  navigation: "navigation",
  menubar: "navigation",
  tablist: "navigation",
  banner: "header",
  contentinfo: "footer",
  complementary: "sidebar",
  search: "search",
  form: "form",
  main: "main",
};
const DIALOG_CLASS = /(^|[\s_-])(modal|dialog|popup|lightbox)($|\s)/i;
/** With some text and just two buttons, one of these is a question in a bubble. */
const POPOVER = "[role=tooltip], [popover], [class*=popconfirm i], .popover";
const HEADING_TAGS = new Set(["h1", "h2", "h3", "h4", "h5", "h6", "legend", "caption"]);
const LONGEST_NAME = 60;
const TALLEST_TITLE = 80;
const LONGEST_DIALOG_TEXT = 600;

export function isHeading(node: DomNode): boolean {
  return HEADING_TAGS.has(node.tag) || node.ariaRole === "heading";
}

const isDialog = perNode((node): boolean => {
  const { element, tag, ariaRole, classes, bare, hiddenBy } = node;
  if (tag === "dialog" || ariaRole === "dialog" || ariaRole === "alertdialog") return true;
  if (hiddenBy) return false;
  if (isOverlay(node)) return true;
  if (bare) return false;
  if (element.matches(POPOVER) && element.querySelectorAll("button").length === 2)
    return textWithout(node, (inner) => inner.tag === "button") !== "";
  if (tag === "body" || !DIALOG_CLASS.test(`${classes} ${element.id}`)) return false;
  return floats(element) || isFixed(element.parentElement);
});

function isFixed(element: Element | null): boolean {
  return element !== null && getComputedStyle(element).position === "fixed";
}

function kindOf(node: DomNode): string | undefined {
  const { element, tag, ariaRole } = node;
  if (isDialog(node)) return "dialog";
  const kind = KINDS_BY_ROLE[ariaRole] ?? KINDS_BY_TAG[tag];
  if (kind) return kind;
  if (!node.bare && element.hasAttribute("popover")) return "menu";
  if (tag === "main") return "main";
  if (tag === "header" || tag === "footer") return element.closest("article, section, main, li") ? undefined : tag;
  return isTable(node) ? "table" : undefined;
}

function nameOf(node: DomNode, kind: string): string {
  const heading = /^(dialog|form|table|sidebar)$/.test(kind) ? findWithin(node, isHeading) : undefined;
  return truncate(ariaName(node.element) || (heading ? textOf(heading) : ""), LONGEST_NAME);
}

function documentRegion(): string {
  const title = tidy(document.title);
  return window === top ? "main" : title ? `frame: ${title}` : "frame";
}

export const regionOf: (node: DomNode) => string = perNode((node) => {
  const outer = node.parent ? regionOf(node.parent) : documentRegion();
  // A form or table in a dialog is still, first of all, the dialog's.
  if (outer.startsWith("dialog") || !node.children.length) return outer;
  const kind = kindOf(node);
  if (!kind) return outer;
  const name = kind === "main" ? "" : nameOf(node, kind);
  return name ? `${kind}: ${name}` : kind;
});

function headingIn(node: DomNode): DomNode | undefined {
  if (isHeading(node)) return node;
  // A heading wrapped on its own still heads what follows; one wrapped with its content does not.
  const inner = node.children.length <= 7 && textOf(node).length < 200 ? findWithin(node, isHeading) : undefined;
  const isButton = (one: DomNode): boolean =>
    one.role === "button" && inner !== undefined && !holds(one, inner) && !holds(inner, one);
  return inner && textOf(inner).length * 2 > textWithout(node, isButton).length ? inner : undefined;
}

const headingsBefore = perNode((parent): Map<DomNode, string> => {
  const found = new Map<DomNode, string>();
  let heading: string | undefined;
  if (/^(tr|tbody|ul|ol)$/.test(parent.tag)) return found;
  for (const child of parent.children) {
    if (!isDomNode(child)) continue;
    if (heading) found.set(child, heading);
    const own = child.block && child.hiddenBy === parent.hiddenBy ? headingIn(child) : undefined;
    if (own && textOf(own)) heading = truncate(textOf(own), LONGEST_NAME);
  }
  return found;
});

/** The legend, group name or heading that a node sits under. */
export const sectionOf: (node: DomNode) => string | undefined = perNode((node) => {
  const { parent } = node;
  if (!parent || isDialog(node)) return undefined;
  const grouped = /^(radiogroup|group|region|tabpanel)$/.test(parent.ariaRole);
  const groupName = grouped || parent.tag === "section" ? truncate(ariaName(parent.element), LONGEST_NAME) : "";
  return headingsBefore(parent).get(node) ?? (groupName || sectionOf(parent));
});

export const levelOf = ({ tag, element }: DomNode): number =>
  Number(element.getAttribute("aria-level") ?? /^h(\d)$/.exec(tag)?.[1] ?? 7);

/** For each child, the headings among its siblings that no later one of the same rank has closed. */
const openHeadings = perNode((parent): Map<DomNode, DomNode[]> => {
  const found = new Map<DomNode, DomNode[]>();
  let open: DomNode[] = [];
  for (const child of /^(tr|tbody|ul|ol)$/.test(parent.tag) ? [] : parent.children.filter(isDomNode)) {
    const isShown = child.hiddenBy === parent.hiddenBy && (child.block || isHeading(child));
    const own = isShown ? headingIn(child) : undefined;
    if (own) open = open.filter((one) => levelOf(one) < levelOf(own));
    found.set(child, open);
    if (own) open = [...open, own];
  }
  return found;
});

/** The line that a panel or card begins with, where that is only styled as a heading. */
const styledTitleOf: (panel: DomNode) => string | undefined = perNode((panel) => {
  if (!panel.block || panel.children.length < 2 || isTableRow(panel) || panel.tag === "li" || isCell(panel))
    return undefined;
  const [first, second] = childNodesOf(panel).filter(
    (child) => child.hiddenBy === panel.hiddenBy && (child.role || textOf(child)),
  );
  if (!first || first.role || first.tag === "label" || textOf(first).length > 3 * LONGEST_NAME) return undefined;
  if (first.element.getBoundingClientRect().height > TALLEST_TITLE) return undefined;
  // A real heading ends at the next one, which need not be the end of the panel.
  if (headingIn(first)) return undefined;
  // The first of two panels is not the title of both.
  const isTitled = (one: DomNode): boolean => Boolean(styledTitleOf(one) ?? findWithin(one, isHeading));
  if (second?.tag === first.tag && second.classes === first.classes && isTitled(first) && isTitled(second))
    return undefined;
  const title = textWithout(first, ({ role }) => role !== undefined);
  if (!title || title.length > LONGEST_NAME || (!second && panel.children.filter(isDomNode).length < 2))
    return undefined;
  const hasWords = (node: DomNode): boolean =>
    node.children.some((child) => !isDomNode(child) && /\p{L}/u.test(child.data));
  const holder = hasWords(first) ? first : findWithin(first, (node) => !node.role && hasWords(node));
  if (!holder) return undefined;
  const size = ({ element }: DomNode): number => Number.parseFloat(getComputedStyle(element).fontSize);
  return isBold(holder) || size(holder) > size(panel) ? textOf(holder) : undefined;
});

/** The names of all the parts of the page that a node is in, from the nearest outwards. */
export const enclosingNames: (node: DomNode) => string[] = perNode((node) => {
  const { parent } = node;
  if (!parent || isDialog(node)) return [];
  const headings = (openHeadings(parent).get(node) ?? []).filter(({ tag }) => tag !== "h1").map(textOf);
  const isGroup = parent.tag === "section" || /^(radiogroup|group|region|tabpanel|toolbar)$/.test(parent.ariaRole);
  const names = [...headings.reverse(), isGroup ? ariaName(parent.element) : "", styledTitleOf(parent) ?? ""].filter(
    Boolean,
  );
  return names.length > 0
    ? [...names.map((name) => truncate(name, LONGEST_NAME)), ...enclosingNames(parent)]
    : enclosingNames(parent);
});

/** The heading, caption or tab, however far above a node, that says that it does not hold now. */
const standingOf: (node: DomNode) => string | undefined = perNode((node) => {
  const { parent } = node;
  if (!parent || isDialog(node)) return undefined;
  const own = node.tag === "section" || isTable(node) ? findWithin(node, isHeading) : undefined;
  const open = openHeadings(parent).get(node) ?? [];
  const names = open.filter((one) => one.tag !== "h1" && (!own || levelOf(one) < levelOf(own) || levelOf(own) > 6));
  const isGroup = /^(group|region|tabpanel)$/.test(parent.ariaRole) || parent.tag === "section" || isTable(parent);
  return (
    [...names.map(textOf), isGroup ? ariaName(parent.element) : ""].find((name) =>
      STANDINGS.some(([shown]) => shown.test(name.toLowerCase())),
    ) ?? standingOf(parent)
  );
});

/** "Fees" under "Previous terms" is not the section of today's fees. */
export function qualifiedSectionOf(node: DomNode): string | undefined {
  const [standing, section] = [truncate(standingOf(node) ?? "", LONGEST_NAME), sectionOf(node)];
  return standing && standing !== section ? [standing, section].filter(Boolean).join(": ") : section;
}

/** A dialog is modal when it says so, or when something fixed lies over all four corners of the window. */
function isModal(node: DomNode): boolean {
  if (node.element.matches(":modal, [aria-modal=true]") || isOverlay(node)) return true;
  const corners = atCorners();
  return corners.every((corner) => corner && corner === corners[0] && isFixed(corner));
}

export function topDialog({ nodes }: Tree): { node: DomNode; text: string; modal: boolean } | undefined {
  const open = nodes.filter((node) => node.children.length > 0 && !node.hiddenBy && isDialog(node) && textOf(node));
  const outermost = open.filter((node) => !node.parent || !regionOf(node.parent).startsWith("dialog"));
  if (outermost.length === 0) return undefined;
  const centre = elementAt(innerWidth / 2, innerHeight / 2);
  const onScreen = outermost.filter(({ element }) => {
    const rect = element.getBoundingClientRect();
    return rect.right > 0 && rect.left < innerWidth && rect.bottom > 0 && rect.top < innerHeight;
  });
  const node = onScreen.find(({ element }) => centre && encloses(element, centre)) ?? onScreen.at(-1);
  return node && { node, text: truncate(textOf(node), LONGEST_DIALOG_TEXT), modal: isModal(node) };
}
