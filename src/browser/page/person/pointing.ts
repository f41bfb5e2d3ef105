import { POINTER_EVENTS } from "../act/landing.js";
import { idOf } from "../ids.js";
import { elementsAround, hitOf } from "./place.js";

/** A person shows which thing they mean by clicking it. The page hears nothing of that click. */

const HIGHLIGHT = { outline: "3px solid #e11d48", outlineOffset: "1px", cursor: "crosshair" };
const MOST_INSIDE = 12;

let isOn = false;
/** A press that began while pointing is swallowed to its end, even if the pointing has stopped by then. */
let isPressing = false;
let pointed: string[] | undefined;
let highlight: Animation | undefined;

export const isPointing = (): boolean => isOn || isPressing;

export function pointing(on: boolean): string[] | undefined {
  const place = pointed;
  [isOn, pointed] = [on, undefined];
  if (!on) highlight?.cancel();
  return place;
}

/** A click on the blank part of something small, such as a cell, means what is in it. */
function placeOf(hit: Element): string[] {
  const inside = [...hit.querySelectorAll("*")];
  return [...elementsAround(hit), ...(inside.length <= MOST_INSIDE ? inside : [])].map(idOf);
}

function swallow(event: Event): void {
  if (!event.isTrusted) return;
  if (event.type === "pointerdown") isPressing = isOn;
  if (!isPointing()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "pointerup" && isOn) pointed = placeOf(hitOf(event as MouseEvent));
  if (event.type === "click" || event.type === "auxclick") isPressing = false;
}

/** An animation restyles an element without touching the markup. */
function showTarget(event: PointerEvent): void {
  if (!isOn) return;
  highlight?.cancel();
  highlight = hitOf(event).animate([HIGHLIGHT, HIGHLIGHT], { duration: 1, fill: "forwards" });
}

export function screenPointing(): void {
  for (const type of POINTER_EVENTS) addEventListener(type, swallow, true);
  addEventListener("pointerover", showTarget, true);
}
