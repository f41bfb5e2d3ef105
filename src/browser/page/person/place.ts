import { landsOn, surfacesOf } from "../act/reach.js";
import { elementAt, selfAndAncestors } from "../dom.js";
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
