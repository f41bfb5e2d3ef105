import { classOf, markupWords, tidy } from "../dom.js";
import { type DomNode, findWithin, isLigature } from "./tree.js";

/** What the markup says of the picture on a control that has no words. */

/** Words in class names that say how a thing is drawn, and not what it is. */
const STYLING_WORDS =
  /\b(btn|button|icons?|ico|fa[srlb]?|svg|ui|js|glyphicon|material|symbols|mdi|bi|ri|pi|octicon|dashicons|lucide|feather|solid|outlined?|regular|fill(ed)?|line|fw|alt|primary|secondary|default|sm|md|lg|xs|xl|small|large|flex|inline|block|img|images?|png|gif|jpe?g|\w*\d\w*|\w)\b/g;
/** A class that names a picture of an icon set. */
const ICON_CLASS =
  /^(fa|bi|ri|pi|mdi|lucide|feather)-|^[a-z-]*icons?-(?!only|left|right|start|end)|^icon_|^(?!has-|with-)[a-z]+-icon$/i;
const MARKS = ["id", "name", "data-action", "data-testid"];
/** More words than this in a control's classes are a framework's styles. */
const LONGEST_CLASS_NAME = 3;

export function picturesOf(node: DomNode): Element[] {
  const pictures = [node.element];
  findWithin(node, ({ element }) => pictures.push(element) > 6);
  return pictures;
}

export function pictureName(node: DomNode): string {
  for (const picture of picturesOf(node)) {
    const svgTitle = picture.localName === "svg" ? picture.querySelector("title")?.textContent : "";
    const name = picture.getAttribute("aria-label") || picture.getAttribute("alt") || picture.getAttribute("title");
    if (tidy(name || svgTitle)) return tidy(name || svgTitle);
  }
  const tips = ["data-tooltip-content", "data-tooltip", "data-original-title", "data-bs-original-title"];
  return tidy(tips.map((name) => node.element.getAttribute(name)).find((tip) => tip && !isGenerated(tip)));
}

/** A random key, by which a script looks the words up. No name has so many capitals strewn through it. */
function isGenerated(text: string): boolean {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return /^[\w-]{16,}$/.test(text) && Math.min(count(/[A-Z]/g), count(/[a-z]/g)) > text.length / 5;
}

const wordsIn = (sources: (string | null | undefined)[]): string[] => [
  ...new Set(markupWords(sources.join(" ")).replace(STYLING_WORDS, "").split(/\s+/).filter(Boolean)),
];

function drawnBy(picture: Element): (string | null | undefined)[] {
  const file = picture.getAttribute("src") ?? (picture instanceof SVGUseElement ? picture.href.baseVal : "");
  return [
    // Before a colon stands the name of the icon set.
    picture.getAttribute("data-icon")?.split(":").pop(),
    isLigature(picture) ? picture.textContent : "",
    file.startsWith("data:") ? "" : file.replace(/\?.*/, "").split(/[/#]/).pop(),
    ...classOf(picture)
      .split(/\s+/)
      .filter((name) => ICON_CLASS.test(name)),
  ];
}

/** The picture that is `drawn`, the best `name` that there is for it, and all the `words` of its markup. */
export function iconOf(node: DomNode): Record<"drawn" | "name" | "words", string> {
  const pictures = picturesOf(node);
  const drawn = wordsIn(pictures.flatMap(drawnBy));
  const marks = wordsIn(pictures.flatMap((picture) => MARKS.map((name) => picture.getAttribute(name))));
  const classes = wordsIn(pictures.map(classOf));
  const name = drawn.length > 0 ? drawn : classes.length > LONGEST_CLASS_NAME ? marks : [...marks, ...classes];
  const joined = (words: string[]): string => [...new Set(words)].join(" ");
  return { drawn: joined(drawn), name: joined(name), words: joined([...drawn, ...marks, ...classes]) };
}

export function drawnSymbol(element: Element): string {
  const contents = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
  return tidy(contents.map((content) => /^"(.*)"/.exec(content)?.[1] ?? "").join(""));
}
