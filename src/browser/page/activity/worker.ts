import { AGENT_KEY } from "../protocol.js";
import { beginAction, latestAction, now, resume } from "./cause.js";
import { holding, trackSending } from "./holding.js";
import { hasWork, pause } from "./settle.js";

/** Runs in every worker before its own script. */

/** A message from the page may be a step's doing, so the work that it starts is followed like an action's. */
function hear(): void {
  beginAction(true);
  const action = latestAction();
  if (action) resume(action);
}

/** Waits for what the messages so far have set going. */
async function linger(limitMs: number): Promise<void> {
  const limit = now() + limitMs;
  do await pause(10);
  while (hasWork("timers") && now() < limit);
}

const key = Symbol.for(AGENT_KEY);

if (!(key in self)) {
  Object.defineProperty(self, key, { value: { ...holding, linger } });
  addEventListener("message", hear);
  addEventListener("connect", (event) => (event as MessageEvent).ports[0]?.addEventListener("message", hear));
  trackSending();
}
