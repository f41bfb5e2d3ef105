import { createInterface } from "node:readline";
import { stopping } from "../stop.js";
import { cyan } from "../terminal/index.js";
import { canAsk, converse } from "../terminal/prompt.js";

export const QUIT = ":quit";

/** Lines from a person at the terminal, or else from standard input. */
export class Lines {
  readonly #history: string[] = [];
  #prompting = new AbortController();

  /** Takes the prompt away until the next line is asked for, so that another question can have the terminal. */
  giveWay(): void {
    this.#prompting.abort();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    if (!canAsk()) return yield* createInterface({ input: process.stdin, signal: stopping });
    while (!stopping.aborted) {
      this.#prompting = new AbortController();
      const options = { history: this.#history, atEnd: QUIT };
      yield (await converse(this.#prompting.signal, (prompt) => prompt.ask([cyan("› ")], options))) ?? "";
    }
  }
}
