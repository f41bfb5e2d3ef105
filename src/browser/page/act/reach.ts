import type { Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { isBusy } from "../activity/settle.js";
import { isFresh } from "../changes.js";
import { elementAt, encloses, isDisabled, parentOf, selfAndAncestors, tidy } from "../dom.js";
import { elementOf, idOf } from "../ids.js";
import { isElement, isTag } from "../nodes.js";
import type { Obstacle, Point } from "../protocol.js";
import { currentLook } from "../see/index.js";
import { hoverPlacesOf, openerOf } from "../see/reveal.js";
import { textOf } from "../see/tree.js";
import { TREE_ITEM } from "../widgets/branches.js";
import { faceOf } from "../widgets/frame.js";
import { scrollToHeight } from "./scrolling.js";

/** Finds where the pointer can really land on a control, or what stands in the way. */

export type Expected = Pick<Control, "id" | "label" | "context" | "role">;

/** Fractions of a box to try, the centre first. */
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
  [0.04, 0.5],
  [0.96, 0.5],
  [0.04, 0.1],
  [0.96, 0.9],
] as const;
const INNER_CONTROL = "a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]";
const FIELD = "input:read-write, input[readonly], textarea, select, [role=combobox], [role=textbox], [contenteditable]";
/** How many heights in a pane are tried for a gap between its bars. */
const HEIGHTS = 20;
const MOVING_PROPERTY = /transform|translate|scale|^(top|left|right|bottom|height|width|margin)|maxHeight/;

function hiddenObstacle(hiddenBy: Element): Obstacle {
  const opener = openerOf(hiddenBy);
  const { tree, controls } = currentLook();
  const node = opener && tree.byElement.get(opener);
  const control =
    node &&
    (controls.get(node) ??
      [...controls].find(([{ element }, { hidden }]) => !hidden && encloses(opener, element))?.[1]);
  return { obstacle: "hidden", hoverOver: hoverPlacesOf(hiddenBy).map(idOf), opener: control?.id };
}

/** The element, provided that it is still the control that was chosen. Virtual lists reuse nodes for other rows. */
export function recheck(expected: Expected): Element | Obstacle {
  const element = elementOf(expected.id);
  if (!element) return { obstacle: "detached" };
  const { tree, controls } = currentLook();
  const node = tree.byElement.get(element);
  if (!node) return { obstacle: "detached" };
  const control = controls.get(node);
  const same =
    expected.role === "text"
      ? textOf(node).includes(expected.label.replace(/…$/, ""))
      : control?.label === expected.label && control.context === expected.context;
  if (!same) return { obstacle: "changed" };
  return node.hiddenBy ? hiddenObstacle(node.hiddenBy) : element;
}

/** What a click may land on: the control, the label or wrapper that draws a hidden box, or a field's own face. */
export function surfacesOf(element: Element): Element[] {
  if (!isTag(element, "input") || !/^(checkbox|radio|file)$/.test(element.type))
    return element.matches(FIELD) ? [...new Set([element, faceOf(element)])] : [element];
  const labels = [...(element.labels ?? [])];
  const drawnBeside = element.nextElementSibling;
  const isDrawnBeside = labels.length === 0 && drawnBeside && !tidy(drawnBeside.textContent);
  return isDrawnBeside ? [element, drawnBeside] : [element, ...labels];
}

/** A hit counts unless it falls on another control inside, such as the link in a checkbox's label. */
export function landsOn(surface: Element, hit: Element, element: Element): boolean {
  // A small button in a combobox may clear it, or take a chip away.
  const isOwnButton = (at: Element): boolean =>
    element.matches(FIELD) && at.matches("button, [role=button]") && at.clientWidth < surface.clientWidth / 2;
  for (const at of selfAndAncestors(hit)) {
    if (at === surface || at === element) return true;
    if (isOwnButton(at)) return false;
    if (at.matches(INNER_CONTROL) && !surface.matches("a[href], button, [role]:not([role=row])")) return false;
  }
  return false;
}

function rectsOf(surface: Element): DOMRect[] {
  const own = [...surface.getClientRects()].filter((rect) => rect.width > 1 && rect.height > 1);
  // An open branch of a tree holds its children, and only what lies above them is its own.
  const child = surface.matches(TREE_ITEM) ? surface.querySelector(TREE_ITEM)?.getBoundingClientRect() : undefined;
  if (own[0] && child?.height) own[0].height = child.top - own[0].top;
  return own.length > 0 ? own : [...surface.children].flatMap(rectsOf);
}

function findSpot(surface: Element, element: Element): Point | Element | undefined {
  let cover: Element | undefined;
  for (const rect of rectsOf(surface)) {
    const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)];
    const [width, height] = [Math.min(rect.right, innerWidth) - left, Math.min(rect.bottom, innerHeight) - top];
    if (width <= 0 || height <= 0) continue;
    for (const [across, down] of SPOTS) {
      const point = { x: left + width * across, y: top + height * down };
      const hit = elementAt(point.x, point.y);
      if (hit && landsOn(surface, hit, element)) return point;
      cover ??= hit;
    }
  }
  return cover;
}

function isMoving(element: Element): boolean {
  return document.getAnimations().some(({ effect, playState }) => {
    if (!(effect instanceof KeyframeEffect) || playState !== "running" || !effect.target || effect.pseudoElement)
      return false;
    if (effect.getComputedTiming().endTime === Infinity || !encloses(effect.target, element)) return false;
    return effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVING_PROPERTY.test(name)));
  });
}

/** A pop-up often lets the pointer through until it has finished opening. What is then hit lies under it. */
function isOpening(element: Element): boolean {
  if (getComputedStyle(element).pointerEvents !== "none" || !isFresh(element)) return false;
  const runsOn = ({ effect, playState }: Animation): boolean =>
    playState === "running" && effect instanceof KeyframeEffect && !!effect.target && encloses(effect.target, element);
  return isBusy("idle") || document.getAnimations().some(runsOn);
}

function coverObstacle(hit: Element, covered: Element): Obstacle {
  const apart = [...selfAndAncestors(hit)].filter((at) => !encloses(at, covered));
  const floats = (at: Element): boolean => /^(fixed|absolute|sticky)$/.test(getComputedStyle(at).position);
  let cover = apart.findLast(floats) ?? apart.at(-1) ?? hit;
  const { tree, controls } = currentLook();
  const offered = tree.nodes.filter((node) => !node.hiddenBy && (controls.has(node) || node.tag === "iframe"));
  const within = (outer: Element): Element[] =>
    offered.map(({ element }) => element).filter((inner) => encloses(outer, inner));
  if (within(cover).length === 0) {
    // A bare backdrop: the dialog that goes with it is drawn on top, beside it.
    const siblings = [...(parentOf(cover)?.children ?? cover.parentNode?.children ?? [])];
    cover =
      siblings.findLast((other) => floats(other) && !encloses(other, covered) && within(other).length > 0) ?? cover;
  }
  const node = tree.byElement.get(cover);
  const words = (node && textOf(node)) || cover.getAttribute("title") || cover.id || cover.localName;
  return { obstacle: "covered", cover: truncate(words, 100), coverControls: within(cover).map(idOf) };
}

/** It stays put as the page scrolls, and leaves some of the window free. */
function isInBar(cover: Element): boolean {
  const bar = [...selfAndAncestors(cover)].find((at) => /^(fixed|sticky)$/.test(getComputedStyle(at).position));
  return bar !== undefined && bar.clientHeight < innerHeight;
}

export function reach(element: Element): Point | Obstacle {
  if (isDisabled(element)) return { obstacle: "disabled" };
  if (isMoving(element)) return { obstacle: "moving" };
  let cover: Element | undefined;
  // Each placing in turn gets it out from under a bar fixed to another edge.
  for (const block of [undefined, "center", "start", "end"] as const) {
    for (const surface of surfacesOf(element)) {
      if (block) surface.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      const spot = findSpot(surface, element);
      if (spot && !isElement(spot)) return spot;
      cover = spot ?? cover;
    }
  }
  for (let height = 1; cover && isInBar(cover) && height < HEIGHTS; height++) {
    scrollToHeight(element, height / HEIGHTS);
    const spot = surfacesOf(element)
      .map((surface) => findSpot(surface, element))
      .find((one) => one && !isElement(one));
    if (spot) return spot as Point;
  }
  if (isOpening(element)) return { obstacle: "moving" };
  return cover && !encloses(cover, element) ? coverObstacle(cover, element) : hiddenObstacle(element);
}

/** Where to hover over the holder of a menu. Its own opener may fill it, and does not cover it. */
export function reachPlace(place: Element): Point | Obstacle {
  const spot = reach(place);
  const inner = "obstacle" in spot ? elementOf(spot.coverControls?.[0] ?? "") : undefined;
  return inner && encloses(place, inner) ? reach(inner) : spot;
}

/** Carries a point in a frame out to the document that holds the frame. */
export function reachThrough(frame: Element, inner: Point): Point | Obstacle {
  let hit: Element | undefined;
  for (const block of [undefined, "center"] as const) {
    if (block) frame.scrollIntoView({ block, behavior: "instant" });
    const rect = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    const scale = rect.width / ((frame as HTMLElement).offsetWidth || 1);
    const x = rect.left + (frame.clientLeft + Number.parseFloat(style.paddingLeft) + inner.x) * scale;
    const y = rect.top + (frame.clientTop + Number.parseFloat(style.paddingTop) + inner.y) * scale;
    hit = elementAt(x, y);
    if (hit === frame) return isMoving(frame) ? { obstacle: "moving" } : { x, y };
  }
  return hit ? coverObstacle(hit, frame) : { obstacle: "hidden" };
}

/** A place where a click presses nothing. */
export function blankSpot(): Point | undefined {
  const { tree } = currentLook();
  const fractions = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];
  const points = fractions.flatMap((down) =>
    fractions.map((across) => ({ x: innerWidth * across, y: innerHeight * down })),
  );
  const isInert = (at: Element): boolean =>
    !tree.byElement.get(at)?.role && !at.matches("label, iframe, form, [role=dialog], dialog");
  return points.toReversed().find(({ x, y }) => {
    const hit = elementAt(x, y);
    return hit && [...selfAndAncestors(hit)].every(isInert);
  });
}

/** The middle of a drop target. It is not hit-tested, because what is being dragged often lies over it. */
export function dropSpot(element: Element): Point {
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: (Math.max(top, 0) + Math.min(top + height, innerHeight)) / 2 };
}
