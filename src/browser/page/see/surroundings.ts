import type { Collection } from "../../../page/index.js";
import { distinctBy } from "../../../util/lists.js";
import { truncate } from "../../../util/text.js";
import { tidy } from "../dom.js";
import { shownValue } from "../fields.js";
import { isHeading, levelOf, sectionOf } from "./regions.js";
import { isBold, lineBefore } from "./rows.js";
import { isTable } from "./tables.js";
import { type DomNode, findWithin, isDomNode, textOf } from "./tree.js";

// What stands around a table or list: the headings over it, and the notes that may count its rows.

type Notes = NonNullable<Collection["notes"]>;
type Part = DomNode | Text;

const LONGEST_NOTE = 120;
const LONGEST_HEADING = 60;
/** How many nodes are looked at on each side. */
const REACH = 400;
const TITLE_LEVELS = 3;
const MOST_PEERS = 20;
const APART = "aside, dialog, [role=dialog], [role=complementary]";

/** Gives the headings that a node lies under: its section's, then each earlier one of a higher rank. */
export function headingsOver(all: DomNode[]): (node: DomNode) => string[] {
  const names = all.map((heading) => truncate(textOf(heading), LONGEST_HEADING));
  return (node) => {
    const precedes = ({ element }: DomNode): boolean =>
      Boolean(node.element.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING);
    const own = all.findLastIndex((heading, at) => names[at] === sectionOf(node) && precedes(heading));
    const chain: string[] = [];
    let level = Infinity;
    for (let at = own < 0 ? all.findLastIndex(precedes) : own; at >= 0 && level > 1; at--) {
      if (levelOf(all[at] as DomNode) >= level) continue;
      level = levelOf(all[at] as DomNode);
      chain.push(names[at] as string);
    }
    return chain;
  };
}

const styleOf = ({ tag, classes, parent }: DomNode): string => `${parent?.tag} ${tag}.${classes}`;

/** Gives the line that is styled as a node's heading without being marked as one, if the page has others like it. */
export function titlesAmong(nodes: DomNode[]): (node: DomNode) => Collection["title"] {
  return (node) => {
    const line = lineBefore(node, TITLE_LEVELS);
    const text = line ? textOf(line) : "";
    if (!line || text.length > LONGEST_HEADING || isHeading(line) || findWithin(line, isHeading)) return undefined;
    const isStyled = (inner: DomNode): boolean =>
      textOf(inner) === text && (inner.tag === "summary" || /title|head/i.test(inner.classes) || isBold(inner));
    const title = isStyled(line) ? line : findWithin(line, isStyled);
    if (!title) return undefined;
    const alike = nodes.filter(
      (other) => other.tag === title.tag && other !== title && styleOf(other) === styleOf(title),
    );
    return alike.length > 0 ? { text, peers: alike.slice(0, MOST_PEERS).map(textOf) } : undefined;
  };
}

/** Pagers set their figures in elements of their own, and the page's number in a box. */
function spacedText(part: Part): string {
  if (!isDomNode(part)) return part.data;
  if (part.hiddenBy) return " ";
  const isBox = part.role === "textbox" || part.tag === "select";
  const value = isBox && /^\d{1,6}$/.exec(shownValue(part.element))?.[0];
  return ` ${isBox ? (part.element.matches("[type=password]") ? "" : value || "") : part.children.map(spacedText).join("")} `;
}

/** Reads away from a list, up to a heading or another table. */
class Walk {
  readonly notes: Notes = [];
  ended = false;
  /** Another list has been passed. */
  #shared = false;
  #metTable = false;
  #left = REACH;
  /** Where the notes begin that are no nearer to this list than to one that is met now. */
  #levelStart = 0;

  constructor(
    readonly way: "back" | "on",
    readonly rivals: Set<DomNode>,
  ) {}

  level(parts: Part[]): void {
    this.#levelStart = this.notes.length;
    this.#pass(parts);
  }

  #note(parts: Part[]): void {
    const text = tidy(parts.map(spacedText).join(""));
    if (text.length <= LONGEST_NOTE && /\d/.test(text)) this.notes.push({ text, own: !this.#shared });
  }

  /** Returns whether the parts were all plain: no heading, no other list, and within reach. */
  #pass(parts: Part[]): boolean {
    let line: Part[] = [];
    let plain = true;
    const endLine = (): void => {
      if (line.length > 1 || line.some((part) => !isDomNode(part)))
        this.#note(this.way === "on" ? line : line.reverse());
      line = [];
    };
    for (const part of this.way === "on" ? parts : parts.toReversed()) {
      if (this.ended) break;
      if (isDomNode(part) && part.block) endLine();
      if (isDomNode(part) && !this.#visit(part)) plain = false;
      else if (!isDomNode(part) || !part.block) line.push(part);
    }
    endLine();
    return plain && !this.ended;
  }

  #visit(node: DomNode): boolean {
    if (node.hiddenBy) return true;
    if (node.element.matches(APART)) return false;
    if (this.rivals.has(node)) {
      for (const note of this.notes.slice(this.#levelStart)) note.own = false;
      this.#shared = true;
      this.#metTable = isTable(node);
      this.ended = this.#metTable;
      return false;
    }
    if (isHeading(node) || --this.#left < 0) {
      if (this.way === "back" && isHeading(node)) this.#note([node]);
      this.ended = true;
      return false;
    }
    const before = this.notes.length;
    const plain = this.#pass(node.children);
    // A note that is boxed with another table is that table's.
    if (this.#metTable) this.notes.length = before;
    if (plain && node.children.some((child) => isDomNode(child) && child.block)) this.#note([node]);
    return plain;
  }
}

export function notesAround(members: DomNode[], rivals: Set<DomNode>): Notes {
  const own = new Set(members);
  const notes = (["on", "back"] as const).flatMap((way) => {
    const walk = new Walk(way, rivals);
    let at = members.at(way === "on" ? -1 : 0);
    for (; at?.parent && !walk.ended && !at.element.matches(APART); at = at.parent) {
      const { children } = at.parent;
      const place = children.indexOf(at);
      const beyond = way === "on" ? children.slice(place + 1) : children.slice(0, place);
      walk.level(beyond.filter((part) => !own.has(part as DomNode)));
    }
    return walk.notes;
  });
  return distinctBy(notes, ({ text }) => text);
}
