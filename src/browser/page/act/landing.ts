import { elementAt } from "../dom.js";
import { landsOn, surfacesOf } from "./reach.js";

/** The page can shift between aiming and clicking. A click that would land elsewhere is swallowed. */

const POINTER_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];

let armed: { target: Element | undefined; outcome?: "landed" | "missed" } | undefined;

/** With no target, any press in this document is a miss: it was meant for a frame inside. */
export function arm(target: Element | undefined): void {
  armed = { target };
}

/** True when a press was swallowed, and so may safely be made again. */
export function disarm(): boolean {
  const missed = armed?.outcome === "missed";
  armed = undefined;
  return missed;
}

function screen(event: Event): void {
  if (!armed || !event.isTrusted) return;
  if (!armed.outcome) {
    const { target } = armed;
    const hit = elementAt((event as MouseEvent).clientX, (event as MouseEvent).clientY);
    const landed = target && hit && surfacesOf(target).some((surface) => landsOn(surface, hit, target));
    armed.outcome = landed ? "landed" : "missed";
  }
  if (armed.outcome === "landed") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function screenPresses(): void {
  for (const type of POINTER_EVENTS) addEventListener(type, screen, true);
}
