import { redact } from "../../page/index.js";
import type { PlanQuestion } from "../../rescue/index.js";
import type { PageDriver } from "../run/driver.js";
import type { RunBasics } from "../run/open.js";

export type BriefingContext = Pick<RunBasics, "task" | "values" | "lifetime"> & { driver: PageDriver };

/** What a chat model is told of a run: the page, and names without their values. Nothing comes from site memory. */
export async function briefing({ task, values, lifetime, driver }: BriefingContext): Promise<PlanQuestion> {
  const facts = Object.keys({ ...task.facts, ...values.facts() }).filter(
    (name) => !values.secretNames().includes(name),
  );
  return {
    task,
    page: redact(await driver.session.snapshotter.snapshotWithText(lifetime.progress()), values.redactor),
    names: { facts, secrets: values.secretNames(), saved: Object.keys(values.saved()) },
    mayOpen: (url) => driver.guard.sites.mayOpen(url),
    redact: (text) => values.redactor.text(text),
    signal: lifetime.signal,
  };
}
