import type { StepPlace, TaskView, TimelineEntry } from "../../../task/index.js";
import { type Content, h, type Tag } from "./markup.js";
import { STATUSES } from "./status.js";
import { asLabel, dollars, span } from "./words.js";

/** The runner-up is always shown, and the others when they had a chance. */
const OPTIONS_SHOWN = { always: 2, most: 5, from: 0.005 };
const DECIDERS: Record<string, string> = {
  memory: "Remembered",
  local: "Local",
  rescue: "Rescue",
  person: "A person",
  openjev: "OpenJev",
};

/** What was done, step by step, with who decided it, how sure they were, and what it took. */
export function timelineView(timeline: TimelineEntry[], view: TaskView): Content {
  const steps: { step: StepPlace | null; entries: TimelineEntry[] }[] = [];
  const entriesOf = (step: StepPlace | null): TimelineEntry[] => {
    if (JSON.stringify(steps.at(-1)?.step) !== JSON.stringify(step)) steps.push({ step, entries: [] });
    return steps.at(-1)?.entries ?? [];
  };
  for (const entry of timeline) entriesOf(entry.step).push(entry);
  // The step in hand, or the one that failed, may have done nothing yet.
  if (view.step) entriesOf(view.step);
  const toneAt = (at: number): string | undefined => (at === steps.length - 1 ? STATUSES[view.status].tone : undefined);
  const items = steps.map(({ step, entries }, at) =>
    h(
      "li.step",
      {},
      h("span.number", { "data-tone": toneAt(at) }, step?.index ? String(step.index) : "›"),
      h("p.step-text", {}, step?.text ?? "Open the site"),
      entries.length > 0 && h("ul.entries", {}, entries.map(entryView)),
    ),
  );
  return items.length > 0 && h("ol.timeline", { "aria-label": "Steps" }, items);
}

function entryView({ kind, text, decided_by, probability, options = [], ms, cost_usd }: TimelineEntry): Tag {
  const { always, most, from } = OPTIONS_SHOWN;
  const likely = options.slice(0, most).filter((option, rank) => rank < always || option.probability >= from);
  const hasBars = options.length > 0 || probability === undefined;
  const bars = hasBars ? likely : [{ label: "Confidence", probability }];
  return h(
    `li.entry.${kind}`,
    {},
    h("span.entry-text", {}, text),
    h(
      "span.entry-meta",
      {},
      decided_by && h("span.chip", { "data-by": decided_by }, DECIDERS[decided_by] ?? asLabel(decided_by)),
      cost_usd ? h("span", {}, dollars(cost_usd)) : null,
      // For a person it would be the time that they took to come to it.
      h("span.time", {}, decided_by !== "person" && span(ms)),
    ),
    bars.length > 0 && h("ul.bars", {}, bars.map(barView)),
  );
}

function barView({ label, probability }: { label: string; probability: number }): Tag {
  return h(
    "li",
    {},
    h("progress", { value: probability.toFixed(3), "aria-hidden": "true" }),
    h("span.percent", {}, `${Math.round(probability * 100)}%`),
    h("span.option", { title: label }, label),
  );
}
