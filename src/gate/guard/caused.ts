import type { HeldRequest, Origin } from "../../browser/index.js";
import { intentOf } from "../press/intent.js";
import { isChatter, outlineOf } from "../request/content.js";
import type { Write } from "../request/judge.js";
import { operationOf } from "../request/operation.js";
import type { ActionRecord } from "./action-log.js";
import type { Covered } from "./grant.js";
import type { GuardParts } from "./parts.js";

/** A write that an action caused, with what is known of it. */
export interface Caused extends Covered, Pick<Write, "reason" | "claimsTelemetry"> {
  held: HeldRequest;
  record: ActionRecord;
  origin: Origin;
  /** The shapes under which a mark would let it pass. A new mark is made under the first. Empty when none may. */
  shapes: string[];
}

export function causedWrite(
  { actions, marks }: GuardParts,
  { effect, reason, claimsTelemetry, isLog }: Write,
  { held, record, origin }: Pick<Caused, "held" | "record" | "origin">,
): Caused {
  const { request } = held;
  const { action, hasWritten, flagged } = record;
  const intent = intentOf(action);
  const { isOpaque, ...outline } = outlineOf(request);
  const operation = operationOf(request);
  const isUpload = isOpaque && actions.all.some((one) => one.action.gesture === "attach");
  const carriesInput = actions.carriesInput(request) || isUpload;
  // What the page loads by itself is just as harmless when a search, a link or a save has it loaded again.
  // On a socket every control may send the same, so there it takes a search box, as "Next" may well save.
  const isTold = operation.method !== "SEND" && (!isOpaque || operation.name !== "");
  const asks = isTold
    ? intent === "search" || intent === "view"
    : intent === "search" && action.control?.role === "textbox";
  const shapes = [
    intent === "entry" ? marks.formShapeOf(request, action) : [],
    marks.shapeOf(request, action),
    !carriesInput && (hasWritten || asks) ? marks.shapeOf(request) : [],
  ].flat();
  const isNoise = (request.channel === "beacon" || claimsTelemetry || isLog) && !outline.hasSubstance;
  return {
    ...{ held, record, origin, effect, reason, claimsTelemetry, operation, carriesInput, ...outline },
    isAside: effect === "changes" && Boolean(isNoise || request.method === "GET"),
    shapes: effect !== "pays" && (!flagged || hasWritten) ? shapes : [],
  };
}

/**
 * Whether it is a tracker's, and can be withheld with no question: a beacon, or a request to a third party that is
 * called like one or whose answer the page has no use for. It is never what could be the action's own deed.
 */
export async function isTracker(write: Caused, isThirdParty: boolean): Promise<boolean> {
  const { held, record, effect, carriesInput, hasSubstance, claimsTelemetry } = write;
  const { request } = held;
  const intent = intentOf(record.action);
  const mayBeDeed = !record.hasWritten && (intent === "change" || intent === "unclear" || record.flagged);
  if (effect !== "changes" || mayBeDeed || request.channel === "navigation") return false;
  if (isThirdParty && claimsTelemetry) return true;
  if (intent === "edit") return false;
  if (!isThirdParty) return request.channel === "beacon" && !carriesInput;
  // A recorder of sessions sends what is typed as it is typed, whereas a press sends it to have it kept.
  const isHandedOver = (carriesInput || hasSubstance) && intent !== "entry";
  return !isHandedOver && (isChatter(request) || !(await held.isAwaited()));
}
