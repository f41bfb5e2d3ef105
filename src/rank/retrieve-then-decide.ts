import { anythingApplies, entryChoice, type Found, type Search, scoredEntries } from "./search.js";

/** One request: a Choice over the shortlist, or over everything when that fits, and a Noul on whether any applies. */
export async function retrieveThenDecide(search: Search, shortlistSize: number): Promise<Found> {
  const { entries, session, wording } = search;
  const answers = await session.ask("decide", async (room) => {
    const offered =
      entries.length <= room.options ? entries : await search.retrieve(entries, Math.min(shortlistSize, room.options));
    return {
      state: wording.state(room),
      questions: { entry: entryChoice(wording, offered, room), applies: anythingApplies(offered, room) },
    };
  });
  const picked = answers.choice("entry");
  const scored = scoredEntries(picked);
  const families = new Map<string | null, number>();
  for (const { entry, probability } of scored) {
    const family = entry.family || null;
    if (probability > 0) families.set(family, (families.get(family) ?? 0) + probability);
  }
  return {
    scored,
    none: picked.none,
    applies: answers.noul("applies"),
    families: [...families]
      .map(([family, probability]) => ({ family, probability }))
      .sort((a, b) => b.probability - a.probability),
  };
}
