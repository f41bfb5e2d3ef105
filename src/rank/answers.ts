import type { Entry } from "./entry.js";
import { type Evaluated, type Evaluation, EvaluatorError, NONE } from "./evaluator.js";

/** A Choice's answer: the offered options, likeliest first, and what `none` got. */
export interface Picked {
  ranked: { entries: Entry[]; probability: number }[];
  none: number;
}

const isProbability = (value: unknown): value is number => typeof value === "number" && value >= 0 && value <= 1;

/** An evaluator's reply, read as hostile input: only what was offered can come out of it. */
export class Answers {
  readonly #questions: Evaluation["questions"];
  readonly #answers: Evaluated["answers"];

  constructor({ questions }: Evaluation, { answers }: Evaluated) {
    this.#questions = questions;
    this.#answers = answers ?? {};
  }

  noul(id: string): number {
    const answer = this.#answers[id];
    if (isProbability(answer)) return answer;
    throw new EvaluatorError("an answer was missing");
  }

  choice(id: string): Picked {
    const question = this.#questions[id];
    const given: Record<string, unknown> = Object(this.#answers[id]);
    const offered = (question?.type === "choice" ? question.options : []).map(({ id, entries }) => {
      const probability = given[id];
      return { id, entries, probability: isProbability(probability) ? probability : 0 };
    });
    if (offered.every(({ probability }) => probability === 0))
      throw new EvaluatorError("the answer named nothing that was offered");
    return {
      ranked: offered.filter((option) => option.id !== NONE).sort((a, b) => b.probability - a.probability),
      none: offered.find((option) => option.id === NONE)?.probability ?? 0,
    };
  }
}
