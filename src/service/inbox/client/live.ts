import type { Frame, HandInput } from "../../../task/index.js";
import { ask, call, taskPath } from "./api.js";
import { type Inbox, wordsFor } from "./inbox.js";

const RETRY_MS = 1000;
/** A view that has not been drawn for this long has been left. */
const LEFT_MS = 1500;
const MOST_AT_ONCE = 100;

/** One task's page as it is now, and the person's input on its way there. */
export class Live {
  readonly id: string;
  frame: Omit<Frame, "image"> | undefined;
  src: string | undefined;
  isDriving = false;
  isZoomed = false;
  /** A finger drags in the page, and does not move the picture. */
  dragsByTouch = false;
  readonly #inbox: Inbox;
  readonly #waiting: HandInput[] = [];
  #sending: Promise<void> | undefined;
  #wantedAt = 0;
  #isWatching = false;

  constructor(inbox: Inbox, id: string) {
    this.#inbox = inbox;
    this.id = id;
  }

  /** Called whenever the view is drawn. Frames stop coming soon after it no longer is. */
  want(): void {
    this.#wantedAt = Date.now();
    if (!this.#isWatching) void this.#watch();
  }

  /** Inputs go in order. Those that gather while one is on its way go together. */
  send(input: HandInput): void {
    const last = this.#waiting.at(-1);
    if (last?.kind === "text" && input.kind === "text") last.text += input.text;
    else if (last?.kind === "scroll" && input.kind === "scroll")
      Object.assign(last, { dx: last.dx + input.dx, dy: last.dy + input.dy });
    else if (last?.kind === "drag_on" && last.holds && input.kind === "drag_on") Object.assign(last, input);
    else this.#waiting.push(input);
    this.#sending ??= this.#sendAll();
  }

  /** Resolves once all input has been handed over. */
  async sent(): Promise<void> {
    await this.#sending;
  }

  async #sendAll(): Promise<void> {
    try {
      while (this.#waiting.length > 0)
        await call(`${taskPath(this.id)}/input`, { body: { inputs: this.#waiting.splice(0, MOST_AT_ONCE) } });
    } catch (error) {
      // What follows an input that was lost would land in the wrong place.
      this.#waiting.length = 0;
      this.#inbox.say(wordsFor(error), true);
    }
    this.#sending = undefined;
  }

  async #watch(): Promise<void> {
    this.#isWatching = true;
    while (Date.now() - this.#wantedAt < LEFT_MS && !document.hidden) {
      const path = `${taskPath(this.id)}/live?after=${this.frame?.serial ?? ""}`;
      const reply = await ask<{ frame: Frame | null }>(path).catch(() => undefined);
      if (reply?.frame) await this.#show(reply.frame);
      if (!reply) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isWatching = false;
  }

  async #show({ image, ...frame }: Frame): Promise<void> {
    const bytes = Uint8Array.from(atob(image), (character) => character.charCodeAt(0));
    const [earlier, src] = [this.src, URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }))];
    // Decoded first, so that the picture does not flicker.
    await Object.assign(new Image(), { src })
      .decode()
      .catch(() => {});
    Object.assign(this, { frame, src });
    this.#inbox.draw();
    if (earlier) URL.revokeObjectURL(earlier);
  }
}
