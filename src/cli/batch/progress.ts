import { type Attempt, type Ending, type Job, leftOutNotes, type Rows } from "../../batch/index.js";
import type { FinalStatus, TaskView } from "../../task/index.js";
import { showWithheld, styledStatus } from "../run/display.js";
import { stopping } from "../stop.js";
import { bold, clip, count, cyan, dim, duration, type Part, type Screen } from "../terminal/index.js";

const BAR_WIDTH = 28;
const ROW_WIDTH = 40;
const WORST_FIRST: FinalStatus[] = ["outcome_unknown", "failed", "cancelled", "checkpoint"];

/** Shows how far a batch has come, counting the rows that an earlier run settled. */
export class Progress {
  readonly #screen: Screen;
  readonly #total: number;
  readonly #counts = new Map<FinalStatus, number>();
  readonly #started = performance.now();
  readonly #withheld: TaskView["withheld"] = [];
  #ended = 0;
  #run = 0;
  #removeBar = (): void => {};

  constructor(screen: Screen, total: number) {
    this.#screen = screen;
    this.#total = total;
  }

  get worst(): FinalStatus {
    return WORST_FIRST.find((status) => this.#counts.has(status)) ?? (this.#left > 0 ? "cancelled" : "done");
  }

  begin(name: string, { file, header, names, leftOut }: Rows, settled: Attempt[], vanished: number): void {
    const screen = this.#screen;
    for (const { ending } of settled) if (ending) this.#count(ending.status);
    const unused = header.filter((title, at) => title && !names[at]);
    const unknown = this.#counts.get("outcome_unknown");
    screen.line(bold(name), "  ", dim(`${count(this.#total, "row")} from ${file}`));
    if (unused.length > 0) screen.line(dim(`Columns that the task does not use: ${unused.join(", ")}`));
    for (const note of leftOutNotes(leftOut)) screen.line(note);
    if (vanished > 0)
      screen.line(dim(`${count(vanished, "finished row")} no longer in the file will stay in the results.`));
    if (settled.length > 0) {
      const doubt = unknown ? ` (the outcome of ${unknown} is unknown)` : "";
      screen.line(`Resuming: skipping ${count(settled.length, "row")} already done or committed${doubt}.`);
      const failed = settled.filter(({ ending }) => ending?.status === "failed").length;
      if (failed > 0)
        screen.line(`${failed} of them failed after a commit, and will run again only with other values.`);
      screen.line(dim("--fresh would start over."));
    }
    this.#removeBar = screen.live(() => this.#bar());
  }

  heldBack(jobs: Job[]): void {
    for (const { line, doubt = "" } of jobs) this.#screen.line(`Not running line ${line}. `, doubt);
    if (jobs.length > 0) this.#screen.line(dim("If such a row is new, run it from a file of its own."));
  }

  /** On a terminal the bar is enough for a row that went well. A log gets a line for each. */
  rowEnded({ line, shown }: Job, { status, error }: Ending, { withheld }: TaskView): void {
    this.#withheld.push(...withheld);
    this.#count(status);
    this.#run++;
    if (status === "done" && this.#screen.isTerminal) return;
    const row = clip(shown.filter(Boolean).join(", "), ROW_WIDTH);
    this.#screen.line(dim(this.#fraction), "  ", styledStatus(status), `  line ${line}  `, dim(row), "  ", error);
  }

  end(resultsFile: string): void {
    const screen = this.#screen;
    this.#removeBar();
    screen.line();
    screen.line(...this.#tally(), this.#left > 0 ? `${this.#left} not run  ` : "", dim(`→ ${resultsFile}`));
    showWithheld(screen, this.#withheld);
    if (this.#counts.has("outcome_unknown"))
      screen.line("Look for the outcome_unknown rows on the site. They are never run again.");
    if (stopping.aborted)
      screen.line(`${stopping.reason.message.replace(/\.$/, "")}. To resume, run the batch again without --fresh.`);
  }

  get #left(): number {
    return this.#total - this.#ended;
  }

  get #fraction(): string {
    return `${String(this.#ended).padStart(String(this.#total).length)}/${this.#total}`;
  }

  #count(status: FinalStatus): void {
    this.#ended++;
    this.#counts.set(status, (this.#counts.get(status) ?? 0) + 1);
  }

  #tally(): Part[] {
    return [...this.#counts].flatMap(([status, amount]) => [styledStatus(status, count(amount, status, status)), "  "]);
  }

  #bar(): Part[] {
    const filled = Math.floor((this.#ended / this.#total) * BAR_WIDTH);
    const rest = ((performance.now() - this.#started) / this.#run) * this.#left;
    const estimate = this.#run > 0 ? `about ${duration(rest)} left` : "";
    return [
      cyan("━".repeat(filled)),
      dim("─".repeat(BAR_WIDTH - filled)),
      `  ${this.#fraction}  `,
      ...this.#tally(),
      dim(estimate),
    ];
  }
}
