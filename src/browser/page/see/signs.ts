import { type DomNode, isDomNode, perNode, rewriteText } from "./tree.js";

// A style sheet can draw a figure's sign, currency or unit, which is then in none of the document's text.

const FIGURE = /^\s*[^\p{L}\d]{0,3}\d[\d\s.,']{0,24}[^\p{L}\d]{0,3}\s*$/u;
/** A dash with a space before it is a separator, and a word before a figure is its label. */
const DRAWN = {
  "::before": /^(?=\S)[-−–+(]?([A-Z]{0,2}\p{Sc}|[A-Z]{3})?[-−]?\s?$/u,
  "::after": /^([-−]|\s?(\p{Sc}|%|°?\p{L}{1,3}|\/\s?\p{L}+)?\)?)$/u,
};
const MOST_PARTS = 5;

const pathOf: (node: DomNode) => string = perNode(
  ({ parent, tag, classes, bare, element }) =>
    `${parent ? pathOf(parent) : ""}>${tag}.${classes}${bare ? "" : element.id}${(element as HTMLTableCellElement).cellIndex ?? ""}`,
);

function drawn({ element, tag }: DomNode, side: keyof typeof DRAWN): string {
  const style = getComputedStyle(element, side);
  const text = /^"([^"]+)"/.exec(style.content)?.[1];
  if (!text || !DRAWN[side].test(text) || style.display === "none" || style.visibility !== "visible") return "";
  const isBullet = tag === "li" && /^[-–+]\s?$/.test(text);
  const isLabel = element.matches("[data-label], [data-title], [data-th]") && /\p{L}/u.test(text);
  return isBullet || (isLabel && side === "::before") ? "" : text;
}

/** Puts what `::before` and `::after` add to a figure into the tree's text. */
export function addDrawnSigns(nodes: DomNode[]): void {
  // Asking for a pseudo-element's style is slow, so one of a column's like cells answers for all.
  const plain = new Set<string>();
  const around = (node: DomNode): [string, string] => {
    const marks = node.bare ? [] : Array.from(node.element.attributes, ({ name, value }) => name + value);
    const key = `${pathOf(node)} ${marks}`;
    if (plain.has(key)) return ["", ""];
    const signs: [string, string] = [drawn(node, "::before"), drawn(node, "::after")];
    if (!signs.some(Boolean)) plain.add(key);
    return signs;
  };
  const ofEmpty = (part: DomNode | Text): string =>
    isDomNode(part) && !part.hiddenBy && part.children.length === 0 ? around(part).join("") : "";
  const isWorded = (part: DomNode | Text): boolean =>
    isDomNode(part) ? part.children.length > 0 : part.data.trim() !== "";

  for (const node of nodes) {
    if (node.children.length > MOST_PARTS) continue;
    const own = node.children.find(isWorded);
    if (!own || isDomNode(own) || !FIGURE.test(own.data)) continue;
    let [before, after] = ["", ""];
    for (let at: DomNode | undefined = node; at && at.children.length <= MOST_PARTS; at = at.parent) {
      const place = at.children.findIndex(isWorded);
      if (place !== at.children.findLastIndex(isWorded)) break;
      const [first, last] = around(at);
      before = first + at.children.slice(0, place).map(ofEmpty).join("") + before;
      after +=
        at.children
          .slice(place + 1)
          .map(ofEmpty)
          .join("") + last;
    }
    if (before || after) rewriteText(node, own, before + own.data.trim() + after);
  }
}
