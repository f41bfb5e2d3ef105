import { setTimeout as sleep } from "node:timers/promises";
import type { Shot } from "../../browser/index.js";
import type { Answer } from "../../store/index.js";
import type { Pending, StepPlace } from "../../task/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";

export interface Offer {
  pending: Pending;
  step: StepPlace | null;
  screenshot?: Shot;
  /** The step as the user wrote it. Absent for a model's. */
  written: string | undefined;
  /** The launcher has already said yes. */
  standing: boolean;
  /** Whether the page has moved on from what is shown. */
  changed(): Promise<boolean>;
}

const WATCH_MS = 1000;

/** Opens a token and waits for its fate. Resolves with an approval, or with nothing when the token became void. */
export async function offerToken(run: Run, offer: Offer): Promise<Answer | undefined> {
  const { pending, step, screenshot, standing } = offer;
  const { token, target } = pending;
  const { approvals } = run.parts.state;
  const about = {
    task_id: run.id,
    task_name: run.task.name,
    step,
    has_screenshot: Boolean(screenshot),
    focus: screenshot?.focus,
    can_approve_remaining: offer.written !== undefined && run.options.onRemaining !== undefined,
  };
  run.signal.throwIfAborted();
  await approvals.open({ ...pending, ...about }, screenshot?.image);
  const settled = new AbortController();
  const waiting = AbortSignal.any([run.signal, settled.signal]);
  let voided = false;
  const watch = async (): Promise<void> => {
    do await sleep(WATCH_MS, undefined, { signal: waiting });
    while (!(await offer.changed()));
    voided = true;
    await approvals.withdraw(token, "the page changed");
  };
  try {
    if (standing) await approvals.answer(token, { approve: true, by: "launcher" });
    else {
      const summary = `Waiting for approval to ${pending.action === "click" ? "press" : "go on with"} ${target}`;
      await run.report.change({ status: "needs_approval", summary, pending });
      askCallback(run, offer, waiting);
      watch().catch(() => {});
    }
    const outcome = await approvals.outcome(token, run.signal);
    settled.abort();
    if (outcome.kind !== "answered") {
      if (voided) return undefined;
      throw new Stop("cancelled", "approval_expired", `The approval for "${target}" expired unanswered.`);
    }
    const { answer } = outcome;
    if (!answer.approve) throw new Stop("cancelled", "denied", `"${target}" was denied, and was not sent.`);
    run.report.log({ kind: "approval", text: `"${target}" approved (${answer.by})` });
    return standing || !(await offer.changed()) ? answer : undefined;
  } catch (error) {
    await approvals.withdraw(token, "the task ended");
    throw error;
  } finally {
    settled.abort();
  }
}

function askCallback(run: Run, { pending, written }: Offer, signal: AbortSignal): void {
  const { onApproval } = run.options;
  if (!onApproval) return;
  const answer = async (): Promise<void> => {
    const reply = await onApproval(pending, signal, written);
    const { approve, harmless, remaining } = reply && typeof reply === "object" ? reply : { approve: reply };
    if (signal.aborted) return;
    const given = { approve: approve === true, harmless, remaining, by: "onApproval" };
    await run.parts.state.approvals.answer(pending.token, given);
  };
  // Losing the race to another door is no fault.
  answer().catch((error) => signal.aborted || /token/.test(error?.code ?? "") || run.stop(error));
}
