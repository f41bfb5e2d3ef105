export { untilAborted } from "./abort.js";
export type { Answers, Picked } from "./answers.js";
export { type Embedder, type EmbedOptions, similarity, unit } from "./embedder.js";
export { clip, type Entry, entryFrom, MAX_ENTRIES } from "./entry.js";
export * from "./evaluator.js";
export { familyThenDecide } from "./family-then-decide.js";
export { choiceOf, Inquiry, type Room, type Stage } from "./inquiry.js";
export { entryChoice, NO_BELOW, type Scored, type Search, scoredEntries, type Wording } from "./search.js";
export { isStopWord, splitIdentifier, stem, terms, words } from "./words.js";
