import type { Progress, Session } from "../../browser/index.js";
import type { Press } from "../../gate/index.js";
import type { PageContent, PageSnapshot } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import type { Run } from "../run.js";
import type { Found } from "./choose-control.js";

/** Where a step stands in its run. */
export interface Setting {
  author: "user" | "rescuer" | "planner";
  /** The number of the script's step that this is, or is part of. */
  index: number;
  /** What runs after it, which can be the judge of its outcome. */
  next?: Step;
  /** The step is a move towards a goal. Its control is already chosen, and its failure is for the goal to weigh. */
  move?: Partial<Pick<Found, "control" | "decision" | "risky">>;
  /** Whether a press must wait for approval, whatever it looks like. */
  stopsBefore?(press: Press): boolean;
}

/** An optional step's target is usually absent, so it is not waited for as long. */
const OPTIONAL_SECONDS = 2;

/** One step being taken. */
export class Turn {
  readonly run: Run;
  readonly step: Step;
  readonly setting: Setting;
  readonly progress: Progress;
  /** What it has done so far, in words. */
  readonly history: string[] = [];
  /** Controls that could not be brought into view, each with the place that it then had. */
  readonly unreachable = new Map<string, string>();

  constructor(run: Run, step: Step, setting: Setting) {
    this.run = run;
    this.step = step;
    this.setting = setting;
    this.progress = run.progress(step.timeoutSeconds);
  }

  get session(): Session {
    return this.run.session;
  }

  /** A user's or planner's step that holds no others. Starting one that does over would repeat what they did. */
  get mayStartOver(): boolean {
    return this.setting.author !== "rescuer" && !("steps" in this.step) && this.step.kind !== "if";
  }

  /** Whether to give up looking for something that has been sought since `since`, on the step's clock. */
  outOfTime(since: number): boolean {
    const brief = this.step.optional && this.step.timeoutSeconds === undefined;
    return this.progress.expired || (brief === true && this.progress.clock.now() - since > OPTIONAL_SECONDS * 1000);
  }

  fill(template: string): string {
    return this.run.values.fill(template);
  }

  async see(): Promise<PageSnapshot> {
    await this.run.guard.ready(this.progress);
    return this.session.snapshotter.snapshot(this.progress);
  }

  async read(): Promise<PageContent> {
    await this.run.guard.ready(this.progress);
    return this.session.snapshotter.snapshotWithText(this.progress);
  }

  /** Waits until the page has finished what earlier actions began. */
  async calm(): Promise<void> {
    this.run.take(await this.session.settle("idle", this.progress));
  }

  nextChange(): Promise<void> {
    return this.session.snapshotter.nextChange(this.progress);
  }

  /** Tries again each time that the page changes. Undefined when the step's time runs out first. */
  async until<Result>(attempt: () => Promise<Result | undefined>): Promise<Result | undefined> {
    const since = this.progress.clock.now();
    for (;;) {
      const result = await attempt();
      if (result !== undefined || this.outOfTime(since)) return result;
      await this.nextChange();
    }
  }
}
