import { likeness, type Term, wordsOf } from "../../../language/index.js";
import { cellsOf } from "../../../page/index.js";
import type { Evidence, TermMatcher } from "./evidence.js";
import type { Features } from "./model.js";
import { isCategory, isNeeded, placesOf, type Request } from "./request.js";

// Word order tells a spare word from another name. "Parcel number" may be Parcel, "parent label" is less likely to be
// Label, and "middle name" is not First name.

interface Order {
  /** Pairs of the step's words that the text has side by side. */
  together: number;
  /** Beside a word that both have, each has a word of its own. */
  swapped: boolean;
  /** The text has a word of its own just before one that both have. */
  narrowed: boolean;
}

/** The features that come from which words stand next to which. */
export function phrasingFor({ terms }: Request, matcher: TermMatcher): (evidence: Evidence) => Features {
  const isNoun = (term: Term | undefined): boolean => term !== undefined && isNeeded(term) && term.kind !== "verb";
  const pairs = placesOf(terms, (term, at) => isNoun(term) && isNoun(terms[at + 1]));

  function orderIn(text: string, anywhere: number[]): Order {
    const order = { together: 0, swapped: false, narrowed: false };
    const { found, spare } = matcher.match(text);
    if (!found.some(Boolean)) return order;
    const words = wordsOf(text).flatMap((word) => word.parts ?? word);
    const own = new Set(spare.flatMap((word) => word.parts ?? word));
    const isOwn = (at: number): boolean => words[at]?.weight === 1 && own.has(words[at]);
    const placeOf = (at: number): number =>
      found[at] === 0 ? -1 : words.findIndex((word) => likeness((terms[at] as Term).word, word) > 0);
    const isLost = (at: number): boolean => anywhere[at] === 0 && !isCategory(terms[at]);
    for (const at of pairs) {
      const [first, second] = [placeOf(at), placeOf(at + 1)];
      if (first >= 0 && second === first + 1) order.together++;
      order.swapped ||=
        (isLost(at) && second > 0 && isOwn(second - 1)) || (isLost(at + 1) && first >= 0 && isOwn(first + 1));
    }
    order.narrowed = terms.some((term, at) => isNoun(term) && placeOf(at) > 0 && isOwn(placeOf(at) - 1));
    return order;
  }

  return ({ name, record, best, own, subject, anywhere }) => {
    // That a word is somewhere on the page does not make up for another in its place.
    const held = anywhere.map((level, at) =>
      ["page", "address", "beside"].includes(best[at]?.source ?? "") ? 0 : level,
    );
    const label = orderIn(name, held);
    const cells = cellsOf(record).map((cell) => orderIn(cell, held));
    const halves = (lost: number, kept: number): boolean =>
      anywhere[lost] === 0 && !isCategory(terms[lost]) && subject[kept] !== 0 && !isCategory(terms[kept]);
    const isName = (at: number): boolean => terms[at]?.kind !== "plain";
    return {
      "+phrase in label": Math.min(label.together, 2) / 2,
      "+phrase in row": cells.some(({ together }) => together > 0),
      "-swapped in label": label.swapped,
      "-swapped in row": cells.some(({ swapped }) => swapped),
      "-narrower label": label.narrowed,
      "-modifier lost": pairs.some((at) => anywhere[at] === 0 && !isCategory(terms[at]) && own[at + 1] !== 0),
      "-noun lost": pairs.some((at) => halves(at + 1, at)),
      "-half a name": pairs.some((at) => (halves(at, at + 1) && isName(at)) || (halves(at + 1, at) && isName(at + 1))),
      "-only the modifier": pairs.some((at) => own[at] !== 0 && own[at + 1] === 0 && !terms[at]?.placing),
    };
  };
}
