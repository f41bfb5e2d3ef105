import type { Answer } from "../../store/index.js";
import { answerIn, isPaused } from "../../task/index.js";
import { placeOf, showApproval, showNeeds } from "../run/cards.js";
import type { CommonOptions } from "../setting-flags.js";
import { withState } from "../stores.js";
import { clip, dim, green, out, SUREFOOT } from "../terminal/index.js";

/** How many of the newest tasks are searched for one that waits for a fact or a person. */
const RECENT_TASKS = 50;
const LONGEST_SUBJECT = 80;

export function pending(options: CommonOptions & { full?: boolean }): Promise<void> {
  return withState(options, async (state) => {
    const approvals = await state.approvals.list();
    if (options.json) return out.json(approvals);
    const recent = await state.tasks.list(RECENT_TASKS);
    const others = recent.map(({ view }) => view).filter((view) => isPaused(view.status) && view.needs);
    if (approvals.length + others.length === 0) out.line("Nothing is waiting.");
    for (const approval of approvals)
      showApproval(out, approval, `${approval.task_name}, ${placeOf(approval)}`, { full: options.full });
    for (const view of others) showNeeds(out, view, `${view.name}, ${placeOf(view)}`);
  });
}

export function approve(token: string, options: CommonOptions & Pick<Answer, "harmless" | "remaining">): Promise<void> {
  return answerToken(token, { approve: true, harmless: options.harmless, remaining: options.remaining }, options);
}

export function deny(token: string, options: CommonOptions): Promise<void> {
  return answerToken(token, { approve: false }, options);
}

/** Spends a token as the local user. */
async function answerToken(token: string, answer: Omit<Answer, "by">, options: CommonOptions): Promise<void> {
  const approval = await withState(options, (state) => state.approvals.answer(token.trim(), { ...answer, by: "cli" }));
  const { action, target, subject = "", task_name, task_id } = approval;
  if (options.json) return out.json({ task_id, approved: answer.approve });
  out.line(
    answer.approve ? green("✓ Approved ") : "■ Denied ",
    `${action} "${target}"  `,
    subject && `${clip(subject.replaceAll("\n", "; "), LONGEST_SUBJECT)}  `,
    dim(`${task_name} · ${task_id}`),
  );
}

interface ContinueFlags extends CommonOptions {
  fact?: Record<string, string>;
  pick?: number;
  step?: string[];
  skip?: boolean;
  retry?: boolean;
}

async function goOn(id: string, options: ContinueFlags): Promise<void> {
  const answer = answerIn({ ...options, steps: options.step });
  await withState(options, (state) => state.mailbox.send(id, { kind: "continue", facts: options.fact ?? {}, answer }));
  out.line(green("✓ "), `Told ${id} to go on.`);
}

export { goOn as continue };

export async function cancel(id: string, options: CommonOptions): Promise<void> {
  await withState(options, (state) => state.mailbox.send(id, { kind: "cancel" }));
  out.line(green("✓ "), `Told ${id} to stop. `, dim(`To see how it ended: ${SUREFOOT} tasks ${id}`));
}
