// The package's `surefoot/rank`, as docs/ranking.md shows it. Other folders enter through index.ts.
export type { Embedder, EmbedOptions } from "./embedder.js";
export type { Entry } from "./entry.js";
export type { ChoiceQuestion, Evaluated, Evaluation, Evaluator, NoulQuestion, Option, Question } from "./evaluator.js";
export { EvaluatorError, TooLargeError } from "./evaluator.js";
export type { Stage } from "./inquiry.js";
export { Ranker, type RankerOptions, type SearchOptions } from "./ranker.js";
export type * from "./results.js";
