import { elementAt } from "../dom.js";
import { landsOn, surfacesOf } from "./reach.js";

/** The page can shift between aiming and clicking. A click that would land elsewhere is swallowed. */

export const POINTER_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];

/** `slipped`: the button went down on the target, which moved away before it came up, so there was no click on it. */
type Landing = "landed" | "missed" | "slipped";

let armed: { target: Element | undefined; outcome?: Landing } | undefined;

/** With no target, any press in this document is a miss: it was meant for a frame inside. */
export function arm(target: Element | undefined): void {
  armed = { target };
}

export function disarm(): Landing | undefined {
  const outcome = armed?.outcome;
  armed = undefined;
  return outcome;
}

function screen(event: Event): void {
  if (!armed || !event.isTrusted) return;
  const { target } = armed;
  const isOnTarget = (): boolean => {
    const hit = elementAt((event as MouseEvent).clientX, (event as MouseEvent).clientY);
    return Boolean(target && hit && surfacesOf(target).some((surface) => landsOn(surface, hit, target)));
  };
  if (!armed.outcome) armed.outcome = isOnTarget() ? "landed" : "missed";
  else if (armed.outcome === "landed" && event.type === "pointerup" && !isOnTarget()) armed.outcome = "slipped";
  if (armed.outcome !== "missed") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function screenPresses(): void {
  for (const type of POINTER_EVENTS) addEventListener(type, screen, true);
}
