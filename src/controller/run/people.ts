import type { Message } from "../../store/index.js";
import { type Needs, type StepAnswer, Stop, type Values } from "../../task/index.js";
import type { RunOptions } from "../run-options.js";
import type { Lifetime } from "./lifetime.js";
import type { Report } from "./report.js";

type Reply<Other = never> = { facts: Record<string, string>; answer?: StepAnswer | Other };

interface Context {
  options: Pick<RunOptions, "unattended" | "onInput" | "onStuck">;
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
  #answer: ((reply: Reply) => void) | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  hear(message: Message): void {
    if (message.kind === "cancel") this.#context.lifetime.stop(cancelled());
    else this.#answer?.(message);
  }

  /** Resolves once someone has answered, with the names of the facts that they gave, which it takes in. */
  async ask(status: "needs_input" | "needs_human", needs: Needs): Promise<string[]> {
    const { onInput } = this.#context.options;
    const { facts } = await this.#pause<never>(status, needs, (signal) => [
      onInput?.(needs, signal).then((given) => ({ facts: given })),
    ]);
    return Object.keys(facts);
  }

  /** Resolves with the first answer to a stuck step, or with what `watch` sees meanwhile. Undefined is to give up. */
  async askAboutStep<Seen>(
    needs: Needs,
    watch: (signal: AbortSignal) => Promise<Seen>,
  ): Promise<StepAnswer | Seen | undefined> {
    const { options, values } = this.#context;
    const { answer = { retry: true } } = await this.#pause<Seen | null>("needs_human", needs, (signal) => [
      options.onStuck?.(values.redactor.deep(needs), signal).then((given) => ({ facts: {}, answer: given ?? null })),
      watch(signal).then((seen) => ({ facts: {}, answer: seen })),
    ]);
    return answer ?? undefined;
  }

  async requireFacts(names: string[]): Promise<void> {
    const { values } = this.#context;
    for (let facts = values.missing(names); facts.length > 0; facts = values.missing(names)) {
      await this.ask("needs_input", { message: `The task needs a value for ${facts.join(", ")}.`, facts });
    }
  }

  /** Waits for a `continue`, or for the first of the `others` that may answer. */
  async #pause<Other>(
    status: "needs_input" | "needs_human",
    needs: Needs,
    others: (signal: AbortSignal) => (Promise<Reply<Other>> | undefined)[],
  ): Promise<Reply<Other>> {
    const { options, lifetime, values, report } = this.#context;
    if (options.unattended)
      throw new Stop("cancelled", status, `${needs.message} Nobody is there to answer, as the run is unattended.`);
    const answered = new AbortController();
    const signal = AbortSignal.any([lifetime.signal, answered.signal]);
    const listen = (resolve: (reply: Reply<Other>) => void, reject: (reason: unknown) => void): void => {
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      this.#answer = resolve;
      const announced = report.openQuestion({ status, summary: needs.message, needs });
      announced.then(() => others(signal).map((other) => other?.then(resolve, reject))).catch(reject);
    };
    lifetime.signal.throwIfAborted();
    const reply = await lifetime
      .whileAskingPerson(() => new Promise(listen))
      .finally(() => {
        this.#answer = undefined;
        answered.abort();
        report.closeQuestion();
      });
    values.supply(reply.facts);
    await report.resume();
    return reply;
  }
}
