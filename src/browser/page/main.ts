import { screenPresses } from "./act/landing.js";
import { trackCauses } from "./activity/cause.js";
import { trackSending } from "./activity/holding.js";
import { trackLeaving } from "./activity/leaving.js";
import { agent } from "./agent.js";
import { trackChanges } from "./changes.js";
import { installHooks } from "./hooks.js";
import { AGENT_KEY } from "./protocol.js";

/** Runs in every frame before the page's own scripts. */

const key = Symbol.for(AGENT_KEY);
const { stringify } = JSON;

if (!(key in window)) {
  // The switch that lets Surefoot close idle connections also shows these to pages.
  const chrome: Record<string, unknown> = Reflect.get(window, "chrome") ?? {};
  const { benchmarking } = chrome as { benchmarking?: { closeConnections(): void } };
  delete chrome.benchmarking;
  const methods = { ...agent, closeConnections: (): void => benchmarking?.closeConnections() };
  Object.defineProperty(window, key, { value: { methods, stringify } });

  screenPresses();
  trackCauses();
  trackChanges();
  trackLeaving();
  trackSending();
  installHooks();
}
