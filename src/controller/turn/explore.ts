import type { Control, PageSnapshot } from "../../page/index.js";
import { dismiss } from "./obstacles.js";
import type { Turn } from "./turn.js";

/** A page gets this long to draw the target by itself before a pop-up is blamed for its absence. */
const POP_UP_PATIENCE_MS = 500;

/** What a person does when what they want is not in view: hover, close the pop-up, scroll on. */
export class Explorer {
  scrolling = false;
  readonly #turn: Turn;
  readonly #since: number;
  #hovered = false;
  #lookedDeeper = false;
  #dismissed = false;
  #scrolledTo: number | undefined;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#since = turn.progress.clock.now();
  }

  /** Makes one move. False when there is none to make for now. */
  async next(page: PageSnapshot, nearest: Control | undefined): Promise<boolean> {
    const { session, progress, step } = this.#turn;
    if (nearest && !this.#hovered && !nearest.hidden && !nearest.covered) {
      this.#hovered = true;
      await session.act({ gesture: "hover", control: nearest }, progress);
      return true;
    }
    if (!this.#lookedDeeper) {
      this.#lookedDeeper = true;
      if (await session.snapshotter.lookDeeper(progress)) return true;
    }
    if (page.dialog?.modal && !this.#dismissed && !step.optional) {
      const controls = page.controls.filter(({ region }) => region === page.dialog?.region);
      const unasked = controls.every(({ fresh }) => !fresh);
      if (unasked && progress.clock.now() - this.#since > POP_UP_PATIENCE_MS) {
        this.#dismissed = true;
        if (await dismiss(this.#turn, controls, page)) return true;
      }
    }
    // A page that has grown since the last pass may have new panes to go through.
    if (!this.scrolling && this.#scrolledTo !== undefined && page.controls.length <= this.#scrolledTo) return false;
    this.scrolling = await session.scrollOn({ restart: !this.scrolling }, progress);
    if (this.scrolling) await this.#turn.calm();
    else this.#scrolledTo = page.controls.length;
    return this.scrolling;
  }
}
