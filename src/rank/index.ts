export { untilAborted } from "./abort.js";
export { type Embedder, type EmbedOptions, similarity, unit } from "./embedder.js";
export { isStopWord, splitIdentifier, stem, terms, words } from "./words.js";
