import * as z from "zod";
import type { TaskService } from "../../service/index.js";
import { answerKeys, isFinal } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { refuseInexactNumbers } from "./numbers.js";
import { tool } from "./tool.js";
import { replyNow, replyWhenSettled, waitSeconds } from "./waiting.js";

const id = z.string().describe("The task's id, from start_task or tool_call");

/** A task that has ended is left to the service, which says how it ended. */
async function refuseOthers(service: TaskService, taskId: string): Promise<void> {
  if ((await service.queue.get(taskId)) || isFinal((await service.get(taskId)).view.status)) return;
  throw new SurefootError("not_allowed", "That task was started elsewhere, so only the user can answer or cancel it.");
}

export const awaitTask = tool({
  name: "await_task",
  title: "Wait for a task",
  description:
    "Wait until a task ends or pauses, and get its status, the values that it read and what to do next. After confirm_pending it waits for the user's answer. If the task is still going when the time is up, call this again.",
  annotations: { readOnlyHint: true, openWorldHint: true },
  input: z.strictObject({ id, wait_seconds: waitSeconds }),
  run: ({ id, wait_seconds }, call) => replyWhenSettled(id, wait_seconds, call),
});

export const continueTask = tool({
  name: "continue_task",
  title: "Answer a paused task",
  description:
    "Resume a task whose status is needs_input, with the facts that needs.facts names, or needs_human, once the user has dealt with the captcha, code or login. If needs has candidates, a step is stuck: answer with one of pick, steps, skip and retry, and the answer is remembered for later runs. Then waits like await_task. It cannot answer needs_approval: use confirm_pending.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
  input: z.strictObject({
    id,
    facts: z.object({}).catchall(z.string()).optional().describe("Values by name, exactly as they are to be typed"),
    ...answerKeys,
    wait_seconds: waitSeconds,
  }),
  async run({ id, wait_seconds, ...reply }, call) {
    refuseInexactNumbers(reply.steps, ["steps"]);
    await refuseOthers(call.service, id);
    if ((await call.service.get(id)).view.pending) {
      const message = "The task waits for an approval, which continue_task cannot give.";
      throw new SurefootError("not_waiting", message, "Call confirm_pending to ask the user.");
    }
    await call.service.continue(id, reply);
    return replyWhenSettled(id, wait_seconds, call);
  },
});

export const cancelTask = tool({
  name: "cancel_task",
  title: "Cancel a task",
  description:
    "Stop a task that is queued, running or paused. A step that waits for approval is dropped, and steps already taken are not undone. The reply says how the task really ended.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  input: z.strictObject({ id }),
  async run({ id }, call) {
    await refuseOthers(call.service, id);
    await call.service.cancel(id);
    return replyNow(id, call);
  },
});

export const confirmPending = tool({
  name: "confirm_pending",
  title: "Ask the user to approve a step",
  description:
    "Ask the user about the irreversible step of a task whose status is needs_approval. This does not approve it: only the user can, even if they told you to go ahead. Where this client shows forms, they get one with the page, the control and the values, and the call waits like await_task. Otherwise the reply says where they can answer. A token asks once. A denial cancels the task.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  input: z.strictObject({ token: z.string().describe("The task's pending.token"), wait_seconds: waitSeconds }),
  async run({ token, wait_seconds }, call) {
    // With no form open the model has to tell the user first, so that is not waited through.
    return replyWhenSettled(await call.confirmations.ask(token, call.forms), wait_seconds, call, ["form_open"]);
  },
});
