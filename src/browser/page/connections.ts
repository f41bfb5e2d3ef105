import { acknowledgeClosing } from "./activity/announce.js";
import { CLOSING_KEY } from "./protocol.js";

/** The switch that lets Surefoot close idle connections also shows these to pages, so they are taken away. */
export function takeConnectionCloser(): () => void {
  const chrome: Record<string, unknown> = Reflect.get(window, "chrome") ?? {};
  const { benchmarking } = chrome as { benchmarking?: { closeConnections(): void } };
  delete chrome.benchmarking;
  const closeAtKey = (event: KeyboardEvent): void => {
    if (!event.isTrusted || event.key !== CLOSING_KEY) return;
    event.stopImmediatePropagation();
    if (!benchmarking) return;
    benchmarking.closeConnections();
    acknowledgeClosing();
  };
  addEventListener("keyup", closeAtKey, true);
  return () => benchmarking?.closeConnections();
}
