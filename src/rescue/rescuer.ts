import type { z } from "zod";
import { describeStep, type Step } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import type { Advice, RescueQuestion, Rescuer } from "./advisers.js";
import { ask, Unacceptable } from "./ask.js";
import type { ChatModel } from "./chat/client.js";
import { RESCUE_INSTRUCTIONS, rescuePrompt } from "./prompts.js";
import { LONGEST_REASON, rescueReply, toSteps } from "./replies.js";
import { isKept, MOST_STEPS, rescueFaults, skipFaults } from "./rules.js";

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
  const { failed, names } = question;
  if (reply.action !== "replace") {
    const faults = reply.action === "skip" ? [...skipFaults(question)] : [];
    if (reply.action === "skip" && reply.steps.length > 0) faults.push("A skip has no steps. To give steps, replace.");
    if (faults.length > 0) throw new Unacceptable(faults);
    return { kind: reply.action, reason: reply.reason.slice(0, LONGEST_REASON) };
  }
  if (reply.steps.length < 1 || reply.steps.length > MOST_STEPS.rescue)
    throw new Unacceptable([`A replacement has 1 to ${MOST_STEPS.rescue} steps.`]);
  const given = toSteps(reply.steps, names);
  const steps = isKept(failed) ? given.filter((step) => describeStep(step) !== describeStep(failed)) : given;
  const faults = [...rescueFaults(steps, question)];
  if (faults.length > 0) throw new Unacceptable(faults);
  return { kind: "replace", steps: isKept(failed) ? [...steps, failed] : steps.map((step) => inherit(step, failed)) };
}

/** The columns and the file of an extract are the user's to choose, and stay as they were. */
function inherit(step: Step, failed: Step): Step {
  if (step.kind !== "extract" || failed.kind !== "extract" || step.into !== failed.into) return step;
  const { where, selector, ...kept } = failed;
  return { ...kept, ...step };
}
