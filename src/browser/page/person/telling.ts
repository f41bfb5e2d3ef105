import { pointedAt } from "../../../page/pointed.js";
import { effect, watchAction } from "../changes.js";
import { codeBoxesOf, fieldState, holdsPassword, shownValue } from "../fields.js";
import { wrap } from "../hooks.js";
import { documentTag, elementOf, idOf } from "../ids.js";
import { type Aftermath, type Gesture, RECORDER, type Recorded } from "../protocol.js";
import { piecesAround, read } from "../see/index.js";
import { elementsAround } from "./place.js";
import { selectorOf } from "./selector.js";
import { hasSideEffects, watchSideEffects } from "./side-effects.js";

/** A picker's field may be a few presses back by the time that it has its value. */
const FIELDS_FOLLOWED = 4;

const { stringify } = JSON;
let send: ((message: string) => Promise<void>) | undefined;
let count = 0;
let followed: Element[] = [];
/** The edit in hand: the element that has the focus, and the control that it is a part of. */
let editing:
  | { serial: string; focused: Element; field: Element; told?: string; taken: string; key?: string }
  | undefined;

/** False unless this browser is recording. */
export function takeRecorder(): boolean {
  send = Reflect.get(window, RECORDER);
  Reflect.deleteProperty(window, RECORDER);
  return send !== undefined;
}

const post = (message: Recorded): void => void send?.(stringify(message)).catch(() => {});
const serialOf = (number: number): string => `${documentTag}g${number}`;

function heldBy(element: Element): Aftermath["fields"][string] {
  const { value, chosen } = fieldState(element);
  return { value, chosen };
}

export function aftermath(): Aftermath | undefined {
  if (count === 0) return undefined;
  tellValue();
  const { changed, requests, invalid } = effect();
  const sent = requests.length > 0;
  const fields = followed.filter(({ isConnected }) => isConnected).map((one) => [idOf(one), heldBy(one)]);
  // A form that the browser itself keeps back has come to nothing.
  const about = { changed: sent || (changed && !invalid), sent, spread: hasSideEffects() };
  return { serial: serialOf(count), ...about, fields: Object.fromEntries(fields) };
}

/** A page that goes back or closes by itself does so on replay too, so that is no step. */
export function tellOfOwnMoves(): void {
  const telling =
    (script: "traverses" | "closes") =>
    (call: (...args: unknown[]) => unknown, args: unknown[]): unknown => {
      post({ script });
      return call(...args);
    };
  for (const name of ["back", "forward", "go"] as const) wrap(History.prototype, name, telling("traverses"));
  wrap(window, "close", telling("closes"));
}

export const isEditing = (focused: Element): boolean => editing?.focused === focused;

/** Notes the key that is going down in the field in hand. */
export function noteKey(key: string): void {
  tellValue();
  if (editing) editing.key = key;
}

export function tellValue(): void {
  if (!editing?.field.isConnected) return;
  const { serial, field, told, key } = editing;
  editing.told = shownValue(field);
  if (editing.told === told) return;
  // A field that empties itself at a comma has kept what came before it.
  if (told && editing.told === "" && key?.length === 1) editing.taken += told.endsWith(key) ? told : told + key;
  post({ entered: { serial, value: editing.taken + editing.told, isSecret: holdsPassword(field) } });
}

/** Tells Node of a gesture on `hit`, with the page as it is before its own scripts have heard of that. */
export function tell(
  about: Pick<Gesture, "kind" | "key" | "modifiers">,
  hit: Element | undefined,
  pointer = false,
): void {
  // A select has its next value by the time that it tells of it.
  if (about.kind === "edit" && hit && isEditing(hit)) editing = undefined;
  const previous = aftermath();
  const page = read();
  const ids = hit ? elementsAround(codeBoxesOf(hit)?.[0] ?? hit).map(idOf) : [];
  const { id } = pointedAt(ids, page.controls) ?? pointedAt(ids, page.passages) ?? {};
  const element = id === undefined ? undefined : elementOf(id);
  const serial = serialOf(++count);
  const around = element && { pieces: piecesAround(element), selector: selectorOf(element), held: heldBy(element) };
  post({ gesture: { ...about, serial, page, id, ...around }, previous });
  // The days and arrows of a calendar must not push its field out.
  const isField = (one: Element): boolean =>
    page.controls.some(({ id, role }) => id === idOf(one) && role !== "button" && role !== "option");
  const all = [...new Set([...(element ? [element] : []), ...followed])];
  followed = [...new Set([...all.slice(0, 2), ...all.filter(isField)])].slice(0, FIELDS_FOLLOWED);
  editing = about.kind === "edit" && hit ? { serial, focused: hit, field: element ?? hit, taken: "" } : undefined;
  // The second half of a double-click or a drag adds to what its first began.
  if (about.kind === "double_click" || about.kind === "drop") return;
  watchSideEffects(element ?? hit, pointer);
  watchAction(element ?? hit, { press: about.kind !== "edit", pointer, edit: about.kind === "edit" });
}
