import type { RemoteWindow } from "../../browser/index.js";
import { Frames, type Message, type State } from "../../store/index.js";
import { newTaskId, queuedView, type Task, type TaskView, withPasswordsMasked } from "../../task/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { Broadcast } from "./broadcast.js";

export interface ByHand {
  start: Task;
  name: string;
  /** What the person is asked to do. */
  message: string;
  /** What they are told when they have finished. */
  summary: string;
  /** Called once the window can be found in the inbox. */
  onWaiting(taskId: string): void;
}

/** Resolves when the person says that they have finished, and rejects if they cancel. */
export type Attend = (window: RemoteWindow) => Promise<void>;

/** Puts a window that no script drives into the inbox, as a task that waits for a person for as long as `work` takes. */
export async function inInbox<Result>(
  state: State,
  about: ByHand,
  work: (attend: Attend) => Promise<Result>,
): Promise<Result> {
  const { name, message } = about;
  const first = queuedView(newTaskId(), name);
  const [created_at, began] = [new Date().toISOString(), performance.now()];
  const over = new AbortController();
  let broadcast: Broadcast | undefined;
  const save = (change: Partial<TaskView>): Promise<void> => {
    const view = { ...first, ...change, usage: { ...first.usage, ms: Math.round(performance.now() - began) } };
    const { url } = withPasswordsMasked(about.start);
    return state.tasks.save({ view, url, created_at, updated_at: new Date().toISOString(), timeline: [] });
  };
  const attend: Attend = async (window) => {
    broadcast = new Broadcast(first.id, new Frames(state), window);
    await save({ status: "needs_human", summary: message, needs: { message, facts: [], by_hand: true } });
    about.onWaiting(first.id);
    return new Promise((finish, cancel) => {
      const hear = (heard: Message): void => {
        if (heard.kind === "watch") broadcast?.watch();
        else if (heard.kind === "input") for (const input of heard.inputs) void window.take(input);
        else if (heard.kind === "continue") void window.caughtUp().then(finish);
        else cancel(new SurefootError("cancelled", "It was cancelled in the inbox."));
      };
      state.mailbox.listen(first.id, hear, over.signal);
    });
  };
  try {
    const result = await work(attend);
    await save({ status: "done", summary: about.summary });
    return result;
  } catch (thrown) {
    const code = thrown instanceof SurefootError ? thrown.code : "unexpected";
    const error = { code, message: messageOf(thrown), hint: null };
    if (broadcast) await save({ status: code === "cancelled" ? "cancelled" : "failed", summary: error.message, error });
    throw thrown;
  } finally {
    over.abort();
    await broadcast?.close();
  }
}
