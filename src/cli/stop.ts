const controller = new AbortController();

/** How long a command may take to wind down once it is told to stop. */
const GRACE_MS = 15_000;
/** npm passes on a signal that the terminal has already sent, so one this soon after the first is the same one. */
const ECHO_MS = 500;
export const INTERRUPTED = 130;

/** Aborts on Ctrl-C, SIGTERM, a hang-up or a closed pipe. Its reason says which. */
export const stopping: AbortSignal = controller.signal;

export function stop(reason: string): void {
  controller.abort(new Error(reason));
}

/**
 * For commands that hold a browser: a signal aborts `stopping` in place of ending the process, so that the task gets
 * a true ending. A second signal ends it at once, and the browser goes with it.
 */
export function stopGracefully(graceMs = GRACE_MS): void {
  let stoppedAt = Number.POSITIVE_INFINITY;
  stopping.addEventListener("abort", () => {
    stoppedAt = performance.now();
    setTimeout(() => process.exit(INTERRUPTED), graceMs).unref();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      if (performance.now() - stoppedAt > ECHO_MS) process.exit(INTERRUPTED);
      stop(signal === "SIGINT" ? "Interrupted" : `Stopped by ${signal}`);
    });
  }
}

export function untilStopped(): Promise<void> {
  return new Promise((resolve) => (stopping.aborted ? resolve() : stopping.addEventListener("abort", () => resolve())));
}
