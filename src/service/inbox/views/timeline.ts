import type { TimelineEntry } from "../../../task/index.js";
import { h, type Tag } from "./markup.js";
import { asLabel, dollars, span } from "./words.js";

const OPTIONS_SHOWN = 4;
const DECIDERS: Record<string, string> = { memory: "Remembered", local: "Local", rescue: "Rescue", openjev: "OpenJev" };

/** What was done, step by step, with who decided it, how sure they were, and what it took. */
export function timelineView(timeline: TimelineEntry[]): Tag {
  const steps: TimelineEntry[][] = [];
  for (const entry of timeline) {
    const group = steps.at(-1);
    if (group && JSON.stringify(group[0]?.step) === JSON.stringify(entry.step)) group.push(entry);
    else steps.push([entry]);
  }
  return h("ol.timeline", { "aria-label": "Steps" }, steps.map(stepView));
}

function stepView(entries: TimelineEntry[]): Tag {
  const step = entries[0]?.step;
  return h(
    "li.step",
    {},
    h("span.number", {}, step?.index ? String(step.index) : "›"),
    h("p.step-text", {}, step?.text ?? "Open the site"),
    h("ul.entries", {}, entries.map(entryView)),
  );
}

function entryView({ kind, text, decided_by, probability, options = [], ms, cost_usd }: TimelineEntry): Tag {
  const hasBars = options.length > 0 || probability === undefined;
  const bars = hasBars ? options.slice(0, OPTIONS_SHOWN) : [{ label: "Confidence", probability }];
  return h(
    `li.entry.${kind}`,
    {},
    h("span.entry-text", {}, text),
    h(
      "span.entry-meta",
      {},
      decided_by && h("span.chip", { "data-by": decided_by }, DECIDERS[decided_by] ?? asLabel(decided_by)),
      cost_usd ? h("span", {}, dollars(cost_usd)) : null,
      h("span.time", {}, span(ms)),
    ),
    bars.length > 0 && h("ul.bars", {}, bars.map(barView)),
  );
}

function barView({ label, probability }: { label: string; probability: number }): Tag {
  return h(
    "li",
    {},
    h("meter", { value: probability.toFixed(3), "aria-label": label }),
    h("span.percent", {}, `${Math.round(probability * 100)}%`),
    h("span.option", { title: label }, label),
  );
}
