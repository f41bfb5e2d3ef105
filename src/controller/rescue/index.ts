import { AllowedSites } from "../../gate/index.js";
import type { PlanQuestion, Rescuer } from "../../rescue/index.js";
import { allSteps, describeStep, type Step } from "../../task/index.js";
import type { SurefootError } from "../../util/index.js";
import type { RunSteps } from "../loop.js";
import type { Run } from "../run.js";
import { isStepFailure } from "../stop.js";
import type { Turn } from "../turn/turn.js";
import { guardedPresses } from "./guarded.js";
import { Lesson } from "./lesson.js";

/** What a chat model is told of a run: the page, and names without their values. Nothing comes from site memory. */
export async function briefing(run: Run): Promise<PlanQuestion> {
  const { task, values, signal } = run;
  const sites = new AllowedSites(task.url, task.allow);
  const inputs = Object.keys({ ...task.facts, ...values.facts() }).filter(
    (name) => !values.secretNames().includes(name),
  );
  return {
    task,
    page: values.redactor.deep(await run.session.snapshotter.snapshotWithText(run.progress())),
    names: { facts: inputs, secrets: values.secretNames(), saved: Object.keys(values.saved()) },
    mayOpen: (url) => sites.mayOpen(url),
    redact: (text) => values.redactor.text(text),
    signal,
  };
}

/** When the check on a commit fails, its outcome is unknown, and further presses could only hide that. */
function checksACommit({ run, step }: Turn): boolean {
  const isCheck = ({ kind }: Step): boolean => kind === "verify" || kind === "wait_for";
  const steps = allSteps(run.script);
  const before = steps.slice(0, steps.indexOf(step)).findLast((one) => !isCheck(one) && one.kind !== "read");
  return isCheck(step) && before !== undefined && describeStep(before) === run.guard.committed().at(-1);
}

/** Hands a failed step to the rescue model until its advice works. False when the step's failure stands. */
export async function rescue(turn: Turn, failure: SurefootError, runSteps: RunSteps): Promise<boolean> {
  const { run, step, setting } = turn;
  const { rescuer } = run.parts;
  if (!rescuer || !turn.mayStartOver || checksACommit(turn)) return false;
  const tried = [...turn.history];
  const commits = run.guard.committed().length;
  // What ran on the way to an advice that worked is part of the repair, since it led to the page where that did.
  const ran: Step[] = [];
  const lesson = new Lesson(turn, failure);
  while (run.report.usage.rescues < run.budget.rescues) {
    const steps = await advice(turn, rescuer, { error: failure.message, tried });
    if (typeof steps === "string") {
      failure.message += ` The rescuer gave up: ${steps}`;
      return false;
    }
    try {
      for (const [at, one] of steps.entries()) {
        const next = steps[at + 1] ?? setting.next;
        await lesson.watch(one, () =>
          runSteps(run, [one], { ...setting, author: "rescuer", next, stopsBefore: guardedPresses(run, step) }),
        );
        ran.push(one);
        tried.push(describeStep(one));
      }
      run.repairs.push({ failed: step, replacement: ran });
      // A plan has no file to offer a diff to, so the script that comes out of it is the repaired one.
      if (setting.author === "planner") run.script = run.script.flatMap((one) => (one === step ? ran : [one]));
      lesson.teach();
      return true;
    } catch (error) {
      if (!isStepFailure(error) || run.guard.committed().length > commits) throw error;
      tried.push(error.message);
      run.report.note(`The rescue did not work: ${error.message}`);
    }
  }
  return false;
}

/** The steps to run in the failed one's place, none for a skip, or the reason for giving up. */
async function advice(
  { run, step }: Turn,
  rescuer: Rescuer,
  so: { error: string; tried: string[] },
): Promise<Step[] | string> {
  run.spend("rescues");
  const story = run.values.redactor.deep({ ...so, committed: run.guard.committed() });
  const question = { ...(await briefing(run)), ...story, script: run.script, failed: step };
  const { advice } = await run.askModel(() => rescuer.rescue(question));
  const text = advice.kind === "replace" ? advice.steps.map(describeStep).join("; ") : advice.reason;
  run.report.log({ kind: "rescue", text: `${advice.kind.replace("_", " ")}: ${text}`, decided_by: "rescue" });
  if (advice.kind === "replace") return advice.steps;
  return advice.kind === "skip" ? [] : advice.reason;
}
