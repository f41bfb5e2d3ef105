import type { RunOptions } from "../../controller/index.js";
import type { Surefoot } from "../../surefoot.js";
import { isPaused, type StepPlace, type Task, type TaskView } from "../../task/index.js";
import { stopping } from "../stop.js";
import { bold, cyan, dim, out } from "../terminal/index.js";
import { askingScreen, canAsk, converse } from "../terminal/prompt.js";
import { placeOf, showPause } from "./cards.js";
import { showEnding, timelinePrinter } from "./display.js";
import { askApproval, helpFrom, spend } from "./questions.js";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

function spinner(): string {
  return SPINNER[Math.floor(performance.now() / 100) % SPINNER.length] ?? "";
}

/** Prompts in place. Each gives way when its pause is answered from elsewhere. */
function prompts({ state }: Surefoot): RunOptions {
  if (!canAsk()) return {};
  return {
    onApproval: async (pending, signal) =>
      spend(state.approvals, pending, await converse(signal, (prompt) => askApproval(prompt, pending))),
    ...helpFrom(converse),
  };
}

/** For a program: one view a line on stdout. A person at the terminal is still asked. */
function watchingAsJson(surefoot: Surefoot): RunOptions {
  return {
    ...prompts(surefoot),
    signal: stopping,
    onStatus(view): void {
      out.json(view);
      if (isPaused(view.status) && canAsk()) showPause(askingScreen(), view);
    },
  };
}

/** For a person: a line for each thing done, and under them the step in hand. */
export class Watcher {
  readonly options: RunOptions;
  #place: StepPlace | undefined;
  #endLive = (): void => {};
  #isWorking = true;
  #hasStarted = false;

  constructor(surefoot: Surefoot, card = { commands: true }) {
    this.options = {
      ...prompts(surefoot),
      signal: stopping,
      onStep: (place) => {
        this.#place = place;
      },
      onTimeline: timelinePrinter(out),
      onStatus: (view) => {
        if (!this.#hasStarted) out.line(bold(view.name), "  ", dim(view.id));
        this.#hasStarted = true;
        this.#endLive();
        if (isPaused(view.status)) showPause(canAsk() ? askingScreen() : out, view, placeOf(view), card);
        if (view.status === "running" && this.#isWorking) this.#spin();
      },
    };
  }

  /** Shows the step in hand for as long as the work lasts. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#isWorking = true;
    if (this.#hasStarted) this.#spin();
    return work().finally(() => {
      this.#isWorking = false;
      this.#endLive();
    });
  }

  #spin(): void {
    this.#endLive();
    this.#endLive = out.live(() => [
      dim(String(this.#place?.index ?? "").padStart(3)),
      " ",
      cyan(spinner()),
      " ",
      dim(this.#place?.text ?? "Opening the page"),
    ]);
  }
}

export function runAsJson(surefoot: Surefoot, task: Task, options: RunOptions): Promise<TaskView> {
  return surefoot.run(task, { ...watchingAsJson(surefoot), ...options });
}

export async function runInView(
  surefoot: Surefoot,
  task: Task,
  options: RunOptions,
  card?: { commands: boolean },
): Promise<TaskView> {
  const watcher = new Watcher(surefoot, card);
  const view = await watcher.during(() => surefoot.run(task, { ...watcher.options, ...options }));
  showEnding(out, view);
  return view;
}
