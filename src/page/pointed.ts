/** The innermost of the things around a place, given the ids of its elements. A passage's id may add to its element's. */
export function pointedAt<Thing extends { id: string }>(ids: string[], things: Thing[]): Thing | undefined {
  return ids.flatMap((id) => things.find((thing) => thing.id.split(".")[0] === id) ?? [])[0];
}
