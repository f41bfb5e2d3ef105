import type { Classifications, Decided, Decider, Topic } from "../../decide/index.js";
import { type PageSnapshot, redact } from "../../page/index.js";
import type { Values } from "../../task/index.js";
import type { Lifetime } from "./lifetime.js";
import type { Meter } from "./meter.js";
import type { Report } from "./report.js";

type Context = { lifetime: Lifetime; meter: Meter; values: Values; report: Pick<Report, "note"> };
type Method = Exclude<keyof Decider, "name" | "classify" | "close">;

/** Puts a run's questions to its models, and counts what they cost. */
export class Decisions {
  readonly #decider: Decider;
  readonly #run: Context;
  #lastFallback: string | undefined;

  constructor(decider: Decider, run: Context) {
    this.#decider = decider;
    this.#run = run;
  }

  async askModel<Reply extends { inputTokens: number; costUsd: number }>(
    work: (signal: AbortSignal) => Promise<Reply>,
  ): Promise<Reply> {
    const { lifetime, meter } = this.#run;
    const reply = await lifetime.whileAskingModel(() => work(lifetime.signal));
    meter.add("input_tokens", reply.inputTokens);
    meter.add("cost_usd", reply.costUsd);
    lifetime.signal.throwIfAborted();
    return reply;
  }

  ask<Name extends Method>(
    name: Name,
    question: Omit<Parameters<Decider[Name]>[0], "signal">,
  ): ReturnType<Decider[Name]> {
    return this.#count(
      (signal) => this.#decider[name]({ ...question, signal } as never) as Promise<Decided<unknown>>,
    ) as never;
  }

  /** What is given may be as the page shows it, and is redacted here. So a control comes back as its redacted twin. */
  async classify<About extends Topic>(
    about: About,
    raw: PageSnapshot,
    given: Classifications[About]["given"],
  ): Promise<Classifications[About]["answer"]> {
    const { redactor } = this.#run.values;
    const question = { ...redactor.deep(given), page: redact(raw, redactor) };
    return (await this.#count((signal) => this.#decider.classify(about, { ...question, signal }))).answer;
  }

  async #count<Answer>(ask: (signal: AbortSignal) => Promise<Decided<Answer>>): Promise<Decided<Answer>> {
    const { meter, report } = this.#run;
    const decided = await this.askModel(ask);
    // A question that code settled with no request is free, even once the budget is spent.
    if (decided.requests > 0) meter.require("decisions");
    meter.add("decisions", decided.requests);
    if (decided.fallback && decided.fallback !== this.#lastFallback)
      report.note(`The local decider stood in: ${decided.fallback}`);
    this.#lastFallback = decided.fallback;
    return decided;
  }
}
