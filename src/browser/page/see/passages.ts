import { SIDE_MARKS } from "../../../language/lexicon/values.js";
import type { Box, Control, Passage } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { isFresh } from "../changes.js";
import { boxMaker, classOf, markupWords, tidy } from "../dom.js";
import { idOf } from "../ids.js";
import { blankAfter, isBlank } from "./blanks.js";
import { actsOnValue, inFull, isActionCell } from "./cells.js";
import { isNotice } from "./notices.js";
import { piecesOf } from "./pieces.js";
import { isHeading, qualifiedSectionOf, regionOf } from "./regions.js";
import { isField } from "./roles.js";
import { contextOf, isCell, placeOf, rowOf } from "./rows.js";
import { stepOf } from "./steps.js";
import { columnOf, isTable, linesOf } from "./tables.js";
import { tileLabels } from "./tiles.js";
import {
  childNodesOf,
  type DomNode,
  findAbove,
  findWithin,
  isDomNode,
  perNode,
  type Run,
  type Tree,
  textOf,
} from "./tree.js";

const LONGEST_LABEL = 60;
const LONGEST_PASSAGE = 5000;

/** "7 followers" has its own label. */
const COUNTED = /^\d[\d.,]*[kKM]? \p{L}{3}/u;
const SIDE = new RegExp(String.raw`^\(?(${SIDE_MARKS})\)?$`, "i");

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
  // Items that are joined by commas are one value, wherever the markup puts the commas.
  const isListed =
    worded.length > 1 && worded.slice(0, -1).every((part) => isDomNode(part) && textOf(part).endsWith(","));
  if (apart && !isListed && worded.every(isDomNode)) return worded.flatMap(allRunsOf);
  const struck: Run[] = [];
  const standing = (part: DomNode | Text): string => {
    if (!isDomNode(part)) return part.data;
    if (!isReadable(part)) return "";
    if (!part.struck || holder.struck) return part.children.map(standing).join("");
    if (textOf(part)) struck.push({ node: part, text: textOf(part) });
    return " ";
  };
  const text = tidy(line.map(standing).join(""));
  return text ? [{ node: holder, text }, ...struck] : struck;
}

const isOldPrice = ({ node }: Run): boolean => node.struck && selfOrAbove(node, (at) => at.replaced, 3) !== undefined;

export const runsOf = (node: DomNode): Run[] => allRunsOf(node).filter((run) => run.text && !isOldPrice(run));

/** With old prices, and with a run of no text for each empty cell. */
function allRunsOf(node: DomNode): Run[] {
  const runs: Run[] = [];
  let line: (DomNode | Text)[] = [];
  const endLine = (): void => {
    runs.push(...splitLine(node, line));
    line = [];
  };
  for (const child of node.children) {
    if (isDomNode(child) && !isReadable(child)) continue;
    if (isDomNode(child) && actsOnValue(child) && selfOrAbove(node, (at) => isCell(at) || at.tag === "dd", 2)) continue;
    if (isDomNode(child) && (child.block || isField(child) || child.tag === "button" || holdsBlocks(child))) {
      endLine();
      if (!isField(child)) for (const run of allRunsOf(child)) runs.push(run);
    } else line.push(child);
  }
  endLine();
  return runs.length === 0 && isCell(node) && isBlank(node) ? [{ node, text: "" }] : runs;
}

/** Its style keeps it clear of the text on that side. */
function isSpaced(node: DomNode | undefined, side: "Left" | "Right"): boolean {
  const style = node && getComputedStyle(node.element);
  return (
    style !== undefined && Number.parseFloat(style[`margin${side}`]) + Number.parseFloat(style[`padding${side}`]) > 2
  );
}

/** "StatusPaid" and "Total5" may be two words each, whereas a marked "Act" in "Actively" or "0" in "0.75" is not one. */
const JOINT = /\p{Ll}[\p{Lu}\d]|\d\p{L}/u;

/**
 * All that a person can read, a block to a line, leaving out old prices and what is merely typed into a field. It is
 * given twice, with neighbouring inline elements run together and set apart, because either may be meant.
 */
export function visibleText({ root }: Tree): string {
  const texts = ["", ""];
  let last = " ";
  let edges: [DomNode, "Left" | "Right"][] = [];
  const add = (text: string): void => {
    if (!text) return;
    const meets = edges.length > 0 && /[\p{L}\d]/u.test(last) && /^[\p{L}\d]/u.test(text);
    const spaced = meets && edges.some(([node, side]) => isSpaced(node, side));
    texts[0] += spaced ? ` ${text}` : text;
    texts[1] += spaced || (meets && JOINT.test(last + text[0])) ? ` ${text}` : text;
    [last, edges] = [text.at(-1) as string, []];
  };
  const gather = (node: DomNode): void => {
    const edge = node.block || node.tag === "select" ? "\n" : node.tag === "button" ? " " : "";
    if (!isReadable(node) || node.role === "textbox" || node.replaced) add(" ");
    else if (node.tag === "input") add(node.role === "button" ? ` ${(node.element as HTMLInputElement).value} ` : " ");
    else {
      add(edge);
      edges.push([node, "Left"]);
      for (const child of node.children) isDomNode(child) ? gather(child) : add(child.data.replace(/\s+/g, " "));
      edges.push([node, "Right"]);
      add(edge);
    }
  };
  gather(root);
  return [...new Set(texts)].flatMap((text) => text.split("\n").map(tidy).filter(Boolean)).join("\n");
}

const selfOrAbove = (node: DomNode, test: (at: DomNode) => boolean, levels: number): DomNode | undefined =>
  test(node) ? node : findAbove(node, test, levels);

function cellLabel(cell: DomNode): string | undefined {
  const cells = cell.parent ? childNodesOf(cell.parent) : [];
  const before = cells[cells.indexOf(cell) - 1];
  const isPair = cell === cells[1] && cells.slice(2).every(isActionCell);
  const rowHeader = before && (before.tag === "th" || isPair) ? textOf(before) : undefined;
  return cell.parent?.parent?.tag === "tfoot"
    ? (before && textOf(before)) || columnOf(cell)
    : (columnOf(cell) ?? rowHeader);
}

const isTerm = ({ tag }: DomNode): boolean => tag === "dt" || tag === "th" || tag === "label";

/** A sentence, a label with its own value, or the label of a field, has said all that it has to. */
function isComplete({ node, text }: Run): boolean {
  const label = selfOrAbove(node, ({ tag }) => tag === "label", 2)?.element as HTMLLabelElement | undefined;
  return /(\S+ ){3}.*[.!]$|:\s+\S/.test(text) || (label?.control?.matches("input, select, textarea") ?? false);
}

/** The text just before a run names it when it is short, and the two stand together. */
function labelBefore(run: Run, previous: Run | undefined): string | undefined {
  if (!previous || previous.text.length > LONGEST_LABEL || !/\p{L}/u.test(previous.text)) return undefined;
  const isLabel = run.text.endsWith(":") || selfOrAbove(run.node, ({ tag }) => tag === "dt", 1);
  const step = stepOf(run.node)?.step;
  const isNextStep = step !== undefined && step !== stepOf(previous.node)?.step;
  const areCounts = COUNTED.test(previous.text) && COUNTED.test(run.text);
  // An item that has its own figure does not name the next one.
  const areItems =
    run.node !== previous.node && [run, previous].every(({ node, text }) => node.tag === "li" && /\d/.test(text));
  if (isLabel || areItems || isComplete(previous) || isNextStep || areCounts) return undefined;
  const together = findAbove(
    run.node,
    (outer) => outer === previous.node || outer === previous.node.parent || outer === previous.node.parent?.parent,
    2,
  );
  return together || run.node === previous.node || !run.text ? previous.text.replace(/\s*[:：]$/, "") : undefined;
}

/** A header, a term or a colon says that one text names another. Standing just before it does not. */
function isGuess(cell: DomNode | undefined, previous: Run | undefined): boolean {
  if (cell && columnOf(cell) !== undefined) return false;
  return !previous || !(/[:：]$/.test(previous.text) || selfOrAbove(previous.node, isTerm, 1));
}

function kindOf(node: DomNode, cell: DomNode | undefined): Passage["kind"] {
  if (selfOrAbove(node, isHeading, 2)) return "heading";
  if (selfOrAbove(node, isNotice, 3)) return "notice";
  return cell ? "cell" : selfOrAbove(node, (at) => at.tag === "li", 3) ? "item" : "text";
}

const captions = ({ role, tag, element }: DomNode): boolean =>
  (role !== undefined && role !== "item") || (tag === "label" && (element as HTMLLabelElement).control !== null);

function stateOf({ node }: Run): Passage["state"] {
  if (node.struck) return "struck";
  return stepOf(node)?.progress ?? (selfOrAbove(node, captions, 3) && "caption");
}

/** For each row of a table, the cells that reach down into it from above. */
const cellsFromAbove = perNode(
  (table) =>
    new Map(
      (table.element.querySelector("[rowspan]") ? linesOf(table) : []).map(({ row, cells }) => [
        row,
        [...new Set(cells)].filter((cell) => cell?.parent?.tag === "tr" && cell.parent !== row) as DomNode[],
      ]),
    ),
);

function wholeContext(row: DomNode): string {
  const table = row.tag === "tr" ? findAbove(row, isTable) : undefined;
  const above = (table && cellsFromAbove(table).get(row)) ?? [];
  return [...above.map(textOf), contextOf(row)].filter(Boolean).join(" | ");
}

/** `previous` is the run that may be its label. In a tile, it is known to be. */
function describe(run: Run, previous: Run | undefined, inTile: boolean, id: string, box: Box): Passage {
  const { node, text } = run;
  const { element } = node;
  const cell = selfOrAbove(node, isCell, 4);
  const row = node.tag === "li" ? node : rowOf(node, text);
  const marks = `${element.id} ${classOf(element)} ${element.getAttribute("itemprop") ?? ""}`;
  const label = inTile ? previous?.text : cell ? cellLabel(cell) : labelBefore(run, previous);
  const pieces = cell && node.children.length > 1 && textOf(node) === text ? piecesOf(node) : [];
  return {
    id,
    pieces: pieces.length > 1 ? pieces : undefined,
    kind: kindOf(node, cell),
    text: truncate(inFull(node, text), LONGEST_PASSAGE),
    label,
    guessed: label && text && isGuess(cell, previous) ? "position" : undefined,
    state: stateOf(run),
    hint: truncate(markupWords(marks), LONGEST_LABEL) || undefined,
    region: regionOf(node),
    section: qualifiedSectionOf(node),
    context: row && contextOf(row) !== text ? wholeContext(row) : undefined,
    row: row && placeOf(row),
    fresh: isFresh(element) || undefined,
    box,
  };
}

function fieldPassage(control: Control): Passage[] {
  const { id, role, value = "", filled, inputType, label, hint, region, section, context, row, box } = control;
  const guessed = !value && control.guessed === "position" ? control.guessed : undefined;
  const isEmpty = (role === "textbox" || role === "select") && !filled && inputType !== "password" && label;
  return (value || isEmpty) && !control.hidden
    ? [{ id, kind: "field", text: value, label, guessed, hint, region, section, context, row, box }]
    : [];
}

/** An amount takes in the CR or DR that is set beside it, unless that has a column of its own. */
function withSides(runs: Run[]): Run[] {
  const isSide = (at: number): boolean => {
    const [amount, run] = [runs[at - 1], runs[at]];
    if (!amount || !run || !SIDE.test(run.text) || !/\d[.,]\d\d\W?\p{Sc}?$|\p{Sc} ?[\d,.]+$/u.test(amount.text))
      return false;
    const cell = selfOrAbove(run.node, isCell, 4);
    return !cell || cell === selfOrAbove(amount.node, isCell, 4) || !/\p{L}{3}/u.test(columnOf(cell) ?? "");
  };
  return runs.flatMap((run, at) =>
    isSide(at) ? [] : isSide(at + 1) ? { ...run, text: `${run.text} ${runs[at + 1]?.text}` } : run,
  );
}

/** The runs of a page, with one of no text after each label that has no value. */
function runsWithBlanks(root: DomNode): Run[] {
  return withSides(allRunsOf(root)).flatMap((run, at, runs) => {
    const mayLabel = run.text && run.text.length <= LONGEST_LABEL && !selfOrAbove(run.node, isCell, 4);
    const node = mayLabel && blankAfter(run, runs[at - 1], runs[at + 1]);
    return node ? [run, { node, text: "" }] : run;
  });
}

export function listPassages(tree: Tree, controls: Control[]): Passage[] {
  const boxOf = boxMaker();
  const counts = new Map<DomNode, number>();
  let previous: Run | undefined;
  const runs = runsWithBlanks(tree.root);
  const isNamed = (at: number): boolean => {
    const [run, before] = [runs[at] as Run, runs[at - 1]];
    const cell = selfOrAbove(run.node, isCell, 4);
    return before?.node.tag !== "h1" && Boolean(cell ? cellLabel(cell) : labelBefore(run, before));
  };
  const tiles = tileLabels(runs, isNamed);
  const passages = runs.flatMap((run) => {
    const count = (counts.get(run.node) ?? 0) + 1;
    counts.set(run.node, count);
    const { element } = run.node;
    const inTile = tiles.has(run);
    const passage = describe(
      run,
      inTile ? tiles.get(run) : previous,
      inTile,
      `${idOf(element)}.${count}`,
      boxOf(element.getBoundingClientRect()),
    );
    // The label of what is struck out is that of what replaces it.
    if (!run.node.struck) previous = inTile ? undefined : run;
    return passage.text || passage.label ? passage : [];
  });
  // Text of a pixel's size is there for screen readers, and repeats what stands beside it.
  const drawn = passages.filter(({ box: [, , width, height] }) => width !== 1 || height !== 1);
  return [...drawn, ...controls.flatMap(fieldPassage)];
}
