import type { Origin } from "../../browser/index.js";
import { carries, isChatter, type Press } from "../../gate/index.js";
import type { WireRequest } from "../../page/index.js";
import { describeStep, type StepPlace } from "../../task/index.js";
import type { Turn } from "../turn/turn.js";

/** One action of a step. An approval belongs to a deed, and covers what that deed sets going and nothing else. */
export interface Deed {
  turn: Turn;
  step: StepPlace | null;
  press: Press;
  /** When it was let through, by the wall clock. */
  at: number;
  /** It was risky on its face, so nothing that it sends can be marked harmless. */
  flagged: boolean;
  /** Its step had already acted, so it may be a decider's idea of how the step goes on. */
  followsOn: boolean;
  grant?: { payment: boolean };
}

/** Each holds a snapshot of its page. A write older than this many actions is put down to the oldest that is kept. */
const DEEDS_KEPT = 50;
/** A shorter value turns up in requests by chance. */
const SHORTEST_TELLING_VALUE = 4;

export class Deeds {
  readonly #recent: Deed[] = [];

  get last(): Deed | undefined {
    return this.#recent.at(-1);
  }

  add(deed: Deed): void {
    if (this.#recent.push(deed) > DEEDS_KEPT) this.#recent.shift();
  }

  /** The deed that caused a write. When it cannot be told, a step is taken to have, so that it asks. */
  behind(request: WireRequest, { kind, began }: Origin, onOwnSite: boolean): Deed | undefined {
    const deed = this.#recent.findLast(({ at }) => at <= began) ?? this.#recent[0];
    if (!deed || kind === "action" || (kind === "unknown" && request.channel === "navigation")) return deed;
    if (isChatter(request)) return undefined;
    // An autosave on a timer of its own still saves what a step typed.
    const typed = this.#recent.findLast(
      ({ press: { gesture, value = "" } }) =>
        gesture === "type" && value.length >= SHORTEST_TELLING_VALUE && carries(request, value),
    );
    if (kind === "background" || deed.turn.setting.index === 0) return onOwnSite ? typed : undefined;
    return kind === "unknown" || onOwnSite || deed.grant ? deed : undefined;
  }
}

export function targetOf({ control, key }: Press, request?: WireRequest): string {
  return control?.label || key || (request ? `${request.method} ${new URL(request.url).pathname}` : "the page");
}

/** Only the user can ask for the same thing twice, and not by a reload, or after an earlier step ran ahead and did it. */
export function mayRepeat(deed: Deed, earlier: Deed): boolean {
  if (deed.turn.setting.author !== "user" || deed.press.gesture === "browse") return false;
  return !earlier.followsOn || describeStep(earlier.turn.step) === describeStep(deed.turn.step);
}
