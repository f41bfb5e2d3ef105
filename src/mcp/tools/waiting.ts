import * as z from "zod";
import { isPaused, type TaskView } from "../../task/index.js";
import { type Asking, sessionReply, type TaskReply, taskReply } from "../task-reply.js";
import type { Call } from "./tool.js";

/** The default leaves room under the 60 seconds after which clients give up on a call. */
const WAIT_SECONDS = { usual: 40, longest: 600 };
const PROGRESS_EVERY_SECONDS = 2;

export const waitSeconds = z
  .number()
  .min(0)
  .max(WAIT_SECONDS.longest)
  .default(WAIT_SECONDS.usual)
  .describe("Reply after this long even if the task is still going. 0 replies at once");

export async function replyNow(id: string, { service, confirmations, sessions }: Call): Promise<TaskReply> {
  const record = await service.get(id);
  const resting = record.view.status === "running" && sessions.resting(id);
  if (resting) return sessionReply({ ...record, view: resting.outcome ?? record.view }, resting.session.steps.length);
  return taskReply(record, confirmations.askingOf(record.view));
}

/** Replies once the task ends, or pauses in a way that the model can do something about. `through` is what is no news. */
export async function replyWhenSettled(
  id: string,
  seconds: number,
  call: Call,
  through: Asking[] = ["form_open", "elsewhere"],
): Promise<TaskReply> {
  const { service, confirmations, sessions, signal, closing, onProgress } = call;
  const isNews = async (view: TaskView): Promise<boolean> =>
    view.pending
      ? !through.includes(confirmations.askingOf(view)) && Boolean(await confirmations.live(view.pending.token))
      : isPaused(view.status) || sessions.resting(id) !== undefined;
  const started = performance.now();
  let told = Number.NEGATIVE_INFINITY;
  await service.until(id, seconds * 1000, signal, async ({ view }) => {
    const waited = (performance.now() - started) / 1000;
    if (waited - told >= PROGRESS_EVERY_SECONDS) {
      told = waited;
      onProgress(waited, view.step ? `${view.status}, step ${view.step.index}` : view.status);
    }
    // At shutdown the client's own tasks are about to end, and nobody else's are waited for.
    return closing.aborted ? !(await service.queue.get(id)) : isNews(view);
  });
  return replyNow(id, call);
}

/** Starts a task. A client that gives up on the call never learns the id, so the task is cancelled with it. */
export async function submitAndWait(request: unknown, seconds: number, call: Call): Promise<TaskReply> {
  const { id } = await call.service.submit(request);
  const reply = await replyWhenSettled(id, seconds, call);
  // It may have ended meanwhile, and no reply is sent either way.
  if (call.signal.aborted) await call.service.cancel(id).catch(() => {});
  return reply;
}
