import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Shot } from "../../browser/index.js";
import type { Answer } from "../../store/index.js";
import { type Pending, type StepPlace, Stop } from "../../task/index.js";
import { clip, hasCode } from "../../util/index.js";
import type { GuardPorts } from "./ports.js";

export type Standing = "launcher" | "remaining rows";

interface TokenOffer {
  pending: Pending;
  step: StepPlace | null;
  screenshot?: Shot;
  /** The step as the user wrote it. Absent for a model's. */
  written: string | undefined;
  /** Who has already said yes. */
  standing: Standing | undefined;
  /** Whether the page has moved on from what is shown. */
  changed(): Promise<boolean>;
}

const WATCH_MS = 1000;
const LONGEST_SUBJECT = 200;
/** The timeline's words for the audit log's names. */
const DOORS: Record<string, string> = {
  launcher: "in advance",
  "remaining rows": "with the rest of the batch",
  service: "by the approver",
  cli: "at a terminal",
  terminal: "at a terminal",
  onApproval: "through the program that ran it",
  demo: "by the demo",
  mcp_elicitation: "through the agent's client",
};

/** Opens a token and waits for its fate. Resolves with an approval, or with nothing when the token became void. */
export async function offerToken(ports: GuardPorts, offer: TokenOffer): Promise<Answer | undefined> {
  const { pending, step, screenshot, standing } = offer;
  const { token, target } = pending;
  const { approvals } = ports.store;
  const about = {
    task_id: ports.task.id,
    task_name: ports.task.name,
    step,
    has_screenshot: Boolean(screenshot),
    focus: screenshot?.focus,
    can_approve_remaining: offer.written !== undefined && ports.options.onRemaining !== undefined,
    batch: ports.options.batch,
  };
  ports.lifetime.signal.throwIfAborted();
  await approvals.open({ ...pending, ...about }, screenshot?.image);
  const settled = new AbortController();
  const waiting = AbortSignal.any([ports.lifetime.signal, settled.signal]);
  let voided = false;
  const watch = async (): Promise<void> => {
    do await sleep(WATCH_MS, undefined, { signal: waiting });
    while (!(await offer.changed()));
    voided = true;
    await approvals.withdraw(token, "the page changed");
  };
  try {
    // A page's own request may be asked about just as the run ends.
    ports.lifetime.signal.throwIfAborted();
    if (standing) await approvals.answer(token, { approve: true, by: standing });
    else {
      const summary = `Waiting for approval to ${pending.action === "click" ? "press" : "go on with"} ${target}`;
      await ports.report.change({ status: "needs_approval", summary, pending });
      askCallback(ports, offer, waiting);
      watch().catch(() => {});
    }
    const outcome = await approvals.outcome(token, ports.lifetime.signal);
    settled.abort();
    if (outcome.kind !== "answered") {
      if (voided) return undefined;
      throw new Stop("cancelled", "approval_expired", `The approval for "${target}" expired unanswered.`);
    }
    const { answer } = outcome;
    if (!answer.approve) throw new Stop("cancelled", "denied", `"${target}" was denied, and was not sent.`);
    const subject = pending.subject ? `: ${clip(pending.subject.replaceAll("\n", "; "), LONGEST_SUBJECT)}` : "";
    ports.report.log({
      kind: "approval",
      text: `"${target}" approved ${DOORS[answer.by] ?? `by ${answer.by}`}${subject}`,
    });
    return standing || !(await offer.changed()) ? answer : undefined;
  } catch (error) {
    await approvals.withdraw(token, "the task ended");
    throw error;
  } finally {
    settled.abort();
  }
}

function askCallback(ports: GuardPorts, { pending, written }: TokenOffer, signal: AbortSignal): void {
  const { onApproval } = ports.options;
  if (!onApproval) return;
  const answer = async (): Promise<void> => {
    const reply = await onApproval(pending, signal, written);
    const { approve, harmless, remaining } = reply && typeof reply === "object" ? reply : { approve: reply };
    if (signal.aborted) return;
    const given = { approve: approve === true, harmless, remaining, by: "onApproval" };
    await ports.store.approvals.answer(pending.token, given).catch((error) => {
      // Losing the race to another door is no fault. An error of the callback's own is one, whatever its code.
      if (!hasCode(error, "token_spent", "token_expired", "token_void", "unknown_token")) throw error;
    });
  };
  answer().catch((error) => signal.aborted || ports.lifetime.stop(error));
}

const TOKEN_BYTES = 16;

/** An unguessable approval token. Hex, so it is safe in a file name, a URL and a command line. */
export function mintToken(): string {
  return randomBytes(TOKEN_BYTES).toString("hex");
}
