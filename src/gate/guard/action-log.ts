import type { Origin } from "../../browser/index.js";
import type { WireRequest } from "../../page/index.js";
import type { StepPlace } from "../../task/index.js";
import { type Intent, intentOf } from "../press/intent.js";
import type { PlannedAction, WriteEffect } from "../press/planned-action.js";
import { carries, contentOf, isChatter, isTelling, requestFields, requestIdentity } from "../request/content.js";
import type { Grant } from "./grant.js";
import type { GuardedStep } from "./ports.js";

/** One action of a step. An approval belongs to an action, and covers what that action sets going and nothing else. */
export interface ActionRecord {
  step: GuardedStep;
  place: StepPlace | null;
  action: PlannedAction;
  /** When it was let through, by the wall clock. */
  at: number;
  /** It was risky on its face, so the write that it leads with cannot be marked harmless. */
  flagged: boolean;
  /** Its own words, its dialog or the browser's confirm say that it commits, whatever the task or a decider adds. */
  declared?: boolean;
  /** Its step had already acted, so it may be a decider's idea of how the step goes on. */
  followsOn: boolean;
  grant?: Grant;
  /** It has made a write, whether or not that has left yet. */
  hasWritten?: boolean;
  /** What the first write that it needed approval for does. */
  committed?: WriteEffect;
  /** It has committed, and the site has said that that went well. */
  isAcknowledged?: boolean;
  /** The approver has called it harmless before it was made, so its first write is to be marked. */
  isCalledHarmless?: boolean;
  /** While it is being made, so that it could still be made again. */
  isUnderWay?: boolean;
  /** The token of its write expired during the approval. Once it `isRemade`, it may send nothing more. */
  stale?: { content: string; isRemade?: boolean };
  /** The stale action that this one makes again. */
  remakes?: ActionRecord;
}

/** Each holds a snapshot of its page. A write older than this many actions is put down to the oldest that is kept. */
const ACTIONS_KEPT = 50;
/** What a page does as it loads after one of these is no deed of that control's. */
const ONLY_LEADS_ON: Intent[] = ["none", "view", "search", "sign_in"];

const isInput = ({ action }: ActionRecord): boolean =>
  Boolean(action.value) && (action.gesture === "type" || action.gesture === "choose") && intentOf(action) !== "search";

export class ActionLog {
  readonly #recent: ActionRecord[] = [];
  /** What has been typed or chosen on this page, and has not been sent. */
  #inputs: ActionRecord[] = [];
  /** By their shapes, the writes that pages make on their own clocks: the action that last queued one, and what one holds when none has. */
  readonly #flushes = new Map<string, { queuer?: ActionRecord; idle?: string }>();

  get last(): ActionRecord | undefined {
    return this.#recent.at(-1);
  }

  get all(): readonly ActionRecord[] {
    return this.#recent;
  }

  get planned(): PlannedAction[] {
    return this.#recent.map(({ action }) => action);
  }

  add(record: ActionRecord): void {
    if (this.#recent.push(record) > ACTIONS_KEPT) this.#recent.shift();
    if (isInput(record)) this.#inputs = [...this.#inputs.slice(-ACTIONS_KEPT), record];
  }

  /** It met an obstacle, and was never made. */
  retract(record: ActionRecord): void {
    if (this.last === record && !record.hasWritten) this.#recent.pop();
  }

  /** The latest action whose unsent value a request holds. */
  typistOf(request: WireRequest): ActionRecord | undefined {
    return this.#inputs.findLast(({ action }) => carries(request, action.value ?? ""));
  }

  carriesInput(request: WireRequest): boolean {
    return this.typistOf(request) !== undefined;
  }

  /** A request has left with what it carries. With none, the page itself has been left. */
  spendInputs(request?: WireRequest): void {
    this.#inputs = this.#inputs.filter(({ action }) => request && !carries(request, action.value ?? ""));
  }

  /** The action that was the latest when a request's cause began. */
  before({ began }: Origin): ActionRecord | undefined {
    return this.#recent.findLast(({ at }) => at <= began) ?? this.#recent[0];
  }

  /** The action that set a request off. When that cannot be told, a step is taken to have, so that it asks. */
  behind(request: WireRequest, origin: Origin, isThirdParty: boolean): ActionRecord | undefined {
    const { kind } = origin;
    const record = this.before(origin);
    if (!record || kind === "action" || (kind === "unknown" && request.channel === "navigation")) return record;
    if (kind === "background" || record.step.opensSite || isChatter(request)) return undefined;
    if (kind === "unknown") return record;
    const isDeed = record === this.last && !record.hasWritten && !ONLY_LEADS_ON.includes(intentOf(record.action));
    return isDeed && (!isThirdParty || record.grant) ? record : undefined;
  }

  /**
   * The action whose work a page's own timer is sending. It is told by what a step typed, or by a write that is
   * other than the page has made so far, after an action that sent nothing.
   */
  queuerOf(request: WireRequest, { at = Date.now() }: Origin, shape: string): ActionRecord | undefined {
    const { queuer: earlier, idle } = this.#flushes.get(shape) ?? {};
    const content = contentOf(requestIdentity(request));
    if (content === idle) return undefined;
    const before = this.#recent.filter((record) => record.at <= at);
    const since = before.slice(before.findLastIndex(({ hasWritten }) => hasWritten) + 1);
    // A press that promises nothing is suspected only of a write that is new, and that holds something.
    const isNews = idle === undefined && requestFields(request).length > 0;
    const debtor = since.findLast(({ action }) =>
      ["change", "edit", ...(isNews ? ["unclear"] : [])].includes(intentOf(action)),
    );
    // A poll may hold a short value by chance.
    const typed = this.#inputs.findLast(
      ({ action: { value = "" } }) => (isTelling(value) || idle === undefined) && carries(request, value),
    );
    const isNoise = !typed && (isChatter(request) || request.channel === "beacon");
    const suspects = [typed, isNoise ? undefined : debtor, earlier];
    const queuer = before.findLast((record) => suspects.includes(record));
    this.#flushes.set(shape, queuer ? { queuer, idle } : { idle: content });
    return queuer;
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
