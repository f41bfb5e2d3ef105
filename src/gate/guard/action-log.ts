import type { Origin } from "../../browser/index.js";
import type { WireRequest } from "../../page/index.js";
import type { StepPlace } from "../../task/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { carries, isChatter } from "../request/content.js";
import type { GuardedStep } from "./ports.js";

/** One action of a step. An approval belongs to an action, and covers what that action sets going and nothing else. */
export interface ActionRecord {
  step: GuardedStep;
  place: StepPlace | null;
  action: PlannedAction;
  /** When it was let through, by the wall clock. */
  at: number;
  /** It was risky on its face, so nothing that it sends can be marked harmless. */
  flagged: boolean;
  /** Its own words, its dialog or the browser's confirm say that it commits, whatever the task or a decider adds. */
  declared?: boolean;
  /** Its step had already acted, so it may be a decider's idea of how the step goes on. */
  followsOn: boolean;
  grant?: { payment: boolean };
}

/** Each holds a snapshot of its page. A write older than this many actions is put down to the oldest that is kept. */
const ACTIONS_KEPT = 50;
/** A shorter value turns up in requests by chance. */
const SHORTEST_TELLING_VALUE = 4;

export class ActionLog {
  readonly #recent: ActionRecord[] = [];

  get last(): ActionRecord | undefined {
    return this.#recent.at(-1);
  }

  get planned(): PlannedAction[] {
    return this.#recent.map(({ action }) => action);
  }

  add(record: ActionRecord): void {
    if (this.#recent.push(record) > ACTIONS_KEPT) this.#recent.shift();
  }

  /** The action that caused a write. When it cannot be told, a step is taken to have, so that it asks. */
  behind(request: WireRequest, { kind, began }: Origin, onOwnSite: boolean): ActionRecord | undefined {
    const record = this.#recent.findLast(({ at }) => at <= began) ?? this.#recent[0];
    if (!record || kind === "action" || (kind === "unknown" && request.channel === "navigation")) return record;
    if (isChatter(request)) return undefined;
    // An autosave on a timer of its own still saves what a step typed.
    const typed = this.#recent.findLast(
      ({ action: { gesture, value = "" } }) =>
        (gesture === "type" || gesture === "choose") &&
        value.length >= SHORTEST_TELLING_VALUE &&
        carries(request, value),
    );
    if (kind === "background" || record.step.opensSite) return onOwnSite ? typed : undefined;
    return kind === "unknown" || onOwnSite || record.grant ? record : undefined;
  }
}

export function targetOf({ control, key }: PlannedAction, request?: WireRequest): string {
  return control?.label || key || (request ? `${request.method} ${new URL(request.url).pathname}` : "the page");
}

/** Only the user can ask for the same thing twice, and not by a reload, or after an earlier step ran ahead and did it. */
export function mayRepeat(record: ActionRecord, earlier: ActionRecord): boolean {
  if (!record.step.byUser || record.action.gesture === "browse") return false;
  return !earlier.followsOn || earlier.step.text === record.step.text;
}
