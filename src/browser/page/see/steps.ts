import { childNodesOf, type DomNode, findWithin, perNode, textOf } from "./tree.js";

// A stepper shows the states that a thing will pass through, and only its markup tells which have come.

const NAMED = /step|progress|wizard|stage|track(er|ing)|milestone/i;
const word = (names: string): RegExp => new RegExp(`(?<![a-z]|not.)(${names})(?![a-z])`, "i");
const CURRENT = word("current|active|process");
const REACHED = word("done|completed?|finish(ed)?|passed|past|reached|checked|success|primary");
const AHEAD = word("upcoming|future|pending|todo|wait(ing)?|next|inactive|incomplete|disabled|muted");
const STEPS = { fewest: 2, most: 12 };
/** The longest text of a step, in a list that calls itself a stepper and in one that does not. */
const LONGEST = { named: 160, unnamed: 24 };

/** A step of which the markup tells nothing is only a `caption`. */
type Progress = "passed" | "current" | "upcoming" | "caption";

function isMarked(step: DomNode, marks: RegExp): boolean {
  const has = ({ bare, classes, element }: DomNode): boolean =>
    !bare && marks.test(`${classes} ${element.getAttribute("data-state")} ${element.getAttribute("data-status")}`);
  return (
    (marks === CURRENT && step.element.matches("[aria-current=true], [aria-selected=true]")) ||
    has(step) ||
    findWithin(step, has) !== undefined
  );
}

/** https://www.w3.org/TR/wai-aria-1.2/#aria-current */
const CURRENT_STEP = "[aria-current=step]";
const saysCurrent = ({ element }: DomNode): boolean =>
  element.matches(CURRENT_STEP) ||
  (element.querySelector(`:scope > ${CURRENT_STEP}:not(li)`) !== null && element.childElementCount <= 2);

/** The children of a node, where they are few, short and alike enough to be steps. */
function stepsIn(list: DomNode): DomNode[] {
  const { length } = list.children;
  if (length < STEPS.fewest || length > STEPS.most * 4 || /^(tr|tbody|dl|body|main)$/.test(list.tag)) return [];
  const steps = childNodesOf(list).filter((child) => textOf(child));
  const isStep = (step: DomNode): boolean => step.tag === steps[0]?.tag && textOf(step).length <= LONGEST.named;
  return steps.length >= STEPS.fewest && steps.length <= STEPS.most && steps.every(isStep) ? steps : [];
}

const upTo = (steps: DomNode[], last: number): Progress[] =>
  steps.map((_, at) => (at < last ? "passed" : at === last ? "current" : "upcoming"));

const isReached = (step: DomNode): boolean =>
  isMarked(step, CURRENT) || isMarked(step, REACHED) || /[✓✔✅]/.test(textOf(step));
const isAhead = (step: DomNode): boolean =>
  !isReached(step) && (isMarked(step, AHEAD) || step.element.matches("[aria-disabled=true]"));

/** Colours show that the last steps differ from the first, and not whether they are current or still to come. */
function byColour(steps: DomNode[], isNamed: boolean): Progress[] | undefined {
  if (steps.some((step) => /\d\d|:/.test(textOf(step)))) return undefined;
  const looks = steps.map(({ element }) => {
    const { color, opacity, backgroundColor } = getComputedStyle(element);
    return [color, opacity, backgroundColor].join();
  });
  const last = looks.findLastIndex((look) => look !== looks.at(-1));
  return last >= 0 || isNamed ? steps.map((_, at) => (at <= last ? "passed" : "caption")) : undefined;
}

/** Undefined where they are no stepper. */
function progressOf(steps: DomNode[], { tag, classes, element }: DomNode): Progress[] | undefined {
  const stated = steps.findLastIndex(saysCurrent);
  if (stated >= 0) return upTo(steps, stated);
  const names = `${classes} ${element.id} ${element.getAttribute("aria-label")}`;
  const isLong = steps.length > STEPS.fewest;
  const isListNamed = NAMED.test(names) && (isLong || steps[0]?.tag === "li");
  const isNamed = (isListNamed || steps.every((step) => NAMED.test(step.classes))) && !steps.some(isInsideStep);
  const isOrdered = isNamed || tag === "ol" || /timeline/i.test(names);
  const isShort = isLong && steps.every((step) => textOf(step).length <= LONGEST.unnamed);
  if (!isOrdered && !(isShort && isReached(steps[0] as DomNode))) return undefined;
  // Tabs, filters and pagers mark one of themselves too.
  if (!isNamed && steps.some((step) => step.role || findWithin(step, ({ role }) => role !== undefined)))
    return undefined;
  const places = [
    steps.findLastIndex((step) => isMarked(step, CURRENT)),
    steps.findLastIndex(isReached),
    steps.findIndex(isAhead) - 1,
  ];
  const last = places.find((at) => at >= 0);
  return last === undefined ? byColour(steps, isNamed) : upTo(steps, last);
}

const progressUnder = perNode((list): Map<DomNode, Progress> | undefined => {
  const steps = stepsIn(list);
  const progress = steps.length > 0 ? progressOf(steps, list) : undefined;
  return progress && new Map(steps.map((step, at) => [step, progress[at] as Progress]));
});

/** The parts of one step are often named after it, as `step-title` and `step-date` are. */
const isInsideStep = ({ classes }: DomNode): boolean => /step.*(title|label|icon|content|desc)/i.test(classes);

/** The step of a stepper that a node is in. The outermost counts, since a step's own parts can look like steps. */
export const stepOf: (node: DomNode) => { step: DomNode; progress: Progress } | undefined = perNode((node) => {
  if (!node.parent) return undefined;
  const progress = progressUnder(node.parent)?.get(node);
  return stepOf(node.parent) ?? (progress && { step: node, progress });
});
