import type { Entry } from "./entry.js";

/** The most options that a Choice can hold, `none` included. */
export const MAX_OPTIONS = 255;
/** Every other option's id is made by the ranker, so no key or family of a caller's can collide with this one. */
export const NONE = "none";

export interface Option {
  id: string;
  description: string;
  /** What it stands for: one entry, a family's members, or nothing for `none`. */
  entries: Entry[];
}

/** Which one of these? Relative: the probabilities sum to 1. */
export interface ChoiceQuestion {
  type: "choice";
  instructions: string | object;
  options: Option[];
}

/** Is this so? Absolute: one probability. */
export interface NoulQuestion {
  type: "noul";
  instructions: string | object;
  criteria?: { true: string; false: string };
  /** For an evaluator that cannot read instructions: yes means that one of these serves the request. */
  entries?: Entry[];
  /** Yes means that none does. */
  inverted?: boolean;
}

export type Question = ChoiceQuestion | NoulQuestion;

/** Independent questions about one state. */
export interface Evaluation {
  state: object;
  questions: Record<string, Question>;
}

export interface Evaluated {
  /** By question: a Noul's probability, or a Choice's probabilities by option id. */
  answers: Record<string, number | Record<string, number>>;
  inputTokens?: number;
  costUsd?: number;
}

/** Whatever answers the ranker's questions. Its answers are checked before they are used. */
export interface Evaluator {
  readonly name: string;
  /** When it takes fewer than 255. Read before each request, so it may fall as a server's limits are learned. */
  readonly maxOptions?: number;
  evaluate(evaluation: Evaluation, signal: AbortSignal): Promise<Evaluated>;
}

/** A failure with a `reason` that is safe to record. Its message may quote a server, which may quote the request. */
export class EvaluatorError extends Error {
  override name = "EvaluatorError";
  readonly reason: string;

  constructor(reason: string, explanation?: string) {
    super(explanation ? `${reason}: ${explanation}` : reason);
    this.reason = reason;
  }
}

/** Thrown by an evaluator to be asked again with less. */
export class TooLargeError extends EvaluatorError {
  override name = "TooLargeError";

  constructor(explanation?: string) {
    super("the request was too large", explanation);
  }
}
