import type { Fetched } from "../../../page/index.js";
import type { CauseKind } from "../protocol.js";

/** What set a piece of the page's work going. Timers and requests inherit it from the code that starts them. */
export interface Cause {
  kind: CauseKind;
  /** A click or a key, as against typing or hovering. */
  press: boolean;
  /** When it began, or last heard from the server. */
  at: number;
  /** When it began by the wall clock, which tells Node which of its actions this was. */
  began: number;
  /** The latest of the requests that it has made. */
  requests?: Fetched[];
  /** It has changed the address, and has drawn no text since. */
  awaitsView?: boolean;
}

/** Work that no hook accounts for is put down to the last action for this long. */
const ACTION_ECHO_MS = 5000;

export const now: () => number = performance.now.bind(performance);
export const wallClock: () => number = Date.now.bind(Date);
export const BACKGROUND: Cause = { kind: "background", press: false, at: 0, began: 0 };
export const LOAD: Cause = { kind: "load", press: false, at: 0, began: wallClock() };
const UNKNOWN: Cause = { kind: "unknown", press: false, at: 0, began: 0 };

let lastAction: Cause | undefined;
let running: Cause | undefined;
let loaded = false;

const taskQueue: (() => void)[] = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => taskQueue.shift()?.();

/** Runs after the current task and its promise callbacks, without a timer's clamping. */
export function afterThisTask(callback: () => void): void {
  taskQueue.push(callback);
  port2.postMessage(null);
}

export function currentCause(): Cause {
  if (running) return running;
  if (lastAction && now() - lastAction.at < ACTION_ECHO_MS) return lastAction;
  return loaded ? UNKNOWN : LOAD;
}

/** Puts the rest of this task, promise callbacks included, down to `cause`. */
export function resume(cause: Cause): void {
  running = cause;
  afterThisTask(() => {
    if (running === cause) running = undefined;
  });
}

export function beginAction(press: boolean): void {
  lastAction = { kind: "action", press, at: now(), began: wallClock() };
  running = undefined;
}

export function latestAction(): Cause | undefined {
  return lastAction;
}

export function trackCauses(): void {
  for (const type of ["pointerdown", "pointerup", "click", "keydown", "keyup", "beforeinput", "drop"]) {
    addEventListener(type, (event) => event.isTrusted && lastAction && resume(lastAction), true);
  }
  addEventListener("DOMContentLoaded", () => {
    LOAD.at = now();
  });
  addEventListener("load", () =>
    afterThisTask(() => {
      loaded = true;
    }),
  );
}
