import { setTimeout as sleep } from "node:timers/promises";
import QuickLru from "quick-lru";
import { Frames, type State } from "../store/index.js";
import { type Frame, isFinal } from "../task/index.js";
import { hasCode } from "../util/index.js";

/** A task goes on taking pictures for several times this. */
const ASK_EVERY_MS = 1500;
const LOOK_EVERY_MS = 40;

/** A server's side of the live view. The task may be in any process that shares its state. */
export class Watching {
  readonly #state: State;
  readonly #frames: Frames;
  readonly #asked = new QuickLru<string, true>({ maxSize: 1000, maxAge: ASK_EVERY_MS });

  constructor(state: State) {
    this.#state = state;
    this.#frames = new Frames(state);
  }

  /** The task's latest frame once it is another than `serial`, or nothing after a short wait. */
  async next(id: string, serial: string | undefined, signal: AbortSignal): Promise<Frame | undefined> {
    if (!this.#asked.has(id)) {
      // A watcher learns of the ending, or of the start, from the task itself.
      await this.#state.mailbox.send(id, { kind: "watch" }).catch((error) => {
        if (!hasCode(error, "task_ended", "not_waiting")) throw error;
      });
      this.#asked.set(id, true);
    }
    for (const until = performance.now() + ASK_EVERY_MS; performance.now() < until && !signal.aborted; ) {
      const frame = await this.#frames.after(id, serial);
      if (frame) return frame;
      await sleep(LOOK_EVERY_MS);
    }
    return undefined;
  }

  /** Removes the frames that killed processes have left. */
  async prune(): Promise<void> {
    for (const id of await this.#frames.watched())
      if (isFinal((await this.#state.tasks.get(id))?.view.status ?? "done")) await this.#frames.remove(id);
  }
}
