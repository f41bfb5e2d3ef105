import { LIKENESS } from "../../../language/index.js";
import type { Candidate } from "./candidate.js";
import type { Evidence, Source } from "./evidence.js";
import type { Features } from "./model.js";
import type { Part, Request } from "./request.js";

/** More words than this in one part and place say no more. */
const ENOUGH = 2;
const NAMING = new Set<Part>(["name", "head", "owner", "place"]);
const NAMES = new Set<Source>(["label", "alias", "cell"]);

function add(features: Features, name: string, amount: number): void {
  features[name] = Math.min(Number(features[name] ?? 0) + amount, ENOUGH);
}

/**
 * Counts, for each part of the step, where a control has its words. Each word that it has raises its standing. Only what
 * falls short tells whether it will do, so that a short step is as sure as a long one.
 */
export function tallyFor({ terms, parts, visits }: Request, all: Evidence[]): (candidate: Candidate) => void {
  const isOnPage = terms.map((_, at) =>
    all.some(({ control, near }) => control.role !== "text" && (near[at] as number) >= LIKENESS.stem),
  );
  return ({ evidence, features, standing }) => {
    const hasName = parts.some(
      (part, at) => NAMING.has(part) && terms[at]?.word.weight === 1 && evidence.subject[at] !== 0,
    );
    for (const [at, { word }] of terms.entries()) {
      // "The invoice" names a thing, whereas in "invoice INV-7" the word only goes with a name.
      const part = parts[at] === "kind" && !hasName ? "thing" : parts[at];
      const found = evidence.best[at];
      if (part === "filler" || (part === "verb" && features["+completes"])) continue;
      if (part === "aside" || part === "opening") {
        const isOwn =
          found && found.strength >= LIKENESS.synonym && (NAMES.has(found.source) || found.source === "markup");
        if (isOwn) add(features, `+${part} in ${found.source === "markup" ? "markup" : "name"}`, 1);
        else if (part === "opening" && !visits) add(features, "-opening unsaid", 1);
      } else if (found) {
        // What a step only stands next to is seldom the thing itself.
        const sign = part === "anchor" && NAMES.has(found.source) ? "" : "+";
        add(standing, `${sign}${part}, in ${found.source}`, found.strength * word.weight);
        add(standing, `+in ${found.source} words`, found.strength * word.weight);
        if (!NAMES.has(found.source)) {
          add(features, `-${part}, only in ${found.source}`, word.weight);
          add(features, `-only in ${found.source}`, word.weight);
        }
        if (found.strength < LIKENESS.synonym && found.source !== "beside")
          add(features, `-${part}, loosely`, word.weight);
      } else {
        add(features, `-${part} ${isOnPage[at] ? "elsewhere" : "absent"}`, word.weight);
        features[`unsaid: ${word.singular}`] = 1;
      }
    }
  };
}
