import type { CauseKind } from "../protocol.js";
import { takeAnnouncer } from "./announce.js";
import { liftRequestTimeouts, trackRequests } from "./requests.js";
import { dropMessage, holdSocketMessages, nextReply, passMessage, releaseMessage, stopListening } from "./sockets.js";
import { freezeTimers, thawTimers, trackTimers } from "./timers.js";

/** What the wire can ask of a frame and of a worker alike. */
export const holding = {
  freeze(kind: CauseKind): void {
    freezeTimers(kind);
    liftRequestTimeouts();
  },
  thaw: thawTimers,
  passMessage,
  dropMessage,
  releaseMessage,
  nextReply,
  stopListening,
};

export type Holding = typeof holding;

export function trackSending(): void {
  takeAnnouncer();
  trackRequests();
  trackTimers();
  holdSocketMessages();
}
