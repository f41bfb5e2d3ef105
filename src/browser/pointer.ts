import type { Frame } from "playwright";
import type { Control } from "../page/index.js";
import { isObstacle, type PointerAction } from "./action.js";
import { ask, askAboutFrame, chainOf, GONE } from "./frames.js";
import type { Expected } from "./page/act/reach.js";
import type { Obstacle, Point } from "./page/protocol.js";

type Drag = Extract<PointerAction, { gesture: "drag" }>;
type Slide = Extract<PointerAction, { gesture: "slide" }>;

export const DETACHED: Obstacle = { obstacle: "detached" };
const DRAG_MOVES = 6;
/** How far from a target's centre, as a share of its height, a drop counts as before or after it. */
const DROP_OFFSET = 0.3;

export function expectedOf({ id, label, context, role }: Control): Expected {
  return { id, label, context, role };
}

export function orDetached<Result>(result: Result | typeof GONE): Result | Obstacle {
  return result === GONE ? DETACHED : result;
}

/** From a point in a frame to the same point in the window, checking at each level that nothing covers it. */
async function inWindow(frame: Frame, spot: Point | Obstacle | typeof GONE): Promise<Point | Obstacle> {
  let at = orDetached(spot);
  for (const inner of chainOf(frame).slice(0, -1)) {
    if (isObstacle(at)) break;
    at = orDetached(await askAboutFrame(inner, "reachThrough", at));
  }
  return at;
}

export async function aim(frame: Frame, { gesture, control }: PointerAction): Promise<Point | Obstacle> {
  const press = gesture !== "hover";
  const spot = await inWindow(frame, await ask(frame, "aim", expectedOf(control), press, gesture === "expand"));
  const outer = chainOf(frame).slice(1);
  if (outer.length === 0) return spot;
  if (isObstacle(spot)) await ask(frame, "disarm");
  else await Promise.all(outer.map((holder) => ask(holder, "watchFrame", press)));
  // The browser routes a click to a frame by what it last drew, so let it draw any scrolling first.
  await ask(frame.page().mainFrame(), "nextFrame");
  return spot;
}

async function drag(frame: Frame, from: Point, { onto, side }: Drag, ontoFrame: Frame): Promise<Obstacle | undefined> {
  const { mouse, keyboard } = frame.page();
  await mouse.move(from.x, from.y);
  await mouse.down();
  const to = await inWindow(ontoFrame, await ask(ontoFrame, "dropSpot", onto.id));
  if (isObstacle(to)) await keyboard.press("Escape");
  else {
    const y = to.y + onto.box[3] * DROP_OFFSET * (side === "before" ? -1 : side === "after" ? 1 : 0);
    await mouse.move(to.x, y, { steps: DRAG_MOVES });
    // A drop target accepts only after a second move over it.
    await mouse.move(to.x, y + 1);
  }
  await mouse.up();
  return isObstacle(to) ? to : undefined;
}

async function slide(frame: Frame, from: Point, { side, by }: Slide): Promise<Obstacle | undefined> {
  const tab = frame.page();
  await tab.mouse.move(from.x, from.y);
  await tab.mouse.down();
  // The pointer is meant to leave the handle behind.
  if ((await ask(frame, "disarm")) === "missed") return tab.mouse.up().then(() => ({ obstacle: "moving" }));
  const edge = side === "left" ? 0 : (tab.viewportSize()?.width ?? 0) - 1;
  await tab.mouse.move(by === undefined ? edge : from.x + by, from.y, { steps: DRAG_MOVES });
  await tab.mouse.up();
  return undefined;
}

export async function point(
  action: PointerAction,
  frameOf: (id: string) => Frame | undefined,
): Promise<Obstacle | undefined> {
  const frame = frameOf(action.control.id);
  const ontoFrame = action.gesture === "drag" ? frameOf(action.onto.id) : frame;
  if (!frame || !ontoFrame) return DETACHED;
  const spot = await aim(frame, action);
  if (isObstacle(spot)) return spot;
  const { mouse, keyboard } = frame.page();
  if (action.gesture === "drag") return drag(frame, spot, action, ontoFrame);
  if (action.gesture === "slide") return slide(frame, spot, action);
  for (const key of action.modifiers ?? []) await keyboard.down(key);
  if (action.gesture === "hover") await mouse.move(spot.x, spot.y);
  else if (action.gesture === "double_click") await mouse.dblclick(spot.x, spot.y);
  else await mouse.click(spot.x, spot.y, { button: action.gesture === "right_click" ? "right" : "left" });
  for (const key of action.modifiers ?? []) await keyboard.up(key);
  return undefined;
}

/** Undefined when the pointer can land on the control. One that shows only on hover is hovered into view. */
export async function approach(frame: Frame, control: Control): Promise<Obstacle | undefined> {
  const first = await inWindow(frame, await ask(frame, "reach", expectedOf(control), false));
  if (!isObstacle(first)) return undefined;
  for (const place of first.hoverOver ?? []) {
    const spot = await inWindow(frame, await ask(frame, "reachPlace", place));
    if (isObstacle(spot) && spot.obstacle === "covered" && spot.coverControls?.length) return spot;
    if (isObstacle(spot)) continue;
    await ask(frame, "watchFrame", false);
    await frame.page().mouse.move(spot.x, spot.y);
    let now = orDetached(await ask(frame, "reach", expectedOf(control), true));
    if (isObstacle(now) && now.obstacle === "hidden") {
      // Menus often open after a pause, to ignore a pointer that is only passing.
      await ask(frame, "nextFrame");
      await ask(frame, "settle", "idle", 1000);
      now = orDetached(await ask(frame, "reach", expectedOf(control), true));
    }
    if (!isObstacle(now)) return undefined;
    if (now.obstacle !== "hidden") return now;
    if (first.opener) break;
  }
  return first;
}
