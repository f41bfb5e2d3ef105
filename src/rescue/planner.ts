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
  const { steps, reason } = await ask(model, {
    name: "plan",
    reply: planReply,
    instructions: PLAN_INSTRUCTIONS,
    question: (room) => redact(planPrompt(question, room)),
    accept: (reply) => ({ steps: stepsFrom(reply, question), reason: reply.reason }),
    spent,
    signal,
  });
  if (steps.length > 0) return { steps, ...spent };
  throw new SurefootError(
    "no_plan",
    `The planner found no way to the goal: ${quoted(reason, LONGEST_REASON)}`,
    "Start from a page that is nearer to it, or write the steps out.",
  );
}

function stepsFrom(reply: z.infer<typeof planReply>, question: PlanQuestion): Step[] {
  if (reply.steps.length === 0) return [];
  if (reply.steps.length > MOST_STEPS.plan) throw new Unacceptable([`A plan has at most ${MOST_STEPS.plan} steps.`]);
  const steps = toSteps(reply.steps, question.names);
  const faults = planFaults(steps, question);
  if (faults.length > 0) throw new Unacceptable(faults);
  return steps;
}
