import type { FinalStatus } from "../../task/index.js";
import { styledStatus } from "../run/ending.js";
import { count, cyan, dim, duration, type Part } from "../terminal/index.js";

const BAR_WIDTH = 28;

/** How far a batch has come, counting the rows that an earlier run settled. */
export class Progress {
  readonly #total: number;
  readonly #counts = new Map<FinalStatus, number>();
  readonly #earlier: number;
  readonly #started = performance.now();
  #ended = 0;

  constructor(total: number, earlier: FinalStatus[]) {
    this.#total = total;
    this.#earlier = earlier.length;
    for (const status of earlier) this.add(status);
  }

  add(status: FinalStatus): void {
    this.#ended++;
    this.#counts.set(status, (this.#counts.get(status) ?? 0) + 1);
  }

  has(status: FinalStatus): boolean {
    return this.#counts.has(status);
  }

  get left(): number {
    return this.#total - this.#ended;
  }

  get fraction(): string {
    return `${String(this.#ended).padStart(String(this.#total).length)}/${this.#total}`;
  }

  tally(): Part[] {
    return [...this.#counts].flatMap(([status, amount]) => [styledStatus(status, count(amount, status, status)), "  "]);
  }

  bar(): Part[] {
    const filled = Math.floor((this.#ended / this.#total) * BAR_WIDTH);
    const run = this.#ended - this.#earlier;
    const estimate = run > 0 ? `about ${duration(((performance.now() - this.#started) / run) * this.left)} left` : "";
    return [
      cyan("━".repeat(filled)),
      dim("─".repeat(BAR_WIDTH - filled)),
      `  ${this.fraction}  `,
      ...this.tally(),
      dim(estimate),
    ];
  }
}
