import { similarity } from "../embedder.js";
import type { Entry } from "../entry.js";
import type { Meaning, Query } from "../query.js";
import { indexWords, isStopWord } from "../words.js";
import { isSmallTalk } from "./talk.js";

/** Log-odds that are set and not fitted, since the fitting data has no families, greetings or retired tools. */
const ODDS = { namedOutright: 10, familyNamed: 2.5, deprecated: -2, smallTalk: -10, likeTalk: -3 };
/** A cosine from which a request is much the same as an example of conversation. */
const LIKE_TALK = 0.5;
const SHORTEST_ENDING = 5;

/** "Google Drive" and "drive" both name the family `googledrive`. */
function familiesNamed({ text, catalogue }: Query): Set<string> {
  const said = indexWords(text).filter((word) => !isStopWord(word));
  const phrases = [...said, ...said.slice(1).map((word, at) => said[at] + word)];
  const singular = (word: string): string => word.replace(/s$/, "");
  const isNamed = (family: string): boolean => {
    const name = singular(family.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
    return phrases.map(singular).some((one) => one === name || (one.length >= SHORTEST_ENDING && name.endsWith(one)));
  };
  return new Set(catalogue.families.filter(isNamed));
}

/** What is added to an entry's fitted score, and to the odds that the best entry applies. */
export function rulesFor(
  query: Query,
  meaning: Meaning | undefined,
): { entry(entry: Entry): number; need(best: Entry): number } {
  const named = query.named();
  const families = familiesNamed(query);
  const isLikeTalk = (best: Entry): boolean => {
    if (!meaning) return false;
    const own = meaning.closeness[query.catalogue.placeOf(best)] as number;
    return meaning.talk.some((example) => similarity(meaning.request, example) > Math.max(own, LIKE_TALK));
  };
  return {
    entry: (entry) =>
      (entry === named ? ODDS.namedOutright : 0) +
      (families.has(entry.family ?? "") ? ODDS.familyNamed : 0) +
      (/^\W*deprecated\b/i.test(entry.summary) ? ODDS.deprecated : 0),
    need(best): number {
      if (best === named) return ODDS.namedOutright;
      return isSmallTalk(query.terms) ? ODDS.smallTalk : isLikeTalk(best) ? ODDS.likeTalk : 0;
    },
  };
}
