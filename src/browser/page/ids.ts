const idsByElement = new WeakMap<Element, string>();
const elementsById = new Map<string, WeakRef<Element>>();
const forgetter = new FinalizationRegistry<string>((id) => elementsById.delete(id));
let count = 0;

/** Begins each id, so that one from another document cannot match here. Base 14 has no "e", which ends it. */
export const documentTag: string = Math.floor(Math.random() * 14 ** 9).toString(14);

export function idOf(element: Element): string {
  let id = idsByElement.get(element);
  if (!id) {
    id = `${documentTag}e${++count}`;
    idsByElement.set(element, id);
    elementsById.set(id, new WeakRef(element));
    forgetter.register(element, id);
  }
  return id;
}

/** An id may carry a `.n` suffix, which tells apart the passages of one element. */
export function elementOf(id: string): Element | undefined {
  const element = elementsById.get(id.split(".")[0] ?? id)?.deref();
  return element?.isConnected ? element : undefined;
}
