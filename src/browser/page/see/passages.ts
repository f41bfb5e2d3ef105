import type { Box, Control, Passage } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { isFresh } from "../changes.js";
import { boxMaker, classOf, markupWords, tidy } from "../dom.js";
import { idOf } from "../ids.js";
import { isNotice } from "./notices.js";
import { isHeading, regionOf, sectionOf } from "./regions.js";
import { isField } from "./roles.js";
import { contextOf, isCell, placeOf, rowOf } from "./rows.js";
import { columnOf } from "./tables.js";
import { childNodesOf, type DomNode, findAbove, findWithin, isDomNode, perNode, type Tree, textOf } from "./tree.js";

/** A stretch of text that reads as one piece, and the node that holds it. */
export interface Run {
  node: DomNode;
  text: string;
}

const LONGEST_LABEL = 60;
const LONGEST_PASSAGE = 5000;

const isReadable = (node: DomNode): boolean => !node.hiddenBy && !node.faded;
const holdsBlocks = perNode((node) => findWithin(node, (inner) => inner.block || isField(inner)) !== undefined);

/** Elements side by side with no words between them, such as a term and its value, are separate runs. */
function splitLine(holder: DomNode, line: (DomNode | Text)[]): Run[] {
  const worded = line.filter((part) => (isDomNode(part) ? textOf(part) : tidy(part.data)));
  const [only] = worded;
  if (!only) return [];
  // Single characters, as a currency sign or a styled letter, are parts of a word.
  const apart =
    worded.length === 1 || worded.every((part) => isDomNode(part) && (textOf(part).length > 1 || part.role));
  if (apart && worded.every(isDomNode)) return worded.flatMap(runsOf);
  return [{ node: holder, text: tidy(line.map((part) => (isDomNode(part) ? rawText(part) : part.data)).join("")) }];
}

function rawText(node: DomNode): string {
  return node.children
    .map((child) => (!isDomNode(child) ? child.data : isReadable(child) ? rawText(child) : ""))
    .join("");
}

export function runsOf(node: DomNode): Run[] {
  const runs: Run[] = [];
  let line: (DomNode | Text)[] = [];
  const endLine = (): void => {
    runs.push(...splitLine(node, line));
    line = [];
  };
  for (const child of node.children) {
    if (isDomNode(child) && !isReadable(child)) continue;
    if (isDomNode(child) && (child.block || isField(child) || child.tag === "button" || holdsBlocks(child))) {
      endLine();
      if (!isField(child)) for (const run of runsOf(child)) runs.push(run);
    } else line.push(child);
  }
  endLine();
  return runs;
}

/**
 * All that a person can read, leaving out what is merely typed into a field. It is given twice, with neighbouring
 * inline elements run together and set apart, because only styles say which a reader sees.
 */
export function visibleText({ root }: Tree): string {
  const gather = (node: DomNode, apart: boolean): string => {
    if (!isReadable(node) || node.role === "textbox") return " ";
    if (node.tag === "input") return node.role === "button" ? ` ${(node.element as HTMLInputElement).value} ` : " ";
    const text = node.children.map((child) => (isDomNode(child) ? gather(child, apart) : child.data)).join("");
    return node.block || apart ? ` ${text} ` : text;
  };
  return `${tidy(gather(root, false))}\n${tidy(gather(root, true))}`;
}

const selfOrAbove = (node: DomNode, test: (at: DomNode) => boolean, levels: number): DomNode | undefined =>
  test(node) ? node : findAbove(node, test, levels);

function cellLabel(cell: DomNode): string | undefined {
  const cells = cell.parent ? childNodesOf(cell.parent) : [];
  const before = cells[cells.indexOf(cell) - 1];
  const rowHeader = before && (before.tag === "th" || cells.length === 2) ? textOf(before) : undefined;
  return cell.parent?.parent?.tag === "tfoot"
    ? (before && textOf(before)) || columnOf(cell)
    : (columnOf(cell) ?? rowHeader);
}

/** The text just before a run names it when it is short, and the two stand together. */
function labelBefore(run: Run, previous: Run | undefined): string | undefined {
  if (!previous || previous.text.length > LONGEST_LABEL || !/\p{L}/u.test(previous.text)) return undefined;
  const together = findAbove(
    run.node,
    (outer) => outer === previous.node || outer === previous.node.parent || outer === previous.node.parent?.parent,
    2,
  );
  return together || run.node === previous.node ? previous.text.replace(/\s*:$/, "") : undefined;
}

/** A header, a term or a colon says that one text names another. Standing just before it does not. */
function isGuess(cell: DomNode | undefined, previous: Run | undefined): boolean {
  if (cell && columnOf(cell) !== undefined) return false;
  const isTerm = ({ tag }: DomNode): boolean => tag === "dt" || tag === "th" || tag === "label";
  return !previous || !(previous.text.endsWith(":") || selfOrAbove(previous.node, isTerm, 1));
}

function kindOf(node: DomNode, cell: DomNode | undefined): Passage["kind"] {
  if (selfOrAbove(node, isHeading, 2)) return "heading";
  if (selfOrAbove(node, isNotice, 3)) return "notice";
  return cell ? "cell" : selfOrAbove(node, (at) => at.tag === "li", 3) ? "item" : "text";
}

function describe(run: Run, previous: Run | undefined, id: string, box: Box): Passage {
  const { node, text } = run;
  const { element } = node;
  const cell = selfOrAbove(node, isCell, 4);
  const row = node.tag === "li" ? node : rowOf(node, text);
  const marks = `${element.id} ${classOf(element)} ${element.getAttribute("itemprop") ?? ""}`;
  const label = cell ? cellLabel(cell) : labelBefore(run, previous);
  return {
    id,
    kind: kindOf(node, cell),
    text: truncate(text, LONGEST_PASSAGE),
    label,
    guessed: label && isGuess(cell, previous) ? "position" : undefined,
    hint: truncate(markupWords(marks), LONGEST_LABEL) || undefined,
    region: regionOf(node),
    section: sectionOf(node),
    context: row && contextOf(row) !== text ? contextOf(row) : undefined,
    row: row && placeOf(row),
    fresh: isFresh(element) || undefined,
    box,
  };
}

function fieldPassage({ id, value, label, hint, region, section, context, row, box, hidden }: Control): Passage[] {
  return value && !hidden ? [{ id, kind: "field", text: value, label, hint, region, section, context, row, box }] : [];
}

export function listPassages(tree: Tree, controls: Control[]): Passage[] {
  const runs = runsOf(tree.root);
  const boxOf = boxMaker();
  const counts = new Map<DomNode, number>();
  const passages = runs.map((run, at) => {
    const count = (counts.get(run.node) ?? 0) + 1;
    counts.set(run.node, count);
    const { element } = run.node;
    return describe(run, runs[at - 1], `${idOf(element)}.${count}`, boxOf(element.getBoundingClientRect()));
  });
  // Text of a pixel's size is there for screen readers, and repeats what stands beside it.
  const drawn = passages.filter(({ box: [, , width, height] }) => width !== 1 || height !== 1);
  return [...drawn, ...controls.flatMap(fieldPassage)];
}
