const controller = new AbortController();

/** How long a command may take to wind down once it is told to stop. */
const GRACE_MS = 15_000;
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
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      // npm passes on a signal that the terminal has already sent to the whole group.
      if (!stopping.aborted) setTimeout(() => process.once(signal, () => process.exit(INTERRUPTED)), 500).unref();
      stop(signal === "SIGINT" ? "Interrupted" : `Stopped by ${signal}`);
    });
  }
  stopping.addEventListener("abort", () => setTimeout(() => process.exit(INTERRUPTED), graceMs).unref());
}
