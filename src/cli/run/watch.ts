import type { RunOptions } from "../../controller/index.js";
import type { Surefoot } from "../../surefoot.js";
import { isPaused, type StepPlace, type Task, type TaskView } from "../../task/index.js";
import { stopping } from "../stop.js";
import { bold, cyan, dim, out } from "../terminal/index.js";
import { askingScreen, canAsk, converse } from "../terminal/prompt.js";
import { placeOf, showEnding, showPause, timelinePrinter } from "./display.js";
import { askAboutStep, askApproval, askInput, never, spend } from "./questions.js";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

function spinner(): string {
  return SPINNER[Math.floor(performance.now() / 100) % SPINNER.length] ?? "";
}

/** Prompts in place. Each gives way when its pause is answered from elsewhere. */
export function prompts({ state }: Surefoot): RunOptions {
  if (!canAsk()) return {};
  return {
    onApproval: async (pending, signal) =>
      spend(state.approvals, pending, await converse(signal, (prompt) => askApproval(prompt, pending))),
    onInput: async (needs, signal) => (await converse(signal, (prompt) => askInput(prompt, needs))) ?? never(),
    onStuck: async (needs, signal) =>
      ((await converse(signal, (prompt) => askAboutStep(prompt, needs))) ?? (await never())).answer,
  };
}

/** Runs a task for a program: one view a line on stdout. A person at the terminal is still asked. */
export function runAsJson(surefoot: Surefoot, task: Task, options: RunOptions): Promise<TaskView> {
  return surefoot.run(task, {
    ...prompts(surefoot),
    ...options,
    signal: stopping,
    onStatus(view): void {
      out.json(view);
      if (isPaused(view.status) && canAsk()) showPause(askingScreen(), view);
    },
  });
}

/** Runs a task for a person: a line for each thing done, and under them the step in hand. */
export async function runInView(
  surefoot: Surefoot,
  task: Task,
  options: RunOptions,
  card = { commands: true },
): Promise<TaskView> {
  let place: StepPlace | undefined;
  let started = false;
  let endLive = (): void => {};
  const view = await surefoot
    .run(task, {
      ...prompts(surefoot),
      ...options,
      signal: stopping,
      onStep: (next) => {
        place = next;
      },
      onTimeline: timelinePrinter(out),
      onStatus(current): void {
        if (!started) out.line(bold(task.name), "  ", dim(current.id));
        started = true;
        endLive();
        if (isPaused(current.status)) showPause(canAsk() ? askingScreen() : out, current, placeOf(current), card);
        if (current.status !== "running") return;
        endLive = out.live(() => [
          dim(String(place?.index ?? "").padStart(3)),
          " ",
          cyan(spinner()),
          " ",
          dim(place?.text ?? "Opening the page"),
        ]);
      },
    })
    .finally(() => endLive());
  showEnding(out, view);
  return view;
}
