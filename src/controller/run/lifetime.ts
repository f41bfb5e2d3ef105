import { Clock, Progress } from "../../browser/index.js";

/** A run's end, and its clocks. */
export class Lifetime {
  /** Stands still while a person is asked. */
  readonly clock = new Clock();
  /** Stands still while a model is asked, too. */
  readonly #stepClock = new Clock();
  readonly #ending = new AbortController();
  readonly #stepSeconds: number;

  constructor(stepSeconds: number) {
    this.#stepSeconds = stepSeconds;
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** Ends the run from outside its current step. The first reason stands. */
  stop(reason: unknown): void {
    this.#ending.abort(reason);
  }

  progress(seconds = this.#stepSeconds): Progress {
    return new Progress(this.#stepClock, this.signal, seconds * 1000);
  }

  whileAskingPerson<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.clock.stoppedDuring(() => this.#stepClock.stoppedDuring(work));
  }

  /** What a person does during a pause has a step's time, though it costs the run none. */
  whileTakenOver<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#stepClock.runningDuring(work);
  }

  whileAskingModel<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#stepClock.stoppedDuring(work);
  }
}
