import { glyphsIn } from "../../../language/lexicon/glyphs.js";
import type { Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { markupWords, tidy } from "../dom.js";
import { codeBoxesOf } from "../fields.js";
import { isElement } from "../nodes.js";
import { drawnSymbol, iconOf, pictureName, picturesOf } from "./icons.js";
import { captionButton, textNear } from "./nearby.js";
import { isField } from "./roles.js";
import { isCell, isTableRow } from "./rows.js";
import { columnOf } from "./tables.js";
import { tooltipOf } from "./tooltips.js";
import { childNodesOf, type DomNode, findAbove, type Tree, textOf, textWithout } from "./tree.js";

type Naming = Pick<Control, "label" | "guessed" | "aliases" | "hint">;
type Found = Pick<Control, "label" | "guessed" | "hint"> & { also?: (string | undefined)[] };

const LONGEST_LABEL = 160;
const MOST_LINES = 5;
const LONGEST_TERM = 30;
const LONGEST_HINT = 160;
const EXAMPLE_PLACEHOLDER = /\d|@|_|^e\.?g\b|^(dd|mm|yyyy)\b|^https?:/i;
const WORDED = /[\p{L}\p{N}]/u;
const PLACEHOLDERS = ["placeholder", "aria-placeholder", "data-placeholder", "title"];
const FIELD_MARKS = ["name", "id", "autocomplete"];
const PRESSABLE_MARKS = ["id", "rel"];
const PURPOSES = /^(password|email|search|url)$/i;
const SHORTCUT = /\s\(?(?:(?:(?:Ctrl|Alt|Shift|Cmd) ?\+ ?)+[^\s)]+|[⌘⌥⇧]+\S)\)?$/;
const UNCHOSEN = /^(select|choose|pick|please|none|-|…)/i;

/** The text that an element gives to one that it labels (https://www.w3.org/TR/accname/, step 2B). */
function spokenText(node: Node, isShown: boolean): string {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node as Text).data : "";
  if (isShown && !node.checkVisibility() && getComputedStyle(node).display !== "contents") return "";
  if (isShown && node.ariaHidden === "true") return "";
  const own = node.getAttribute("aria-label") ?? node.getAttribute("alt");
  return own ?? Array.from(node.childNodes, (child) => spokenText(child, isShown)).join("");
}

export function ariaName(element: Element): string {
  const named = element
    .getAttribute("aria-labelledby")
    ?.split(/\s+/)
    .flatMap((id) => (element.getRootNode() as Document).getElementById(id) ?? [])
    .filter((other) => !element.contains(other))
    .map((other) => spokenText(other, other.checkVisibility() && other.ariaHidden !== "true"));
  return tidy(named?.join(" ")) || tidy(element.getAttribute("aria-label"));
}

/** Reading `labels` walks the whole document for each field, so labels are gathered once. */
export function labelsIn(tree: Tree): Map<Element, DomNode[]> {
  const labels = tree.nodes.filter((node) => node.tag === "label");
  return Map.groupBy(labels, ({ element }) => {
    const { control, htmlFor } = element as HTMLLabelElement;
    // A widget may take the id of the field that it replaces, and keep a field of its own inside.
    return (
      control ??
      ((htmlFor && document.getElementById(htmlFor)?.querySelector("input:not([type=hidden]), textarea")) || element)
    );
  });
}

/** In "Phone: 555-0100" the link goes by the word before it. */
function termBefore(element: Element): string | undefined {
  const outer = element.previousSibling ? element : (element.parentElement ?? element);
  const previous = outer.previousElementSibling ?? outer.previousSibling;
  const before = previous && !(previous as Element).firstElementChild ? tidy(previous.textContent) : "";
  return before.endsWith(":") && before.length <= LONGEST_TERM ? before.slice(0, -1) : undefined;
}

/** A link around a whole card or message is called by any one of its lines. */
function linesOf(node: DomNode): string[] {
  const blocks = childNodesOf(node).filter((child) => child.block && child.hiddenBy === node.hiddenBy && textOf(child));
  return blocks.length > 0 ? blocks.flatMap(linesOf) : [textOf(node)];
}

function wordedNaming(node: DomNode, shown: string, spoken: string): Found {
  const { element } = node;
  // A button that opens a picker shows its value, and only its spoken name says of what.
  if (spoken && element.hasAttribute("aria-haspopup") && !spoken.includes(shown))
    return { label: spoken, also: [shown] };
  const alt = element.firstElementChild && picturesOf(node).find((picture) => picture.getAttribute("alt"));
  const icon = element.firstElementChild || node.classes.includes("icon") ? iconOf(node).drawn : "";
  const lines =
    element.firstElementChild && !isTableRow(node) ? linesOf(node).filter((line) => /\p{L}{2}/u.test(line)) : [];
  const pictured = alt && alt.getAttribute("alt") !== shown ? `${alt.getAttribute("alt")} ${shown}` : "";
  return {
    label: shown,
    also: [spoken, termBefore(element), pictured, ...(lines.length > 1 ? lines.slice(0, MOST_LINES) : [])],
    hint: icon,
  };
}

function pressableNaming(node: DomNode, labels: DomNode[]): Found {
  const { element, tag } = node;
  const input = element as HTMLInputElement;
  // A drop-down that holds its open list is not called by the list's entries.
  const own =
    node.bare || !(element.ariaExpanded || node.role === "menuitem")
      ? ""
      : textWithout(node, ({ role }) => role === "menuitem" || role === "option");
  const shown = tag === "input" ? tidy(input.value || input.alt) || markupWords(input.type) : own || textOf(node);
  const spoken = ariaName(element) || labels.map(textOf).join(" ");
  if (WORDED.test(shown) && shown !== "x" && shown !== "X") return wordedNaming(node, shown, spoken);
  const symbol = shown || drawnSymbol(element);
  const meaning =
    [...symbol.replace("\uFE0F", "")].length > 1 && symbol !== "..." ? "" : (glyphsIn(symbol)[0]?.uses ?? "");
  const wrapper = element.parentElement?.childElementCount === 1 ? element.parentElement : undefined;
  const wrapperName =
    element.hasAttribute("title") || !node.parent || textOf(node.parent) !== shown
      ? ""
      : wrapper?.getAttribute("title");
  const named = spoken || tidy(wrapperName) || pictureName(node);
  const icon = iconOf(node);
  if (named) return { label: named, also: [symbol, icon.drawn], hint: icon.words };
  if (shown) return { label: shown, also: [icon.drawn], hint: `${meaning} ${icon.words}` };
  // As a picture, "check" is the mark and not the verb.
  const also = [symbol, tooltipOf(element), icon.drawn === "check" ? "check mark" : ""];
  return { label: icon.name || symbol, guessed: "icon", also, hint: `${meaning} ${icon.words}` };
}

/** A legend names the one box in its fieldset. */
function legendOf({ element, role }: DomNode): string | undefined {
  const group = role === "textbox" ? element.closest("fieldset") : null;
  const boxes = group?.querySelectorAll(
    "textarea, select, [contenteditable], input:not([type=hidden], [type=checkbox], [type=radio], [type=file], [type=submit], [type=button])",
  );
  return boxes?.length === 1 ? tidy(group?.querySelector(":scope > legend")?.textContent) : undefined;
}

/** A link in a field's label, such as "Lost password", is no part of its name, though in a tick box's sentence it is. Nor is a paragraph of help, or a switch's On. */
function labelText(label: DomNode, control: DomNode): string {
  const own = textWithout(
    label,
    (inner) =>
      inner.tag === "p" ||
      isField(inner) ||
      (isField(control) ? inner.role !== undefined : !inner.bare && inner.element.ariaHidden === "true"),
  );
  return WORDED.test(own) ? own : textWithout(label, isField) || pictureName(label);
}

/** A label without what it adds for screen readers alone, which is drawn in a single pixel. */
function seenText(label: DomNode): string {
  return textWithout(
    label,
    (inner) => isField(inner) || (!inner.bare && (inner.element as HTMLElement).offsetWidth === 1),
  );
}

function fieldNaming(node: DomNode, labels: DomNode[]): Found {
  const { element, tag, role } = node;
  const isCustom = tag !== "input" && tag !== "select" && tag !== "textarea";
  const own = isCustom && role !== "textbox" ? textOf(node) : "";
  const labelled = labels
    .map((label) => labelText(label, node))
    .join(" ")
    .trim();
  const combobox = findAbove(node, ({ ariaRole }) => ariaRole === "combobox", 3);
  const spoken = ariaName(element) || (combobox ? ariaName(combobox.element) : "");
  const codeBoxes = codeBoxesOf(element);
  // Each box of a split code is named for its place, so the name of the whole is the text that heads it.
  const heading = codeBoxes && textNear(node)?.text;
  if (codeBoxes && (heading || spoken)) return { label: heading || spoken, hint: "code" };
  const placeholder = tidy(PLACEHOLDERS.map((name) => element.getAttribute(name)).find(Boolean));
  if (labelled)
    return {
      label: labelled,
      also: [spoken, placeholder, legendOf(node), ...labels.map(seenText).filter((text) => labelled.startsWith(text))],
    };
  // A box in a table's row goes by that row, and looking beside each of a thousand would be slow.
  if (spoken && !isField(node) && findAbove(node, isTableRow, 6)) return { label: spoken };
  if (own && role !== "select" && role !== "slider")
    return { label: spoken || own, also: [own, captionButton(node)?.text] };
  // In a grid of fields, each goes by its column. The text above it is only the row before.
  const cell = isField(node) || node.role === "checkbox" ? findAbove(node, isCell, 4) : undefined;
  const column = cell?.parent && !textWithout(cell.parent, isField) ? columnOf(cell) : undefined;
  const near = column ? { text: column, isLabel: true } : textNear(node);
  const legend = legendOf(node);
  // What a box is for by its type (https://html.spec.whatwg.org/#attr-input-type) stands in for a label.
  const purpose = PURPOSES.exec(element.getAttribute("type") ?? "")?.[0].toLowerCase();
  const also = [spoken, placeholder, near?.text, legend, purpose];
  // A widget's stock name, such as "Type to filter", is not what a person calls it.
  if (spoken) return { label: near?.isLabel && !element.hasAttribute("aria-labelledby") ? near.text : spoken, also };
  const ownIsValue = UNCHOSEN.test(own) || near?.isLabel || role === "slider" || node.ariaRole === "combobox";
  if (own && !(near && ownIsValue)) return { label: own, also };
  if (placeholder && !(near && (near.isLabel || EXAMPLE_PLACEHOLDER.test(placeholder))))
    return { label: placeholder, also };
  if (legend && !near?.isLabel) return { label: legend, also };
  if (near)
    return {
      label: near.text,
      guessed: "position",
      also: [...also, isField(node) ? markupWords(element.getAttribute("name")) : ""],
    };
  const heads = cell && isField(node) && columnOf(cell);
  if (heads) return { label: heads, guessed: "position", also };
  const icon = isField(node) ? undefined : iconOf(node);
  return {
    label: markupWords(element.getAttribute("name") || element.id) || (icon?.name ?? ""),
    guessed: "icon",
    also,
  };
}

export function namingOf(node: DomNode, labels: DomNode[]): Naming {
  const { element } = node;
  const takesLabel = isField(node) || node.role === "checkbox" || node.role === "radio";
  const found = takesLabel ? fieldNaming(node, labels) : pressableNaming(node, labels);
  const tidied = (name: string): string => truncate(takesLabel ? name.replace(/[\s:*]+$/, "") : name, LONGEST_LABEL);
  const label = tidied(takesLabel ? found.label : found.label.replace(SHORTCUT, ""));
  const others = (texts: (string | null | undefined)[]): string[] => [
    ...new Set(texts.map(tidy).filter((text) => text && text !== label && text !== "off")),
  ];
  const aliases = others(others([...(found.also ?? []), element.getAttribute("title")]).map(tidied));
  const marks = (takesLabel ? FIELD_MARKS : PRESSABLE_MARKS).map((name) => {
    const text = element.getAttribute(name);
    return text?.startsWith("cc-") ? text : markupWords(text);
  });
  const hint = others([...aliases.filter((alias) => !label.includes(alias)), found.hint, ...marks]).join(" ");
  return {
    label,
    guessed: found.guessed,
    aliases: aliases.length > 0 ? aliases : undefined,
    hint: hint ? truncate(hint, LONGEST_HINT) : undefined,
  };
}
