import { EventEmitter } from "node:events";

const POLL_MS = 50;
const changes = new EventEmitter().setMaxListeners(0);

/** Wakes this process's watchers of a path at once. Other processes find out at their next poll. */
export function announce(path: string): void {
  changes.emit(path);
}

/** Calls `look` soon, and then whenever the path may have changed, until a signal aborts. */
export function watch(path: string, look: () => void, signals: AbortSignal[]): void {
  let stopped = false;
  const wake = (): void => queueMicrotask(() => stopped || look());
  const timer = setInterval(look, POLL_MS);
  const stop = (): void => {
    stopped = true;
    clearInterval(timer);
    changes.off(path, wake);
    for (const signal of signals) signal.removeEventListener("abort", stop);
  };
  changes.on(path, wake);
  for (const signal of signals) signal.addEventListener("abort", stop);
  if (signals.some((signal) => signal.aborted)) stop();
  wake();
}
