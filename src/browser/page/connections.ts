import { acknowledgeClosing } from "./activity/announce.js";
import { CLOSING_KEY } from "./protocol.js";

export interface ConnectionCloser {
  canCloseConnections(): boolean;
  /** False when the browser has no way to. */
  closeConnections(): boolean;
}

/** The switch that lets Surefoot close idle connections also shows these to pages, so they are taken away. */
export function takeConnectionCloser(): ConnectionCloser {
  const chrome: Record<string, unknown> = Reflect.get(window, "chrome") ?? {};
  const { benchmarking } = chrome as { benchmarking?: { closeConnections?(): void } };
  delete chrome.benchmarking;
  const canCloseConnections = (): boolean => typeof benchmarking?.closeConnections === "function";
  const closeConnections = (): boolean => {
    benchmarking?.closeConnections?.();
    return canCloseConnections();
  };
  const closeAtKey = (event: KeyboardEvent): void => {
    if (!event.isTrusted || event.key !== CLOSING_KEY) return;
    event.stopImmediatePropagation();
    if (closeConnections()) acknowledgeClosing();
  };
  addEventListener("keyup", closeAtKey, true);
  return { canCloseConnections, closeConnections };
}
