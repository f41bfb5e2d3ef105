import { HAND_KEYS } from "../../../task/hand-keys.js";
import type { Tag } from "../views/markup.js";
import type { Live } from "./live.js";

// Turns what a person does on the picture into input for the page.

const DRAG_FROM_PX = 8;

let press: { x: number; y: number; clientX: number; clientY: number } | undefined;
let isDragging = false;

export const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ");

/** The handlers for the element that holds the picture. */
export function inputHandlers(live: Live): Tag["attributes"] {
  const placeOf = ({ currentTarget, clientX, clientY }: MouseEvent): { x: number; y: number } => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = (live.frame?.width ?? width) / width;
    return { x: Math.round((clientX - left) * scale), y: Math.round((clientY - top) * scale) };
  };
  const whileDriving =
    <Kind extends Event>(handle: (event: Kind) => unknown): ((event: Event) => unknown) =>
    (event) =>
      void (live.isDriving && handle(event as Kind));
  const release = (event: PointerEvent): void => {
    if (press && isDragging) live.send({ kind: "drag_on", ...placeOf(event), holds: false });
    press = undefined;
  };
  /** Text is taken from an unseen field, which is where pastes, dead keys and input methods put it. */
  const takeText = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.value) live.send({ kind: "text", text: oneLine(field.value) });
    field.value = "";
  };
  return {
    oncompositionend: whileDriving(takeText),
    onpointerdown: whileDriving((event: PointerEvent) => {
      const { clientX, clientY } = event;
      [press, isDragging] = [{ ...placeOf(event), clientX, clientY }, false];
    }),
    onpointermove: whileDriving((event: PointerEvent) => {
      if (!press || (event.pointerType === "touch" && !live.dragsByTouch)) return;
      if (!isDragging && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_FROM_PX)
        return;
      const [{ x, y }, now] = [press, placeOf(event)];
      if (!isDragging) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      live.send(
        isDragging
          ? { kind: "drag_on", ...now, holds: true }
          : { kind: "drag", x, y, dx: now.x - x, dy: now.y - y, holds: true },
      );
      isDragging = true;
    }),
    onpointerup: whileDriving(release),
    onpointercancel: whileDriving(release),
    onclick: whileDriving((event: PointerEvent) => {
      if (event.target instanceof HTMLInputElement) return;
      // A phone's keyboard would cover the picture.
      if (event.pointerType !== "touch")
        (event.currentTarget as Element).querySelector("input")?.focus({ preventScroll: true });
      if (!isDragging) live.send({ kind: "click", ...placeOf(event), second: event.detail === 2 });
    }),
    onwheel: whileDriving((event: WheelEvent) => {
      event.preventDefault();
      live.send({ kind: "scroll", ...placeOf(event), dx: event.deltaX, dy: event.deltaY });
    }),
    onkeydown: whileDriving((event: KeyboardEvent) => {
      const { key: name, shiftKey, isComposing } = event;
      const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
      const key = isChord ? name === "a" && "ControlOrMeta+a" : HAND_KEYS.find((one) => one === name);
      if (!key || isComposing) return;
      event.preventDefault();
      if (key === "Escape" && shiftKey) document.querySelector<HTMLElement>(".controls button")?.focus();
      else live.send({ kind: "key", key: key === "Tab" && shiftKey ? "Shift+Tab" : key });
    }),
    oninput: whileDriving((event: InputEvent) => event.isComposing || takeText(event)),
  };
}
