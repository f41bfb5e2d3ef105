import { clip, groupsOf } from "../util/index.js";
import type { Picked } from "./answers.js";
import type { Entry } from "./entry.js";
import { choiceOf } from "./inquiry.js";
import { entryChoice, type Found, type Search, scoredEntries } from "./search.js";

/** Characters: for all the families' descriptions together, and for one family, one name and one member. */
const LENGTH = { all: 32_000, family: 2000, name: 80, member: 100 };

const familyOf = (entry: Entry | undefined): string | null => entry?.family || null;

/** One Choice over families, then one over the members of each of the likeliest, all at once. */
export async function familyThenDecide(search: Search, limits: { families: number; floor: number }): Promise<Found> {
  const groups = groupsOf(search.entries, familyOf);
  const first: Picked =
    groups.length === 1
      ? { ranked: [{ entries: search.entries, probability: 1 }], none: 0 }
      : await chooseFamily(search, groups);
  // No member can score above its family, so a family under the floor is not worth a request.
  const opened = first.ranked
    .slice(0, limits.families)
    .filter(({ probability }) => probability > 0 && probability >= limits.floor);
  const results = await Promise.all(
    opened.map(async ({ entries, probability }) => {
      const picked = await chooseMember(search, entries);
      return { scored: scoredEntries(picked, probability), none: picked.none * probability };
    }),
  );
  return {
    scored: results.flatMap(({ scored }) => scored).sort((a, b) => b.probability - a.probability),
    none: results.reduce((sum, { none }) => sum + none, first.none),
    families: first.ranked
      .filter(({ probability }) => probability > 0)
      .map(({ entries, probability }) => ({ family: familyOf(entries[0]), probability })),
  };
}

async function chooseFamily(search: Search, groups: Entry[][]): Promise<Picked> {
  const { wording } = search;
  const answers = await search.session.ask("family", async (room) => {
    const length = Math.min(LENGTH.family, LENGTH.all / Math.min(groups.length, room.options)) * room.text;
    const whole =
      groups.length <= room.options && groups.every((members) => describeFamily(members, length + 1).length <= length);
    // Whatever is left out, a family or a member's summary, should be the least likely.
    const offered = whole
      ? groups
      : groupsOf(await search.retrieve(search.entries, search.entries.length), familyOf).slice(0, room.options);
    const options = offered.map((entries) => ({ description: describeFamily(entries, length), entries }));
    return { state: wording.state(room), questions: { family: choiceOf(wording.whichFamily, options, wording.none) } };
  });
  return answers.choice("family");
}

function describeFamily(members: Entry[], length: number): string {
  let text = `${clip(familyOf(members[0]) ?? "Ungrouped", LENGTH.name)}:`;
  for (const { key, summary } of members) {
    if (text.length >= length) break;
    text += ` ${clip(summary || key, LENGTH.member)} |`;
  }
  return clip(text.replace(/ \|$/, ""), length);
}

async function chooseMember(search: Search, members: Entry[]): Promise<Picked> {
  const { wording } = search;
  const answers = await search.session.ask("member", async (room) => {
    const offered = members.length <= room.options ? members : await search.retrieve(members, room.options);
    return { state: wording.state(room), questions: { entry: entryChoice(wording, offered, room) } };
  });
  return answers.choice("entry");
}
