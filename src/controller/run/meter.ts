import type { Clock } from "../../browser/index.js";
import { type Budget, Stop, type Usage } from "../../task/index.js";

type Counted = "actions" | "decisions" | "rescues";

/** What a run has used, against its budget. */
export class Meter {
  budget: Budget;
  readonly #usage: Usage;
  readonly #clock: Clock;
  /** What had been used when the budget was set. */
  #before: Usage;

  constructor(budget: Budget, usage: Usage, clock: Clock) {
    this.budget = budget;
    this.#usage = usage;
    this.#clock = clock;
    this.#before = { ...usage, ms: clock.now() };
  }

  /** Sets a budget for what comes from now on. */
  renew(budget: Budget): void {
    this.budget = budget;
    this.#before = { ...this.#usage, ms: this.#clock.now() };
  }

  get isOverTime(): boolean {
    return this.#clock.now() - this.#before.ms > this.budget.seconds * 1000;
  }

  hasLeft(what: Counted): boolean {
    return this.#usage[what] - this.#before[what] < this.budget[what];
  }

  /** Stops the run if its budget has no more. */
  require(what: Counted): void {
    if (!this.hasLeft(what)) throw overBudget(what, this.budget[what]);
  }

  add(what: Exclude<keyof Usage, "ms">, amount = 1): void {
    this.#usage[what] += amount;
  }
}

export function overBudget(what: keyof Budget, limit: number): Stop {
  return new Stop(
    "failed",
    "budget",
    `The task used up its budget of ${limit} ${what}.`,
    `Raise it with budget: { ${what}: ${limit * 2} }`,
  );
}
