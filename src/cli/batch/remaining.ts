import { once } from "node:events";
import { never } from "../run/questions.js";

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

  /** Approves once the step is approved for every row, unless its own token is answered first. */
  async given(step: string | undefined, answered: AbortSignal): Promise<true> {
    const signal = this.signal(step);
    if (!signal.aborted) await once(signal, "abort", { signal: answered }).catch(never);
    return true;
  }

  #controller(step: string | undefined): AbortController {
    const controller = this.#controllers.get(step) ?? new AbortController();
    this.#controllers.set(step, controller);
    return controller;
  }
}
