import type { z } from "zod";
import type { Step } from "../task/index.js";
import { quoted, SurefootError } from "../util/index.js";
import type { Planner, PlanQuestion } from "./advisers.js";
import { ask, Unacceptable } from "./ask.js";
import type { ChatModel } from "./chat/client.js";
import { PLAN_INSTRUCTIONS, planPrompt } from "./prompts.js";
import { LONGEST_REASON, planReply, toSteps } from "./replies.js";
import { MOST_STEPS, planFaults } from "./rules.js";

export async function plan(model: ChatModel, question: PlanQuestion): ReturnType<Planner["plan"]> {
  const { redact = (text) => text, signal } = question;
  const spent = { inputTokens: 0, costUsd: 0 };
  const { steps, complete, reason } = await ask(model, {
    name: "plan",
    reply: planReply,
    instructions: PLAN_INSTRUCTIONS,
    question: (room) => redact(planPrompt(question, room)),
    accept: (reply) => ({ ...stepsFrom(reply, question), reason: reply.reason }),
    spent,
    signal,
  });
  if (steps.length > 0) return { steps, complete, ...spent };
  throw new SurefootError(
    "no_plan",
    `The planner found no way to the goal: ${quoted(reason, LONGEST_REASON)}`,
    "Start from a page that is nearer to it, or write the steps out.",
  );
}

function stepsFrom(reply: z.infer<typeof planReply>, question: PlanQuestion): { steps: Step[]; complete: boolean } {
  const end = reply.steps.findIndex(({ kind }) => kind === "look_again");
  const complete = end < 0;
  const written = reply.steps.slice(0, complete ? undefined : end).filter((step) => step.kind !== "look_again");
  if (written.length === 0) return { steps: [], complete };
  if (reply.steps.length > MOST_STEPS.plan) throw new Unacceptable([`A plan has at most ${MOST_STEPS.plan} steps.`]);
  const steps = toSteps(written, question.names);
  const faults = [...planFaults(steps, question, complete)];
  if (faults.length > 0) throw new Unacceptable(faults);
  return { steps, complete };
}
