import { screenPresses } from "./act/landing.js";
import { trackLateCode } from "./activity/arrivals.js";
import { trackCauses } from "./activity/cause.js";
import { trackClocks } from "./activity/clock.js";
import { trackSending } from "./activity/holding.js";
import { trackLeaving } from "./activity/leaving.js";
import { trackStreams } from "./activity/streams.js";
import { agent } from "./agent.js";
import { trackChanges } from "./changes.js";
import { takeConnectionCloser } from "./connections.js";
import { installHooks } from "./hooks.js";
import { trackMessages } from "./messages/log.js";
import { recordGestures } from "./person/gestures.js";
import { screenPointing } from "./person/pointing.js";
import { AGENT_KEY } from "./protocol.js";

/** Runs in every frame before the page's own scripts. */

const key = Symbol.for(AGENT_KEY);
const { stringify } = JSON;

if (!(key in window)) {
  const methods = { ...agent, ...takeConnectionCloser() };
  Object.defineProperty(window, key, { value: { methods, stringify } });

  screenPointing();
  const isRecording = recordGestures();
  screenPresses();
  trackCauses();
  trackChanges();
  trackClocks();
  trackLateCode();
  trackLeaving();
  trackMessages();
  trackSending({ holds: !isRecording });
  trackStreams();
  installHooks();
}
