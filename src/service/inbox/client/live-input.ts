import type { HandInput } from "../../../task/index.js";
import type { Tag } from "../views/markup.js";
import type { Live } from "./live.js";

// Turns what a person does on the picture into input for the page.

type Key = Extract<HandInput, { kind: "key" }>["key"];

/** Tab is not among them, so that it still leads out of the picture. */
const KEYS: Key[] = [
  "Enter",
  "Backspace",
  "Delete",
  "Escape",
  "Home",
  "End",
  "PageUp",
  "PageDown",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
];
const DRAG_FROM_PX = 8;

let press: { x: number; y: number; clientX: number; clientY: number } | undefined;
let wasDrag = false;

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
  return {
    onpointerdown: whileDriving((event: PointerEvent) => {
      const { clientX, clientY } = event;
      [press, wasDrag] = [{ ...placeOf(event), clientX, clientY }, false];
    }),
    onpointerup: whileDriving((event: PointerEvent) => {
      if (!press || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_FROM_PX) return;
      const [{ x, y }, end] = [press, placeOf(event)];
      [press, wasDrag] = [undefined, true];
      live.send({ kind: "drag", x, y, dx: end.x - x, dy: end.y - y });
    }),
    onclick: whileDriving(
      (event: MouseEvent) => wasDrag || live.send({ kind: "click", ...placeOf(event), second: event.detail === 2 }),
    ),
    onwheel: whileDriving((event: WheelEvent) => {
      event.preventDefault();
      live.send({ kind: "scroll", ...placeOf(event), dx: event.deltaX, dy: event.deltaY });
    }),
    onkeydown: whileDriving((event: KeyboardEvent) => {
      const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
      const key = isChord ? event.key === "a" && "ControlOrMeta+a" : KEYS.find((one) => one === event.key);
      if (key) live.send({ kind: "key", key });
      else if (!isChord && [...event.key].length === 1) live.send({ kind: "text", text: event.key });
      else return;
      event.preventDefault();
    }),
    onpaste: whileDriving((event: ClipboardEvent) => {
      const text = oneLine(event.clipboardData?.getData("text") ?? "");
      if (text) live.send({ kind: "text", text });
    }),
  };
}
