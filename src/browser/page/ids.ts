const idsByElement = new WeakMap<Element, string>();
const elementsById = new Map<string, WeakRef<Element>>();
const forgetter = new FinalizationRegistry<string>((id) => elementsById.delete(id));
let documentTag: string | undefined;
let count = 0;

/** The first tag offered names this document for good, so an id from another document can never match here. */
export function claimTag(offered: string): string {
  documentTag ??= offered;
  return documentTag;
}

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
