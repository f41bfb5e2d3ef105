import type { Classifications, Decided, Decider, Topic } from "../../decide/index.js";
import type { PageSnapshot, Redacted } from "../../page/index.js";
import type { Lifetime } from "./lifetime.js";
import type { Meter } from "./meter.js";
import type { Report } from "./report.js";

/** Puts a run's questions to its models, and counts what they cost. */
export class Decisions {
  readonly #decider: Decider;
  readonly #run: { lifetime: Lifetime; meter: Meter; report: Pick<Report, "note"> };
  #lastFallback: string | undefined;

  constructor(decider: Decider, run: { lifetime: Lifetime; meter: Meter; report: Pick<Report, "note"> }) {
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

  async ask<Answer>(
    question: (decider: Decider, signal: AbortSignal) => Promise<Decided<Answer>>,
  ): Promise<Decided<Answer>> {
    const { meter, report } = this.#run;
    const decided = await this.askModel((signal) => question(this.#decider, signal));
    // A question that code settled with no request is free, even once the budget is spent.
    if (decided.requests > 0) meter.require("decisions");
    meter.add("decisions", decided.requests);
    if (decided.fallback && decided.fallback !== this.#lastFallback)
      report.note(`The local decider stood in: ${decided.fallback}`);
    this.#lastFallback = decided.fallback;
    return decided;
  }

  async classify<About extends Topic>(
    about: About,
    page: Redacted<PageSnapshot>,
    given: Classifications[About]["given"],
  ): Promise<Classifications[About]["answer"]> {
    return (await this.ask((decider, signal) => decider.classify(about, { ...given, page, signal }))).answer;
  }
}
