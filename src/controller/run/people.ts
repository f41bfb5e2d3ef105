import type { Message } from "../../store/index.js";
import { Stop, type TaskView, type Values } from "../../task/index.js";
import type { RunOptions } from "../run-options.js";
import type { Lifetime } from "./lifetime.js";
import type { Report } from "./report.js";

type Facts = Record<string, string>;
type Needs = NonNullable<TaskView["needs"]>;

interface Context {
  options: Pick<RunOptions, "unattended" | "onInput">;
  lifetime: Lifetime;
  values: Values;
  report: Report;
}

export function cancelled(): Stop {
  return new Stop("cancelled", "cancelled", "The task was cancelled.");
}

/** Pauses for facts or for a person's help, and hears `continue` and `cancel` from other processes. */
export class People {
  readonly #context: Context;
  #answer: ((facts: Facts) => void) | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  hear(message: Message): void {
    if (message.kind === "cancel") this.#context.lifetime.stop(cancelled());
    else this.#answer?.(message.facts);
  }

  /** Resolves once someone has answered, with the names of the facts that they gave, which it takes in. */
  async ask(status: "needs_input" | "needs_human", needs: Needs): Promise<string[]> {
    const { options, lifetime, values, report } = this.#context;
    if (options.unattended)
      throw new Stop("cancelled", status, `${needs.message} Nobody is there to answer, as the run is unattended.`);
    const answered = new AbortController();
    const signal = AbortSignal.any([lifetime.signal, answered.signal]);
    const listen = (resolve: (facts: Facts) => void, reject: (reason: unknown) => void): void => {
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      this.#answer = resolve;
      const announced = report.change({ status, summary: needs.message, needs });
      announced.then(() => options.onInput?.(needs, signal).then(resolve)).catch(reject);
    };
    lifetime.signal.throwIfAborted();
    const given = await lifetime
      .whileAskingPerson(() => new Promise(listen))
      .finally(() => {
        this.#answer = undefined;
        answered.abort();
      });
    values.supply(given);
    await report.resume();
    return Object.keys(given);
  }

  async requireFacts(names: string[]): Promise<void> {
    const { values } = this.#context;
    for (let facts = values.missing(names); facts.length > 0; facts = values.missing(names)) {
      await this.ask("needs_input", { message: `The task needs a value for ${facts.join(", ")}.`, facts });
    }
  }
}
