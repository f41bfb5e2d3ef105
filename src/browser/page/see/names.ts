import { glyphsIn } from "../../../language/lexicon/glyphs.js";
import type { Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { classOf, markupWords, tidy } from "../dom.js";
import { codeBoxesOf } from "../fields.js";
import { textNear } from "./nearby.js";
import { isField } from "./roles.js";
import { type DomNode, findWithin, type Tree, textOf, textWithout } from "./tree.js";

type Naming = Pick<Control, "label" | "guessed" | "hint">;

const LONGEST_LABEL = 160;
const LONGEST_TERM = 30;
const LONGEST_HINT = 160;
/** Words in class names that say how a thing is drawn, and not what it is. */
const STYLING_WORDS =
  /\b(btn|button|icons?|ico|fa[srlb]?|svg|ui|js|glyphicon|material|mdi|bi|octicon|dashicons|lucide|feather|solid|outlined?|regular|primary|secondary|default|sm|md|lg|xs|xl|small|large|flex|inline|block|img|images?|png|gif|jpe?g|\w*\d\w*|\w)\b/g;
const EXAMPLE_PLACEHOLDER = /\d|@|_|^e\.?g\b|^(dd|mm|yyyy)\b|^https?:/i;
const WORDED = /[\p{L}\p{N}]/u;
const PLACEHOLDERS = ["placeholder", "aria-placeholder", "data-placeholder", "title"];
const FIELD_HINTS = ["title", "placeholder", "name", "id", "autocomplete"];
const PRESSABLE_HINTS = ["title", "id", "rel"];
const UNCHOSEN = /^(select|choose|pick|please|none|-|…)/i;

export function ariaName(element: Element): string {
  const named = element
    .getAttribute("aria-labelledby")
    ?.split(/\s+/)
    .map((id) => (element.getRootNode() as Document).getElementById(id))
    .filter((other) => other && !element.contains(other));
  return tidy(named?.map((other) => other?.textContent).join(" ")) || tidy(element.getAttribute("aria-label"));
}

/** Reading `labels` walks the whole document for each field, so labels are gathered once. */
export function labelsIn(tree: Tree): Map<Element, DomNode[]> {
  const labels = tree.nodes.filter((node) => node.tag === "label");
  return Map.groupBy(labels, ({ element }) => (element as HTMLLabelElement).control ?? element);
}

function picturesOf(node: DomNode): Element[] {
  const pictures = [node.element];
  findWithin(node, ({ element }) => pictures.push(element) > 6);
  return pictures;
}

function pictureName(node: DomNode): string {
  for (const picture of picturesOf(node)) {
    const svgTitle = picture.localName === "svg" ? picture.querySelector("title")?.textContent : "";
    const name = picture.getAttribute("aria-label") || picture.getAttribute("alt") || picture.getAttribute("title");
    if (tidy(name || svgTitle)) return tidy(name || svgTitle);
  }
  return tidy(node.element.getAttribute("data-tooltip-content") ?? node.element.getAttribute("data-tooltip"));
}

function iconWords(node: DomNode): string {
  const sources = picturesOf(node).flatMap((picture) => {
    const file =
      picture.localName === "use"
        ? (picture.getAttribute("href") ?? picture.getAttribute("xlink:href"))
        : picture.getAttribute("src");
    const marks = ["id", "name", "data-icon", "data-action", "data-testid"].map((name) => picture.getAttribute(name));
    return [...marks, classOf(picture), file?.startsWith("data:") ? "" : file?.split(/[/#]/).pop()];
  });
  return distinctWords(markupWords(sources.join(" ")).replace(STYLING_WORDS, ""));
}

function distinctWords(text: string): string {
  return [...new Set(text.split(/\s+/).filter(Boolean))].join(" ");
}

function drawnSymbol(element: Element): string {
  const contents = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
  return tidy(contents.map((content) => /^"(.*)"/.exec(content)?.[1] ?? "").join(""));
}

/** In "Phone: 555-0100" the link goes by the word before it. */
function termBefore(element: Element): string | undefined {
  const outer = element.previousSibling ? element : (element.parentElement ?? element);
  const previous = outer.previousElementSibling ?? outer.previousSibling;
  const before = previous && !(previous as Element).firstElementChild ? tidy(previous.textContent) : "";
  return before.endsWith(":") && before.length <= LONGEST_TERM ? before.slice(0, -1) : undefined;
}

function pressableNaming(node: DomNode, labels: DomNode[]): Naming {
  const { element, tag } = node;
  const input = element as HTMLInputElement;
  const shown = tag === "input" ? tidy(input.value || input.alt) || markupWords(input.type) : textOf(node);
  const spoken = ariaName(element) || labels.map(textOf).join(" ");
  if (WORDED.test(shown) && shown !== "x" && shown !== "X") {
    // A button that opens a picker shows its value, and only its spoken name says of what.
    if (spoken && element.hasAttribute("aria-haspopup") && !spoken.includes(shown))
      return { label: spoken, hint: shown };
    return { label: shown, hint: spoken && spoken !== shown ? spoken : termBefore(element) };
  }
  const symbol = shown || drawnSymbol(element);
  const meaning =
    [...symbol.replace("\uFE0F", "")].length > 1 && symbol !== "..." ? "" : (glyphsIn(symbol)[0]?.uses ?? "");
  const wrapper = element.parentElement?.childElementCount === 1 ? element.parentElement : undefined;
  const wrapperName =
    element.hasAttribute("title") || !node.parent || textOf(node.parent) !== shown
      ? ""
      : wrapper?.getAttribute("title");
  const named = spoken || tidy(wrapperName) || pictureName(node);
  const icon = iconWords(node);
  if (named) return { label: named, hint: `${symbol} ${icon}` };
  if (shown) return { label: shown, hint: `${meaning} ${icon}` };
  return { label: icon || symbol, guessed: "icon", hint: `${symbol} ${meaning}` };
}

/** A legend names the one box in its fieldset. */
function legendOf({ element, role }: DomNode): string | undefined {
  const group = role === "textbox" ? element.closest("fieldset") : null;
  const boxes = group?.querySelectorAll(
    "textarea, select, [contenteditable], input:not([type=hidden], [type=checkbox], [type=radio], [type=file], [type=submit], [type=button])",
  );
  return boxes?.length === 1 ? tidy(group?.querySelector(":scope > legend")?.textContent) : undefined;
}

function fieldNaming(node: DomNode, labels: DomNode[]): Naming {
  const { element, tag, role } = node;
  const isCustom = tag !== "input" && tag !== "select" && tag !== "textarea";
  const own = isCustom && role !== "textbox" ? textOf(node) : "";
  const labelled = labels
    .map((label) => textWithout(label, isField) || pictureName(label))
    .join(" ")
    .trim();
  const spoken = ariaName(element);
  const codeBoxes = codeBoxesOf(element);
  // Each box of a split code is named for its place, so the name of the whole is the text that heads it.
  const heading = codeBoxes && textNear(node)?.text;
  if (codeBoxes && (heading || spoken)) return { label: heading || spoken, hint: "code" };
  if (labelled || spoken) return { label: labelled || spoken, hint: labelled ? spoken : "" };
  if (own && role !== "select" && role !== "slider") return { label: own };
  const placeholder = tidy(PLACEHOLDERS.map((name) => element.getAttribute(name)).find(Boolean));
  const near = textNear(node);
  const ownIsValue = UNCHOSEN.test(own) || near?.isLabel || role === "slider";
  if (own && !(near && ownIsValue)) return { label: own, hint: near?.text };
  if (placeholder && !(near && (near.isLabel || EXAMPLE_PLACEHOLDER.test(placeholder)))) {
    return { label: placeholder, hint: near?.text };
  }
  const legend = near?.isLabel ? undefined : legendOf(node);
  if (legend) return { label: legend, hint: near?.text };
  if (near) return { label: near.text, guessed: "position" };
  return { label: markupWords(element.getAttribute("name") || element.id) || iconWords(node), guessed: "icon" };
}

export function namingOf(node: DomNode, labels: DomNode[]): Naming {
  const { element } = node;
  const takesLabel = isField(node) || node.role === "checkbox" || node.role === "radio";
  const { label, guessed, hint } = takesLabel ? fieldNaming(node, labels) : pressableNaming(node, labels);
  const hints = hint && hint !== label ? [hint] : [];
  for (const name of takesLabel ? FIELD_HINTS : PRESSABLE_HINTS) {
    const text = element.getAttribute(name);
    const words = name === "title" || name === "placeholder" || text?.startsWith("cc-") ? text : markupWords(text);
    if (words && words !== label && words !== "off" && !hints.includes(words)) hints.push(words);
  }
  const others = tidy(hints.join(" "));
  return {
    label: truncate(takesLabel ? label.replace(/\s*[:*]+\s*$/, "") : label, LONGEST_LABEL),
    guessed,
    hint: others ? truncate(others, LONGEST_HINT) : undefined,
  };
}
