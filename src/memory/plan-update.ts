import { parseSteps, type Step, stepInput, type Task } from "../task/index.js";
import type { Kept } from "./elements.js";
import { entryKey, fingerprint } from "./fingerprint.js";
import { type Element, LIMITS, type Plan, type SiteFile } from "./format.js";
import type { Ending, KnownValues, StuckStep } from "./memory.js";
import type { Scrubber } from "./scrub.js";
import type { CacheUpdate } from "./update.js";
import { Wording } from "./wording.js";

/** What a run knew when it began. */
export interface RunStart {
  task: Task;
  factNames: string[];
  /** The site that the task starts on, which holds its flow and its plan. */
  home: string;
  homeFile: SiteFile | undefined;
}

/** What a run did with its cache. */
export interface Notes {
  /** Elements that took effect. A `recalled` one is an earlier run's entry; an `evident` one bears the step's words. */
  verified: (Kept & { recalled: boolean; evident: boolean })[];
  /** Entries that were recalled and found wanting. */
  rejected: Kept[];
  /** Entries that were recalled, and not yet seen to take effect when the run ended. */
  unproven: Kept[];
  actions: string[];
  plan: { steps: Step[]; recalled: boolean } | undefined;
  /** Answers to stuck steps, by key. One with no steps at all was remembered, and did not work. */
  answers: Map<string, { text: string; steps: Step[] | undefined }>;
  scrubber: Scrubber;
}

export function flowKeyOf({ goal, steps }: Task): string {
  const script = JSON.stringify(steps, (key, value) => (key === "where" ? undefined : value));
  return `f${entryKey(goal, script)}`;
}

export function planKeyOf(task: Task, factNames: string[]): string {
  return `p${entryKey(task.goal, [...new Set(factNames)].sort(), Object.keys(task.secrets).sort())}`;
}

/** An answer is kept among the plans, as the plan for one step on one kind of page. */
export function answerKeyOf({ text, cause, url }: StuckStep, values: KnownValues): string {
  return `a${entryKey(text, cause, URL.parse(url)?.host, new Wording(text, values).pathShapeOf(url))}`;
}

/** A site's file may come from a teammate or an editor, so its plan is validated like any script. */
export function stepsOf(plan: Plan | undefined, task: Task, factNames: string[]): Step[] | undefined {
  try {
    return plan && parseSteps(plan.steps, { known: factNames, secrets: Object.keys(task.secrets) });
  } catch {
    return undefined;
  }
}

function textsIn(value: unknown, key = ""): string[] {
  if (typeof value === "string") return key === "kind" || key === "where" || key === "comparison" ? [] : [value];
  return value && typeof value === "object" ? Object.entries(value).flatMap(([name, part]) => textsIn(part, name)) : [];
}

/** The plan as it is kept. One that holds a value that its goal does not would type that value in every later run. */
function planOf(steps: Step[], goal: string, factNames: string[], scrubber: Scrubber): Omit<Plan, "used"> | undefined {
  const written = steps.map(stepInput);
  if (JSON.stringify(written).length > LIMITS.planLength || scrubber.leaks(textsIn(steps), goal)) return undefined;
  return { goal: scrubber.text(goal), facts: [...new Set(factNames)].sort(), steps: written };
}

function scrubbed(element: Element, scrubber: Scrubber): Element {
  const { step, label, row } = element;
  const cells = row?.split(" | ").map((cell) => scrubber.text(cell));
  return { ...element, step: scrubber.text(step), label: scrubber.text(label), row: cells?.join(" | ") };
}

/** A flow or plan is kept after a clean run, and forgotten after one that failed or needed a rescue. */
function routeUpdate(start: RunStart, notes: Notes, clean: boolean, used: string): Pick<CacheUpdate, "flow" | "plans"> {
  const { task, factNames, homeFile } = start;
  const { plan, scrubber } = notes;
  const [flowKey, planKey] = [flowKeyOf(task), planKeyOf(task, factNames)];
  if (!clean) return { flow: [flowKey, undefined], plans: new Map(plan && [[planKey, undefined]]) };

  const actions = notes.actions.slice(0, LIMITS.actionsInFlow);
  const name = homeFile?.flows[flowKey]?.task ?? scrubber.text(task.name);
  const kept = plan?.recalled
    ? homeFile?.plans[planKey]
    : plan && planOf(plan.steps, task.goal ?? "", factNames, scrubber);
  return {
    flow: [flowKey, actions.length > 0 ? { task: name, actions, used } : undefined],
    plans: new Map(kept && [[planKey, { ...kept, used }]]),
  };
}

/** Decides what a run's ending lets it teach, and what it discredits, site by site. */
export function planCacheUpdate(start: RunStart, notes: Notes, ending: Ending, now: Date): Map<string, CacheUpdate> {
  const { finished, failed, rescued } = ending;
  const used = now.toISOString();
  const flowKey = flowKeyOf(start.task);
  const bySite = new Map<string, CacheUpdate>();
  const updateFor = (site: string): CacheUpdate => {
    const update = bySite.get(site) ?? {
      elements: new Map(),
      discredited: new Set(),
      links: new Set(),
      plans: new Map(),
    };
    bySite.set(site, update);
    return update;
  };

  // A press can take effect and still be the wrong one. After a failure, a recalled element stays only if it is
  // evidently right, or another script has gone on from it and finished. A script's last press proves nothing.
  const otherFlows = failed ? Object.entries(start.homeFile?.flows ?? {}).filter(([key]) => key !== flowKey) : [];
  const vouched = new Set(otherFlows.flatMap(([, { actions }]) => actions.slice(0, -1)));
  const suspects = failed
    ? notes.verified.filter(({ id, recalled, evident }) => recalled && !evident && !vouched.has(id))
    : [];
  for (const { site, id } of [...notes.rejected, ...suspects, ...(failed || rescued ? notes.unproven : [])])
    updateFor(site).discredited.add(id);

  for (const { site, id, element, recalled } of finished ? notes.verified : []) {
    updateFor(site).elements.set(id, { ...(recalled ? element : scrubbed(element, notes.scrubber)), used });
    if (site !== start.home) updateFor(start.home).links.add(fingerprint(site));
  }

  if (finished || failed || rescued)
    Object.assign(updateFor(start.home), routeUpdate(start, notes, finished && !rescued, used));
  // An answer that a failed run went on from may be why it failed.
  for (const [key, { text, steps }] of notes.answers) {
    const kept = finished && steps ? planOf(steps, text, [], notes.scrubber) : undefined;
    if (kept || failed || !steps) updateFor(start.home).plans.set(key, kept && { ...kept, used });
  }
  return bySite;
}
