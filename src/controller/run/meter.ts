import { type Budget, Stop, type Usage } from "../../task/index.js";

type Counted = "actions" | "decisions" | "rescues";

/** What a run has used, against its budget. */
export class Meter {
  readonly budget: Budget;
  readonly #usage: Usage;

  constructor(budget: Budget, usage: Usage) {
    this.budget = budget;
    this.#usage = usage;
  }

  hasLeft(what: Counted): boolean {
    return this.#usage[what] < this.budget[what];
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
