import { type Entry, entryFrom } from "../rank/index.js";
import { allSteps, type Step, type Task, withPasswordsMasked } from "../task/index.js";
import { siteOf } from "../util/index.js";

/** A saved task as something to search for. Its family is its site. Neither facts nor secrets are part of it. */
export function taskEntry(written: Task): Entry {
  const task = withPasswordsMasked(written);
  const steps = allSteps(task.steps).flatMap(subjectsOf).join("; ");
  const description = task.description ?? task.goal ?? steps;
  const more = [task.goal, steps].filter((text) => text !== description).join(" ");
  return entryFrom({ name: task.name, description, more, family: siteOf(task.url) });
}

/** What is typed stays out, since a script may hold it as written. */
function subjectsOf(step: Step): string[] {
  if (step.kind === "enter") return step.fields.map(({ field }) => field);
  if (step.kind === "do" || step.kind === "stop_before") return [step.text];
  return "what" in step ? [step.what] : [];
}
