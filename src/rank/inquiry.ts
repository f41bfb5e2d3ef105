import { untilAborted } from "../util/index.js";
import { Answers } from "./answers.js";
import type { Entry } from "./entry.js";
import {
  type ChoiceQuestion,
  type Evaluation,
  type Evaluator,
  EvaluatorError,
  MAX_OPTIONS,
  NONE,
  TooLargeError,
} from "./evaluator.js";

const SHORTEST_TEXT = 0.25;

/** How much a request may hold. */
export interface RequestLimits {
  /** Options in a Choice, besides `none`. */
  options: number;
  /** The share of its usual length that a text may keep. */
  text: number;
}

/** One answered request. */
export interface Stage {
  name: string;
  options: number;
  inputTokens: number;
  costUsd: number;
  ms: number;
}

/** The requests made to an evaluator for one search or decision. Each is built to fit, and rebuilt if it does not. */
export class ModelSession {
  readonly stages: Stage[] = [];
  readonly #evaluator: Evaluator;
  readonly #signal: AbortSignal;
  readonly #timeoutMs: number | undefined;

  /** `timeoutMs` is for each request. */
  constructor(evaluator: Evaluator, signal: AbortSignal, timeoutMs?: number) {
    this.#evaluator = evaluator;
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
  }

  /** The options that a Choice can hold besides `none`. */
  get slots(): number {
    return Math.min(MAX_OPTIONS, this.#evaluator.maxOptions ?? MAX_OPTIONS) - 1;
  }

  get spent(): { requests: number; inputTokens: number; costUsd: number } {
    const sum = (field: "inputTokens" | "costUsd"): number => this.stages.reduce((all, stage) => all + stage[field], 0);
    return { requests: this.stages.length, inputTokens: sum("inputTokens"), costUsd: sum("costUsd") };
  }

  async ask(name: string, build: (room: RequestLimits) => Evaluation | Promise<Evaluation>): Promise<Answers> {
    let room: RequestLimits = { options: this.slots, text: 1 };
    for (;;) {
      const evaluation = await build(room);
      try {
        return await this.#evaluate(name, evaluation);
      } catch (error) {
        const smaller = error instanceof TooLargeError && this.#shrink(room, widestChoice(evaluation));
        if (!smaller) throw error;
        room = smaller;
      }
    }
  }

  /** Words go before options do, since an option that is left out cannot win. */
  #shrink(room: RequestLimits, offered: number): RequestLimits | undefined {
    const options = Math.min(offered, room.options);
    if (this.slots < options) return { ...room, options: this.slots };
    if (room.text > SHORTEST_TEXT) return { ...room, text: room.text / 2 };
    return options > 1 ? { ...room, options: Math.floor(options / 2) } : undefined;
  }

  async #evaluate(name: string, evaluation: Evaluation): Promise<Answers> {
    this.#signal.throwIfAborted();
    const started = performance.now();
    const late = new AbortController();
    const giveUp = (): void => late.abort(new EvaluatorError("the evaluator timed out"));
    const timer = this.#timeoutMs === undefined ? undefined : setTimeout(giveUp, this.#timeoutMs);
    const signal = AbortSignal.any([this.#signal, late.signal]);
    try {
      const evaluated = await untilAborted(this.#evaluator.evaluate(evaluation, signal), signal);
      const { inputTokens = 0, costUsd = 0 } = evaluated;
      const ms = Math.round(performance.now() - started);
      this.stages.push({ name, options: widestChoice(evaluation), inputTokens, costUsd, ms });
      return new Answers(evaluation, evaluated);
    } finally {
      clearTimeout(timer);
    }
  }
}

function widestChoice({ questions }: Evaluation): number {
  const widths = Object.values(questions).map((asked) => (asked.type === "choice" ? asked.options.length - 1 : 0));
  return Math.max(0, ...widths);
}

/** A Choice over some options, with `none` last. Ids start with a letter, since JavaScript reorders numeric keys. */
export function choiceOf(
  instructions: string | object,
  options: { description: string; entries: Entry[] }[],
  none: string,
): ChoiceQuestion {
  const named = options.map((option, index) => ({ ...option, id: `e${index + 1}` }));
  return { type: "choice", instructions, options: [...named, { id: NONE, description: none, entries: [] }] };
}
