import { isCell } from "./rows.js";
import { stepOf } from "./steps.js";
import { columnOf } from "./tables.js";
import { childNodesOf, type DomNode, findAbove, type Run, textOf } from "./tree.js";

// On a dashboard a figure often stands above its label, so the text before it is the label of its neighbour.

const FIGURE = /^[^\p{L}\d]{0,3}([A-Z]{1,3}\W?)?\d[\d\s.,':/]*(\p{L}{1,4}\.?( \d+\p{L}{1,3})?)?[^\p{L}\d]{0,3}$/u;
const STARTS_WITH_FIGURE = /^[^\p{L}\d]{0,3}([A-Z]{1,3}\W?)?\d/u;
const LONGEST_LABEL = 60;
const MOST_RUNS = 16;
const LEVELS = 4;

const isFigure = ({ text }: Run): boolean => text.length < 24 && FIGURE.test(text);
const isWords = (run: Run): boolean =>
  run.text.length <= LONGEST_LABEL &&
  /^(\p{L}|\d+-?\p{L}+ )/u.test(run.text) &&
  !/:|[.!]$/.test(run.text) &&
  !isFigure(run);
/** An icon font draws a word as a picture. */
const isIcon = ({ node, text }: Run): boolean =>
  node.tag === "i" || /icon|symbol/i.test(node.classes) || !/[\p{L}\d]/u.test(text);
const buildOf = ({ node: { tag, classes, parent } }: Run): string =>
  `${parent?.tag}.${parent?.classes.split(" ")[0]} ${tag}.${classes.split(" ")[0]}`;
const isIn = ({ node }: Run, holder: DomNode): boolean =>
  node === holder || findAbove(node, (outer) => outer === holder, LEVELS * 2) !== undefined;

function isOver({ node: upper }: Run, { node: lower }: Run): boolean {
  const [one, other] = [upper.element.getBoundingClientRect(), lower.element.getBoundingClientRect()];
  // Bare text goes by the box of what holds it.
  if (lower.element.contains(upper.element) || upper.element.contains(lower.element)) return true;
  return one.left < other.right && other.left < one.right && one.top + one.height / 2 < other.top;
}

/** The tile beside it is built alike, and begins with a figure too. */
function hasTwin(tile: DomNode): boolean {
  let outer = tile;
  while (outer.parent && textOf(outer.parent) === textOf(tile)) outer = outer.parent;
  const peers = outer.parent ? childNodesOf(outer.parent).filter(textOf) : [];
  const at = peers.indexOf(outer);
  return [peers[at - 1], peers[at + 1]].some(
    (peer) => peer?.tag === outer.tag && STARTS_WITH_FIGURE.test(textOf(peer)),
  );
}

/** The smallest part of the page that holds a figure and some words, and the places of its first and last runs. */
function holderOf(runs: Run[], at: number): { holder: DomNode; from: number; to: number } | undefined {
  let [from, to] = [at, at];
  let holder = runs[at]?.node;
  for (let left = LEVELS; holder && left >= 0; left--, holder = holder.parent) {
    if (isCell(holder) && columnOf(holder) !== undefined) return undefined;
    while (to - from < MOST_RUNS && from > 0 && isIn(runs[from - 1] as Run, holder)) from--;
    while (to - from < MOST_RUNS && to + 1 < runs.length && isIn(runs[to + 1] as Run, holder)) to++;
    if (to - from >= MOST_RUNS) return undefined;
    if (!runs.slice(from, to + 1).every(isFigure)) return { holder, from, to };
  }
  return undefined;
}

/** A line of figures over a line of labels, or under one. */
function inTwoLines(runs: Run[]): [figure: Run, label: Run][] | undefined {
  const [upper, lower] = [runs.slice(0, runs.length / 2), runs.slice(runs.length / 2)];
  const [figures, labels] = upper.every(isFigure) ? [upper, lower] : [lower, upper];
  const fits = upper.length > 1 && upper.length === lower.length && figures.every(isFigure) && labels.every(isWords);
  return fits && upper.every((run, at) => isOver(run, lower[at] as Run))
    ? figures.map((figure, at) => [figure, labels[at] as Run])
    : undefined;
}

/**
 * The label of each figure that is not named by the text just before it. The other runs of its tile have none.
 * `isNamed` tells whether the run at a place could take the one before for its label.
 */
export function tileLabels(runs: Run[], isNamed: (at: number) => boolean): Map<Run, Run | undefined> {
  const labels = new Map<Run, Run | undefined>();
  const builds = new Set<string>();
  runs.forEach((run, at) => {
    const place =
      isFigure(run) && !run.node.struck && !stepOf(run.node) && !labels.has(run) ? holderOf(runs, at) : undefined;
    if (!place) return;
    const from = place.from === at - 1 && isIcon(runs[at - 1] as Run) ? at : place.from;
    const own = runs.slice(from, place.to + 1);
    let pairs = inTwoLines(own);
    if (!pairs && from === at) {
      const alternates = own.length % 2 === 0 && own.every((one, index) => (index % 2 ? isWords : isFigure)(one));
      const label = own.find((one) => !isFigure(one));
      if (!label) return;
      const isStacked = isWords(label) && isOver(run, label);
      const isFlat = alternates && own.length > 2 && isStacked;
      const isTile = (isStacked || (alternates && own.length === 2 && !isCell(run.node))) && own.length <= 5;
      if (isFlat) pairs = own.flatMap((one, index) => (index % 2 ? [] : [[one, own[index + 1] as Run]]));
      else if (
        isTile &&
        (from > place.from || hasTwin(place.holder) || !isNamed(at) || labels.has(runs[at - 1] as Run))
      )
        pairs = [[run, label]];
    }
    if (!pairs) return;
    for (const one of own) labels.set(one, undefined);
    for (const [figure, label] of pairs) labels.set(figure, label);
    const [figure, label] = pairs[0] as [Run, Run];
    if (figure.node.parent?.classes && buildOf(figure) !== buildOf(label))
      builds.add(`${buildOf(figure)} ${buildOf(label)}`);
  });
  // A tile that is built like those may hold a word, such as "Healthy", where they have a figure.
  for (const [at, run] of builds.size > 0 ? runs.entries() : []) {
    const next = runs[at + 1];
    if (
      next &&
      !labels.has(run) &&
      !labels.has(next) &&
      builds.has(`${buildOf(run)} ${buildOf(next)}`) &&
      isOver(run, next)
    )
      labels.set(run, next).set(next, undefined);
  }
  return labels;
}
