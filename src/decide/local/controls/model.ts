import fitted from "./fitted.json" with { type: "json" };

/**
 * What is known of a control. A name that begins with + can only count for it, and one that begins with - only against
 * it, whatever the fitting finds. Any other only says what kind of case it is. What is absent is 0.
 */
export type Features = Record<string, number | boolean | undefined>;

/** Two linear scores, since which control is likeliest and whether it will do are different questions. */
export interface Model {
  /** The probability is shared among controls by the softmax of this. */
  rank: Record<string, number>;
  /** The log-odds that the likeliest control is what the step means. Its layer and state play no part. */
  fit: Record<string, number>;
  /** The decider abstains below this probability. */
  threshold: number;
}

export const FITTED: Model = fitted;
