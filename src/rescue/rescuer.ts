import type { z } from "zod";
import { SurefootError } from "../util/index.js";
import { replacementFrom, WRONG_LENGTH } from "./advice.js";
import type { Advice, RescueQuestion, Rescuer } from "./advisers.js";
import { ask, Unacceptable } from "./ask.js";
import type { ChatModel } from "./chat/client.js";
import { RESCUE_INSTRUCTIONS, rescuePrompt } from "./prompts.js";
import { LONGEST_REASON, rescueReply, toSteps } from "./replies.js";

export async function rescue(model: ChatModel, question: RescueQuestion): ReturnType<Rescuer["rescue"]> {
  const { redact = (text) => text, signal } = question;
  const spent = { inputTokens: 0, costUsd: 0 };
  try {
    const advice = await ask(model, {
      name: "rescue",
      reply: rescueReply,
      instructions: RESCUE_INSTRUCTIONS,
      question: (room) => redact(rescuePrompt(question, room)),
      accept: (reply) => adviceFrom(reply, question),
      spent,
      signal,
    });
    return { advice, ...spent };
  } catch (error) {
    if (signal.aborted || !(error instanceof SurefootError) || error.code === "model_refused") throw error;
    return { advice: { kind: "give_up", reason: error.message }, ...spent };
  }
}

function adviceFrom(reply: z.infer<typeof rescueReply>, question: RescueQuestion): Advice {
  const { action, steps, reason } = reply;
  if (action === "skip" && steps.length > 0) throw new Unacceptable(["A skip has no steps. To give steps, replace."]);
  if (action === "skip") replacementFrom([], question);
  if (action !== "replace") return { kind: action, reason: reason.slice(0, LONGEST_REASON) };
  if (steps.length === 0) throw new Unacceptable([WRONG_LENGTH]);
  return { kind: "replace", steps: replacementFrom(toSteps(steps, question.names), question) };
}
