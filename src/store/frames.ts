import type { Frame } from "../task/index.js";
import type { State, Table } from "./contracts.js";

/** The latest frame of each task that is being watched. Its serial is kept apart, so that waiting for a new one is cheap. */
export class Frames {
  readonly #frames: Table<Frame>;
  readonly #serials: Table<string>;

  constructor(state: State) {
    this.#frames = state.table("frames");
    this.#serials = state.table("frame-serials");
  }

  async put(id: string, frame: Frame): Promise<void> {
    await this.#frames.put(id, frame);
    await this.#serials.put(id, frame.serial);
  }

  /** Nothing, if there is no frame or only that one. */
  async after(id: string, serial?: string): Promise<Frame | undefined> {
    const latest = await this.#serials.get(id);
    return latest && latest !== serial ? this.#frames.get(id) : undefined;
  }

  async remove(id: string): Promise<void> {
    await this.#frames.remove(id);
    await this.#serials.remove(id);
  }

  async watched(): Promise<string[]> {
    return (await this.#serials.entries()).map(([id]) => id);
  }
}
