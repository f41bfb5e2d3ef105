import { isFinal, type StepAnswer, type TaskView } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import type { Message, Outcome } from "./contracts.js";

// What any back end says when it turns an answer or a message away.

const SEE_PENDING = "Run `surefoot pending` to see what is waiting.";

/** Why a token cannot be answered, given what became of it. */
export function tokenRefusal(outcome: Outcome | undefined): SurefootError {
  switch (outcome?.kind) {
    case "answered":
      return new SurefootError(
        "token_spent",
        `That token was already ${outcome.answer.approve ? "approved" : "denied"}. A token works once.`,
        SEE_PENDING,
      );
    case "expired":
      return new SurefootError("token_expired", "That token has expired, and nothing was sent.", "Run the task again.");
    case "void":
      return new SurefootError("token_void", "That token is void: its page changed or its task stopped.", SEE_PENDING);
    default:
      return new SurefootError("unknown_token", "No approval has that token.", SEE_PENDING);
  }
}

export function harmlessRefusal(reason: string): SurefootError {
  return new SurefootError(
    "not_harmless",
    `This step cannot be marked harmless: ${reason}`,
    "The token is still good. Approve it without marking it harmless, or deny it.",
  );
}

/** Why a task cannot take a message, if it cannot. */
export function messageRefusal(view: TaskView | undefined, message: Message): SurefootError | undefined {
  if (!view) return new SurefootError("unknown_task", "No task has that id.", "Run `surefoot tasks` to list them.");
  const { id, status } = view;
  if (isFinal(status)) return new SurefootError("task_ended", `Task ${id} has already ended as ${status}.`);
  if (message.kind === "cancel") return undefined;
  if (message.kind === "watch")
    return status === "queued" ? new SurefootError("not_waiting", `Task ${id} has not started.`) : undefined;
  if (message.kind === "input")
    return status === "needs_human"
      ? undefined
      : new SurefootError("not_waiting", "The page can be used only while its task waits for a person's help.");
  if (status === "needs_input" || status === "needs_human") return answerRefusal(view, message.answer);
  return status === "needs_approval"
    ? new SurefootError("not_waiting", `Task ${id} waits for an approval, which continue cannot give.`, SEE_PENDING)
    : new SurefootError("not_waiting", `Task ${id} is ${status}, and is not waiting for anything.`);
}

function answerRefusal({ id, needs, summary }: TaskView, answer?: StepAnswer): SurefootError | undefined {
  const candidates = needs?.candidates;
  if (answer && !candidates) return new SurefootError("not_waiting", `Task ${id} has no stuck step. ${summary}`);
  if (!answer || !("pick" in answer) || candidates?.some(({ number }) => number === answer.pick)) return undefined;
  const offered = candidates?.length ? `They are numbered from 1 to ${candidates.length}.` : "The step has none.";
  return new SurefootError("invalid_request", `There is no candidate ${answer.pick}. ${offered}`);
}

export function fenced(): SurefootError {
  return new SurefootError(
    "interrupted",
    "This task was silent for so long that it was taken for dead, so it may send nothing more.",
    "Run `surefoot tasks` to see what became of it.",
  );
}
