import { LABELS, riskOfNoun, riskOfWords } from "../../src/language/index.js";
import type { Case } from "./case.js";

/** A gate that sees only the label. It gets all of Surefoot's own verbs, the weak ones such as "Save" too. */
export function wordsOnlyPauses({ label }: Case) {
  return Boolean(riskOfWords(label) ?? riskOfNoun(label)) || LABELS.CHANGES.has(label) || /\bsubmit\b/i.test(label);
}
