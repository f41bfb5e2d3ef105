import { setTimeout as sleep } from "node:timers/promises";
import type { Picture } from "../../browser/index.js";
import { type Frames, nameFor } from "../../store/index.js";
import { untilAborted } from "../../util/index.js";

/** A watcher asks again well within this. */
const WATCHED_MS = 6000;
const LEAST_PAUSE_MS = 150;
/** The page is left alone for so many times as long as a picture took. */
const REST_FACTOR = 2;

interface Source {
  look(): Promise<Picture | undefined>;
  /** Nobody watches any longer. */
  rest?(): Promise<void>;
}

/** Publishes pictures of a task's page for as long as someone keeps asking for them, and does nothing otherwise. */
export class Broadcast {
  readonly #id: string;
  readonly #frames: Frames;
  readonly #source: Source;
  readonly #over = new AbortController();
  #until = 0;
  #running: Promise<void> | undefined;

  constructor(id: string, frames: Frames, source: Source) {
    this.#id = id;
    this.#frames = frames;
    this.#source = source;
  }

  watch(): void {
    this.#until = performance.now() + WATCHED_MS;
    if (this.#over.signal.aborted) return;
    // A frame that cannot be stored is no fault of the task's.
    this.#running ??= this.#publish()
      .catch(() => {})
      .finally(() => {
        this.#running = undefined;
      });
  }

  async close(): Promise<void> {
    this.#over.abort();
    await this.#running;
  }

  async #publish(): Promise<void> {
    const { signal } = this.#over;
    try {
      for (let last = ""; performance.now() < this.#until; ) {
        const began = performance.now();
        const picture = await untilAborted(this.#source.look(), signal);
        const serial = picture ? nameFor(JSON.stringify(picture)) : last;
        if (picture && serial !== last) await this.#frames.put(this.#id, { ...picture, serial });
        last = serial;
        const pauseMs = Math.min(Math.max(LEAST_PAUSE_MS, (performance.now() - began) * REST_FACTOR), WATCHED_MS / 4);
        await sleep(pauseMs, undefined, { signal });
      }
    } finally {
      await Promise.all([this.#frames.remove(this.#id), this.#source.rest?.()]);
    }
  }
}
