import type { Answer } from "../store/index.js";
import type { CommonOptions } from "./setting-flags.js";
import { withState } from "./stores.js";
import { dim, green, out } from "./terminal/index.js";

/** Spends a token as the local user. */
export async function answerToken(token: string, answer: Omit<Answer, "by">, options: CommonOptions): Promise<void> {
  const approval = await withState(options, (state) => state.approvals.answer(token.trim(), { ...answer, by: "cli" }));
  const { action, target, task_name, task_id } = approval;
  if (options.json) return out.json({ task_id, approved: answer.approve });
  out.line(
    answer.approve ? green("✓ Approved ") : "■ Denied ",
    `${action} "${target}"  `,
    dim(`${task_name} · ${task_id}`),
  );
}
