import { call, Refusal } from "./api.js";

const RETRY_MS = 2000;

interface Loaded<Value> {
  value?: Value;
  refusal?: Refusal;
}

interface Entry extends Loaded<unknown> {
  /** When its last request ended. Infinite while one is under way. */
  at: number;
  isWanted: boolean;
}

/** What the views ask for as they are drawn. Each thing is fetched, kept fresh, and dropped once no view asks for it. */
export class Resources {
  readonly #entries = new Map<string, Entry>();
  readonly #draw: () => void;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  json<Value>(path: string, everyMs: number): Loaded<Value> {
    return this.#want(path, everyMs, (reply) => reply.json()) as Loaded<Value>;
  }

  /** An address for the picture at `path`. It is fetched once for each `version`. */
  picture(path: string, version = ""): Loaded<string> {
    const read = async (reply: Response): Promise<string> => URL.createObjectURL(await reply.blob());
    return this.#want(`${path}#${version}`, Number.POSITIVE_INFINITY, read) as Loaded<string>;
  }

  /** Has all but the pictures fetched again. */
  expire(): void {
    for (const entry of this.#entries.values()) if (Number.isFinite(entry.at)) entry.at = 0;
  }

  /** Called after each drawing. */
  sweep(): void {
    for (const [path, entry] of this.#entries) {
      if (!entry.isWanted) this.#entries.delete(path);
      if (!entry.isWanted && typeof entry.value === "string") URL.revokeObjectURL(entry.value);
      entry.isWanted = false;
    }
  }

  #want(path: string, everyMs: number, read: (reply: Response) => Promise<unknown>): Loaded<unknown> {
    const entry = this.#entries.get(path) ?? { at: 0, isWanted: true };
    this.#entries.set(path, Object.assign(entry, { isWanted: true }));
    const isMissing = entry.value === undefined && !entry.refusal;
    if (entry.refusal?.status === 404 || Date.now() - entry.at < (isMissing ? RETRY_MS : everyMs)) return entry;
    entry.at = Number.POSITIVE_INFINITY;
    call(path)
      .then(read)
      .then(
        (value) => Object.assign(entry, { value, refusal: undefined }),
        (error) =>
          Object.assign(entry, { refusal: error instanceof Refusal && error.status < 500 ? error : undefined }),
      )
      .finally(() => {
        entry.at = Date.now();
        this.#draw();
      });
    return entry;
  }
}
