import { once, setMaxListeners } from "node:events";
import type { Answer } from "../../store/index.js";

/** The steps that the approver has approved for all remaining rows, including rows that are already waiting. */
export class RemainingApprovals {
  readonly steps: string[] = [];
  readonly #controllers = new Map<string | undefined, AbortController>();

  add(step: string): void {
    this.steps.push(step);
    this.#controller(step).abort();
  }

  /** Aborts once the step is approved for every row. A step that the user did not write has no text, and never is. */
  signal(step: string | undefined): AbortSignal {
    return this.#controller(step).signal;
  }

  /** The answer for a waiting row, once its step is approved for every row. Nothing, if `answered` comes first. */
  async answerFor(step: string | undefined, answered: AbortSignal): Promise<Answer | undefined> {
    const signal = this.signal(step);
    if (!signal.aborted) await once(signal, "abort", { signal: answered }).catch(() => {});
    return answered.aborted ? undefined : { approve: true, by: "remaining rows" };
  }

  #controller(step: string | undefined): AbortController {
    const controller = this.#controllers.get(step) ?? new AbortController();
    setMaxListeners(0, controller.signal);
    this.#controllers.set(step, controller);
    return controller;
  }
}
