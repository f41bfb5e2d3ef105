import { SurefootError, untilAborted } from "../util/index.js";

/** A run's time, which stands still while it waits for a person or a model. */
export class Clock {
  #stoppedAt = 0;
  #stoppedFor = 0;
  #holds = 0;

  now(): number {
    return (this.#holds > 0 ? this.#stoppedAt : performance.now()) - this.#stoppedFor;
  }

  stoppedDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#holding(1, work);
  }

  /** Lifts the one hold that the work is done under. */
  runningDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#holding(-1, work);
  }

  async #holding<Result>(holds: number, work: () => Promise<Result>): Promise<Result> {
    this.#add(holds);
    try {
      return await work();
    } finally {
      this.#add(-holds);
    }
  }

  #add(holds: number): void {
    if (this.#holds > 0) this.#stoppedFor += performance.now() - this.#stoppedAt;
    this.#stoppedAt = performance.now();
    this.#holds += holds;
  }
}

/** A look that began in time may finish, so that the error can say what was on the page. */
const GRACE_MS = 4000;

/** Carries a step's deadline and its run's abort signal through every operation. */
export class Progress {
  readonly signal: AbortSignal;
  readonly clock: Clock;
  readonly allowedMs: number;
  #deadline: number;

  constructor(clock: Clock, signal: AbortSignal, allowedMs: number) {
    this.clock = clock;
    this.signal = signal;
    this.allowedMs = allowedMs;
    this.#deadline = clock.now() + allowedMs;
  }

  get leftMs(): number {
    return Math.max(0, this.#deadline - this.clock.now());
  }

  get expired(): boolean {
    return this.leftMs === 0;
  }

  /** A step that makes headway, such as one of many fields or pages, gets its time afresh. */
  renew(): void {
    this.#deadline = this.clock.now() + this.allowedMs;
  }

  /** The work's result, unless the run is aborted or the deadline is well past. */
  async race<Result>(work: Promise<Result>, doing = "The page"): Promise<Result> {
    const late = Symbol();
    const result = await this.within(work, this.leftMs + GRACE_MS, late);
    if (result !== late) return result;
    const hint = "If the site is only slow, raise timeout_seconds on the step.";
    throw new SurefootError("timeout", `${doing} did not answer within ${this.allowedMs / 1000} s.`, hint);
  }

  /** The work's result, or `otherwise` once `ms` have passed on the run's clock. */
  within<Result, Otherwise>(work: Promise<Result>, ms: number, otherwise: Otherwise): Promise<Result | Otherwise> {
    const limit = this.clock.now() + ms;
    let timer: NodeJS.Timeout;
    const timely = new Promise<Result | Otherwise>((resolve, reject) => {
      const check = (): void => {
        const left = limit - this.clock.now();
        if (left > 0) timer = setTimeout(check, Math.max(left, 20));
        else resolve(otherwise);
      };
      work.then(resolve, reject);
      timer = setTimeout(check, ms);
    });
    return untilAborted(timely, this.signal).finally(() => clearTimeout(timer));
  }
}
