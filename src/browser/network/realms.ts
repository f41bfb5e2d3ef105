import type { Frame } from "playwright";
import type { WireRequest } from "../../page/index.js";
import { askThisDocument, GONE } from "../frames.js";
import type { Origin } from "../page/activity/announce.js";
import type { Holding } from "../page/activity/holding.js";
import { briefly, type HeldRequest, type Realm } from "./held.js";

export type Description = NonNullable<ReturnType<Holding["describeRequest"]>>;

export function realmOf(frame: Frame): Realm {
  return async (name, ...args) => {
    const result = await askThisDocument(frame, name as "thaw", ...(args as unknown as [])).catch(() => GONE);
    return (result === GONE ? undefined : result) as never;
  };
}

/** A task's frames and workers, which know what they are sending, and whose timers stand still while that waits. */
export class Realms {
  readonly #all: () => Realm[];
  readonly #parked = new Set<HeldRequest>();

  constructor(all: () => Realm[]) {
    this.#all = all;
  }

  /** A page that does not answer may be blocked by the very request. */
  async describe({ method, url }: WireRequest): Promise<Description | undefined> {
    const asked = this.#all().map(async (realm) => (await realm("describeRequest", method, url)) ?? Promise.reject());
    const found = await briefly(Promise.any(asked).catch(() => null));
    return found === undefined
      ? { origin: { kind: "unknown", began: Date.now() }, isAwaited: true }
      : (found ?? undefined);
  }

  async freeze(held: HeldRequest): Promise<void> {
    if (this.#parked.has(held)) return;
    this.#parked.add(held);
    // Only a press can be waiting on a navigation.
    const origin: Origin = { ...(await held.origin()), ...(held.opensPage && { kind: "action" }) };
    await briefly(Promise.all(this.#all().map((realm) => realm("freeze", origin))));
  }

  async thaw(held: HeldRequest): Promise<void> {
    if (!this.#parked.delete(held) || this.#parked.size > 0) return;
    for (const realm of this.#all()) void realm("thaw");
  }
}
