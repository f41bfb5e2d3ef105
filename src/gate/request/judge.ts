import type { WireRequest } from "../../page/index.js";
import { clip } from "../../util/index.js";
import type { Risk } from "../press/planned-action.js";
import { commandReason } from "./command.js";
import { effectOf } from "./effect.js";
import { type HarmlessKind, harmlessKind, namesLog, namesTelemetry } from "./harmless.js";
import { selectorsOf } from "./operation.js";
import { isSafeMethod, parseRequest } from "./parse.js";
import { batchesReads } from "./protocols.js";
import { type Circumstances, hasVerb, read } from "./reading.js";

export interface Write extends Risk {
  kind: "write";
  /** It calls itself telemetry, which nothing else bears out. */
  claimsTelemetry?: boolean;
  /** It only notes down an event, by its name and its body. */
  isLog?: boolean;
  /** It has a verb of writing in it. */
  namesVerb?: boolean;
}

export interface Pass extends Pick<Circumstances, "followsWrite"> {
  kind: "pass";
  why: HarmlessKind | "read";
}

export type Verdict = Pass | Write;

/** Whether a request may leave without approval. Anything that could write and is not recognised is a write. */
export function judgeRequest(wire: WireRequest, around: Circumstances): Verdict {
  const request = parseRequest(wire);
  const readings = request.calls.map((call) => read(request, call, around));
  const mutates = request.calls.some(({ graphql }) => graphql === "mutation");
  if (request.method === "OPTIONS") return { kind: "pass", why: "read" };
  if (isSafeMethod(request.method) && !mutates) {
    const reason = readings.map(commandReason).find(Boolean);
    return reason ? { kind: "write", reason, effect: effectOf(readings) } : { kind: "pass", why: "read" };
  }
  if (batchesReads(wire)) return { kind: "pass", why: "query" };
  const kinds = readings.map(harmlessKind);
  const unreadable =
    request.opaque &&
    kinds.some(
      (kind) =>
        !["telemetry", "keep_alive"].includes(kind ?? "") && !(kind === "look_up" && readings[0]?.intent === "none"),
    );
  // Whatever it looks like, a message that is just what was typed is the user's own word.
  const typed = around.press?.page.controls.some(
    ({ role, value }) => role === "textbox" && value && value === wire.body,
  );
  const [why] = kinds;
  if (why && !unreadable && !typed && kinds.every(Boolean)) return { kind: "pass", why };
  const what = wire.channel === "socket" ? "a WebSocket message" : `a ${request.method} request`;
  const selectors = selectorsOf(wire, request);
  const reason = `The page is sending ${what}${selectors.length > 0 ? ` (${clip(selectors.join(", "))})` : ""} to ${request.host} that may change data`;
  return {
    kind: "write",
    reason,
    effect: effectOf(readings, selectors),
    claimsTelemetry: readings.every(namesTelemetry),
    isLog: readings.every(namesLog),
    namesVerb: readings.some((one) => hasVerb(one)),
  };
}
