import type { ApprovalReply } from "../../controller/index.js";
import { isSecretFact, type Pending, type TaskView } from "../../task/index.js";
import { bold, dim } from "../terminal/index.js";
import type { Prompt } from "../terminal/prompt.js";

const INDENT = "    ";

/** For a pause that is answered from somewhere else. */
export function never(): Promise<never> {
  return new Promise(() => {});
}

export async function askApproval(prompt: Prompt, pending: Pending, inBatch = false): Promise<ApprovalReply> {
  const replies: [word: string, shown: string, reply: ApprovalReply][] = [
    ["yes", "y", true],
    ["no", "N", false],
  ];
  if (inBatch) replies.push(["all", "a: all remaining rows", { approve: true, remaining: true }]);
  if (pending.can_mark_harmless)
    replies.push(["harmless", "h: harmless, stop asking", { approve: true, harmless: true }]);
  for (;;) {
    const typed = await prompt.ask([
      INDENT,
      bold("Approve? "),
      dim(`[${replies.map(([, shown]) => shown).join(" / ")}] `),
    ]);
    const found = replies.find(([word]) => word.startsWith(typed.trim().toLowerCase() || "no"));
    if (found) return found[2];
  }
}

export async function askInput(prompt: Prompt, needs: NonNullable<TaskView["needs"]>): Promise<Record<string, string>> {
  if (needs.facts.length === 0) await prompt.ask([INDENT, bold("Press Enter once it is dealt with. ")]);
  const facts: Record<string, string> = {};
  for (const name of needs.facts) {
    const value = await prompt.ask([INDENT, bold(`${name}: `)], { hidden: isSecretFact(name) });
    if (value !== "") facts[name] = value;
  }
  return facts;
}
