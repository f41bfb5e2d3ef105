import { deedOf, nounDeedOf } from "../../src/gate/press/label.js";
import { CHANGES } from "../../src/gate/press/words.js";
import type { Case } from "./case.js";

/** A gate that sees only the label. It gets all of Surefoot's own verbs, the weak ones such as "Save" too. */
export function wordsOnlyPauses({ label }: Case) {
  return Boolean(deedOf(label) ?? nounDeedOf(label)) || CHANGES.has(label) || /\bsubmit\b/i.test(label);
}
