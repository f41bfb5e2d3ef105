import type { ApprovalReply, RunOptions } from "../../controller/index.js";
import type { Surefoot } from "../../surefoot.js";
import { isPaused, newTaskId, queuedView, SurefootError, type Task, type TaskView } from "../../task/index.js";
import { type RunFlags, runOptionsOf } from "../run/options.js";
import { showPause } from "../run/pauses.js";
import { askApproval, askInput, never } from "../run/questions.js";
import { refusedView } from "../run/source.js";
import { out } from "../terminal/index.js";
import { askingScreen, canAsk, converse } from "../terminal/prompt.js";
import type { Ending, Ledger } from "./ledger.js";
import { RemainingApprovals } from "./remaining.js";
import { endingOf, type Job } from "./resume.js";

/** Runs rows one call at a time, writing each into the ledger before it starts and after it ends. */
export function rowRunner(batch: {
  surefoot: Surefoot;
  task: Task;
  ledger: Ledger;
  flags: RunFlags;
  signal: AbortSignal;
}): (job: Job) => Promise<{ ending: Ending; view: TaskView }> {
  const { surefoot, task, ledger, flags, signal } = batch;
  const remaining = new RemainingApprovals();

  function watching({ line }: Job): RunOptions {
    let latest: TaskView;
    const showLatest = (): void =>
      showPause(
        canAsk() ? askingScreen() : out,
        latest,
        `line ${line}, step ${latest.step?.index}: ${latest.step?.text}`,
      );
    return {
      onStatus(view): void {
        latest = view;
        if (flags.json) out.json({ ...view, line });
        else if (isPaused(view.status) && !canAsk()) showLatest();
      },
      onRemaining: (step) => remaining.add(step),
      async onApproval(pending, answered, step): Promise<ApprovalReply> {
        const given = remaining.signal(step);
        const asking = canAsk()
          ? converse(AbortSignal.any([answered, given]), (prompt) => {
              showLatest();
              return askApproval(prompt, pending, step !== undefined);
            })
          : undefined;
        return (await asking) ?? remaining.given(step, answered);
      },
      async onInput(needs, answered): Promise<Record<string, string>> {
        const asking = canAsk()
          ? converse(answered, (prompt) => {
              showLatest();
              return askInput(prompt, needs);
            })
          : undefined;
        return (await asking) ?? never();
      },
    };
  }

  return async (job) => {
    const id = newTaskId();
    const view = job.blank ? blankCell(task, job.blank) : await start(job, id);
    const ending = await endingOf(view, surefoot.state);
    ledger.record({ ...job.entry, task_id: job.blank ? undefined : id, ending });
    if (job.blank && flags.json) out.json({ ...view, line: job.line });
    return { ending, view };
  };

  async function start(job: Job, id: string): Promise<TaskView> {
    // The record comes before the ledger's line, so that a line with no record never means "not started".
    const now = new Date().toISOString();
    await surefoot.state.tasks.save({
      view: queuedView(id, task.name),
      url: task.url,
      created_at: now,
      updated_at: now,
      timeline: [],
    });
    ledger.record({ ...job.entry, task_id: id });
    return surefoot.run(task, {
      ...runOptionsOf(flags),
      ...(flags.unattended ? { onStatus: watching(job).onStatus } : watching(job)),
      id,
      signal,
      facts: { ...flags.fact, ...job.facts },
      approve: [...(flags.approve ?? []), ...remaining.steps],
    });
  }
}

function blankCell(task: Task, fact: string): TaskView {
  const hint = "Fill in the cell and run the batch again.";
  return refusedView(task.name, new SurefootError("missing_value", `The row has no value for ${fact}.`, hint));
}
