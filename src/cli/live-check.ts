import type { Settings } from "../settings/index.js";
import { type Step, stepNames, type TaskView, type TimelineEntry } from "../task/index.js";
import { ledgerOf, practiceSettings, practiceTask, startPractice } from "./practice.js";
import { timelinePrinter } from "./run/display.js";
import { withSurefoot } from "./session.js";
import { stopping } from "./stop.js";
import { bold, count, dim, duration, type Screen } from "./terminal/index.js";

export interface Finding {
  name: string;
  ok: boolean;
  detail: string;
  hint?: string;
}

export interface LiveCheck {
  findings: Finding[];
  timeline: TimelineEntry[];
  usage: TaskView["usage"];
}

const INVOICE = "INV-1042";
const DECISION_MODELS = ["jev", "openjev", "sage"];

/** It fails whichever decider is asked, as a step does after a redesign, so that the rescue model is needed. */
const outdated = (step: Step): Step =>
  stepNames(step).includes("invoice")
    ? { kind: "do", text: "open ${invoice} from the side panel", selector: "#side-panel a", timeoutSeconds: 2 }
    : step;

/** Runs the demo's chore with the user's own models, and tells of each whether it did its part. */
export async function checkLive(given: Partial<Settings> | undefined, screen: Screen): Promise<LiveCheck> {
  const site = await startPractice();
  const task = await practiceTask(site);
  const settings = practiceSettings(given);
  const timeline: TimelineEntry[] = [];
  const print = timelinePrinter(screen);
  screen.line(bold("Paying an invoice on the practice site. "), dim("One step is out of date on purpose."));
  const view = await withSurefoot({ settings }, (surefoot) =>
    surefoot.run(
      { ...task, steps: task.steps.map(outdated) },
      {
        facts: { invoice: INVOICE },
        signal: stopping,
        approveAll: true,
        unattended: true,
        onTimeline(entry): void {
          timeline.push(entry);
          print(entry);
          const others = entry.options?.map(({ label, probability }) => `${label} ${probability.toFixed(2)}`);
          if (others?.length) screen.line("      ", dim(`offered: ${others.join(", ")}`));
        },
      },
    ),
  ).finally(() => site.close());
  screen.line();
  const { usage, error } = view;
  const by = (names: string[]): TimelineEntry[] => timeline.filter(({ decided_by = "" }) => names.includes(decided_by));
  const [decided, fellBack, rescues] = [by(DECISION_MODELS), by(["local"]), by(["rescue"])];
  const isPaid = view.status === "done" && site.books.payments.map(({ invoice }) => invoice).join() === INVOICE;
  const cost = `${count(usage.input_tokens, "input token")}, $${usage.cost_usd.toFixed(5)} as far as it is reported`;
  const findings = [
    {
      name: "Live decisions",
      ok: decided.length > 0 && fellBack.length === 0,
      detail: `${decided[0]?.decided_by ?? "the decision model"} decided ${count(decided.length, "action")}, and the local decider ${fellBack.length}`,
    },
    {
      name: "Live rescue",
      ok: rescues.at(-1)?.text.startsWith("replace") === true,
      detail: `${settings.rescue_model}: ${rescues.at(-1)?.text ?? "it gave no advice"}`,
    },
    {
      name: "Live chore",
      ok: isPaid,
      detail: `${isPaid ? ledgerOf(site) : view.summary}; ${duration(usage.ms)}, ${cost}`,
      hint: error?.hint ?? undefined,
    },
  ];
  return { findings, timeline, usage };
}
