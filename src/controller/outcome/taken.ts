import type { Report } from "../../decide/index.js";
import type { ActionRecord, Exchange } from "../../gate/index.js";
import type { Effect, Message } from "../../page/index.js";
import type { Traffic } from "./evidence.js";
import type { Outcome } from "./judge.js";
import type { OutcomeContext } from "./ports.js";

/** An action, and what has been learned of it so far. */
export interface Taken {
  context: OutcomeContext;
  record: ActionRecord;
  /** When it was made, on the clock of its step. */
  at: number;
  effect: Effect;
  /** The steps that have pressed their way to it, which an answer may speak of: "cancel the order", then "confirm". */
  steps: string[];
  /** The labels of the buttons that it has brought up. */
  buttons: string[];
  /** All that has come up, whether or not it is still there, and what the decider made of each. */
  messages: Message[];
  reports: Map<string, Report>;
  outcome?: Outcome;
  /** The page has offered to undo it. */
  offersUndo?: boolean;
  /** It has put off a write for longer than the limit. */
  isOverdue?: boolean;
  /** The page's own timers have had their turn to send it. */
  isFlushed?: boolean;
  /** A later press has saved what it edited or staged, or has answered its question. */
  isSaved?: boolean;
  /** Its refusal has been reported, or the script has taken it over. */
  isClosed?: boolean;
}

export const exchangesOf = ({ context, record }: Taken): Exchange[] =>
  context.page.guard.exchanges.filter((one) => one.record === record);

export function trafficOf(taken: Taken): Traffic {
  const { context, record, effect } = taken;
  const { guard } = context.page;
  return {
    record,
    effect,
    exchanges: exchangesOf(taken),
    requests: effect.requests
      .filter((one) => guard.matters(one))
      .map((one) => ({ ...one, isOwn: guard.sites.mayOpen(one.url) })),
  };
}
