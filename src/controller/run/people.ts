import type { Message } from "../../store/index.js";
import { type HandInput, type Needs, type StepAnswer, Stop, type Values } from "../../task/index.js";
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

/** A person's use of the page during one pause. */
export interface Hands {
  /** Throws only what ends the run. */
  take(input: HandInput): Promise<"taken" | "lost">;
  /** Throws if the last thing that they sent was refused. */
  handBack(): Promise<void>;
}

/** A pause in which a person may take the page over. */
interface Helping {
  taken: AbortController;
  hands?: Hands;
  inputs: Promise<void>;
  /** How many inputs have not done what they were meant to. */
  losses: number;
}

/** Pauses for facts or for a person's help, and hears what people send from other processes. */
export class People {
  /** Set once there is a page to use. */
  takeOver: (() => Hands) | undefined;
  /** Someone used the page during the last pause. */
  wasTakenOver = false;
  readonly #context: Context;
  #answer: ((reply: Reply) => void) | undefined;
  #helping: Helping | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  hear(message: Message): void {
    if (message.kind === "cancel") this.#context.lifetime.stop(cancelled());
    else if (message.kind === "continue") this.#answer?.(message);
    else if (message.kind === "input") for (const input of message.inputs) this.#give(input);
  }

  #give(input: HandInput): void {
    const helping = this.#helping;
    const { lifetime } = this.#context;
    if (!helping || !this.takeOver) return;
    helping.taken.abort();
    helping.hands ??= this.takeOver();
    const { hands, losses } = helping;
    const take = async (): Promise<void> => {
      // What was given behind an input that is lost would land in the wrong place.
      if (!lifetime.signal.aborted && helping.losses === losses && (await hands.take(input)) === "lost")
        helping.losses++;
    };
    helping.inputs = helping.inputs.then(take).catch((error) => lifetime.stop(error));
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
    const { answer = { retry: true } } = await this.#pause<Seen | null>("needs_human", needs, (signal, taken) => [
      options.onStuck?.(values.redactor.deep(needs), signal).then((given) => ({ facts: {}, answer: given ?? null })),
      // Once a person has the page, it is for them to say when the step is worth taking again.
      new Promise((resolve, reject) => {
        watch(AbortSignal.any([signal, taken])).then(
          (seen) => taken.aborted || resolve({ facts: {}, answer: seen }),
          (error) => taken.aborted || reject(error),
        );
      }),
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
    others: (signal: AbortSignal, taken: AbortSignal) => (Promise<Reply<Other>> | undefined)[],
  ): Promise<Reply<Other>> {
    const { options, lifetime, values, report } = this.#context;
    if (options.unattended)
      throw new Stop("cancelled", status, `${needs.message} Nobody is there to answer, as the run is unattended.`);
    const answered = new AbortController();
    const signal = AbortSignal.any([lifetime.signal, answered.signal]);
    const helping: Helping = { taken: new AbortController(), inputs: Promise.resolve(), losses: 0 };
    const listen = (resolve: (reply: Reply<Other>) => void, reject: (reason: unknown) => void): void => {
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      this.#answer = resolve;
      const announced = report.openQuestion({ status, summary: needs.message, needs });
      const ask = (): unknown => others(signal, helping.taken.signal).map((other) => other?.then(resolve, reject));
      announced.then(ask).catch(reject);
    };
    const waitForReply = async (): Promise<Reply<Other>> => {
      this.#helping = status === "needs_human" ? helping : undefined;
      const reply = await new Promise(listen).finally(() => {
        this.#helping = undefined;
      });
      // What the person did before they answered is seen through first.
      await helping.inputs;
      lifetime.signal.throwIfAborted();
      await helping.hands?.handBack();
      this.wasTakenOver = helping.hands !== undefined;
      return reply;
    };
    lifetime.signal.throwIfAborted();
    const reply = await lifetime.whileAskingPerson(waitForReply).finally(() => {
      this.#answer = undefined;
      answered.abort();
      report.closeQuestion();
    });
    values.supply(reply.facts);
    await report.resume();
    return reply;
  }
}
