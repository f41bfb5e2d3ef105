import { type Origin, takeAnnouncer } from "./announce.js";
import { describeRequest, liftRequestTimeouts, trackRequests } from "./requests.js";
import { dropMessage, holdSocketMessages, nextReply, passMessage, releaseMessage, stopListening } from "./sockets.js";
import { freezeTimers, thawTimers, trackTimers } from "./timers.js";

/** What the wire can ask of a frame and of a worker alike. */
export const holding = {
  freeze(origin: Origin): void {
    freezeTimers(origin);
    liftRequestTimeouts();
  },
  thaw: thawTimers,
  describeRequest,
  passMessage,
  dropMessage,
  releaseMessage,
  nextReply,
  stopListening,
};

export type Holding = typeof holding;

/** Nothing is held while a person's own chore is recorded. */
export function trackSending({ holds } = { holds: true }): void {
  takeAnnouncer();
  trackRequests();
  trackTimers();
  if (holds) holdSocketMessages();
}
