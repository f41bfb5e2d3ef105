import { onTestFinished } from "vitest";
import type { PageContent } from "../../src/page/index.js";
import { createAdvisers, type RescueQuestion } from "../../src/rescue/index.js";
import { loadSettings, type Settings } from "../../src/settings/index.js";
import { parseTask } from "../../src/task/index.js";

export function pageWith(labels: string[], texts: string[] = []): PageContent {
  const box: [number, number, number, number] = [0, 0, 10, 10];
  return {
    url: "https://shop.test/orders",
    title: "Orders",
    controls: labels.map((label, index) => ({ id: `e${index}`, role: "button", label, region: "main", box })),
    passages: texts.map((text, index) => ({ id: `p${index}`, kind: "text", text, region: "main", box })),
    collections: [],
    notices: [],
    busy: false,
  };
}

export function advisersWith(settings: Partial<Settings>) {
  const advisers = createAdvisers(loadSettings({ home: "/nonexistent", env: {}, ...settings }));
  onTestFinished(() => advisers.close());
  return advisers;
}

/** A question about a script whose first step failed. */
export function questionFor(steps: unknown[] = ["file the order"], more: Partial<RescueQuestion> = {}): RescueQuestion {
  const task = parseTask({
    url: "https://shop.test/",
    goal: "File order ${order}",
    facts: { order: "ORD-7731" },
    secrets: { password: { value: "hunter2-very" } },
    steps,
  });
  return {
    task,
    script: task.steps,
    failed: task.steps[0],
    error: "Nothing matches",
    tried: [],
    committed: [],
    page: pageWith(["Archive", "Help"]),
    names: { facts: ["order"], secrets: ["password"], saved: ["total"] },
    signal: new AbortController().signal,
    ...more,
  };
}
