import { landsOn, surfacesOf } from "../act/reach.js";
import { elementAt, selfAndAncestors } from "../dom.js";
import { idOf } from "../ids.js";
import { currentLook } from "../see/index.js";

/** What the pointer is really on, also inside a closed shadow root. */
export const hitOf = (event: MouseEvent): Element =>
  elementAt(event.clientX, event.clientY) ?? (event.target as Element);

/** The elements that a press on `hit` may be meant for, innermost first. A label or a frame stands for its field. */
export function elementsAround(hit: Element): Element[] {
  const fields = [...currentLook().controls]
    .filter(([{ element }, { role }]) => role !== "item" && element !== hit)
    .map(([{ element }]) => ({ element, surfaces: surfacesOf(element).filter((one) => one !== element) }));
  return [...selfAndAncestors(hit)].flatMap((outer) => [
    ...fields.flatMap(({ element, surfaces }) =>
      surfaces.includes(outer) && landsOn(outer, hit, element) ? element : [],
    ),
    outer,
  ]);
}

/** The ids of what lies at a place in this document's window. */
export function placeAt(x: number, y: number): { ids: string[]; isFrame: boolean } | undefined {
  const hit = elementAt(x, y);
  return hit && { ids: elementsAround(hit).map(idOf), isFrame: hit.matches("iframe, frame") };
}

/** What the password fields hold, which no snapshot tells. */
export function typedPasswords(): string[] {
  const fields = [...currentLook().controls.keys()].map(({ element }) => element as HTMLInputElement);
  return fields.flatMap(({ type, value }) => (type === "password" && value ? value : []));
}
