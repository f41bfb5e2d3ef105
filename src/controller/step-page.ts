import type { FieldState, Progress, Session, WaitUntil } from "../browser/index.js";
import type { Guard, GuardedStep } from "../gate/index.js";
import type { Command } from "../language/index.js";
import type { Control, Effect, PageContent, PageSnapshot } from "../page/index.js";
import { commandsOf, describeStep, type Step, type Values } from "../task/index.js";
import type { PageDriver } from "./run/driver.js";
import type { Lifetime } from "./run/lifetime.js";
import type { Resumption, StepPart } from "./step-part.js";

/** An optional target is usually absent, so it is not waited for as long. */
const OPTIONAL_MS = 2000;

/** With someone to ask, a target is waited for this long on an idle page. */
const BEFORE_ASKING_MS = 1000;

/** The page as one step sees it: every look waits for held writes first, and ends at the step's deadline. */
export class StepPage implements GuardedStep {
  readonly driver: PageDriver;
  readonly progress: Progress;
  readonly text: string;
  readonly shown: string;
  readonly byUser: boolean;
  readonly opensSite: boolean;
  readonly history: string[] = [];
  /** Controls that could not be brought into view, each with the place that it then had. */
  readonly unreachable = new Map<string, string>();
  /** What is looked for may well be absent. */
  optional = false;
  byHand = false;
  lastRead?: { id: string; state: FieldState | undefined };
  part: StepPart;
  /** Whether the step would get an answer if it failed now. */
  isHelpAtHand: () => boolean = () => false;
  readonly #hasOwnTimeout: boolean;
  #busyAt = 0;

  constructor(
    run: { driver: PageDriver; lifetime: Lifetime; values: Values },
    step: Step,
    origin: { author: string; index: number; resumes?: Resumption },
  ) {
    this.driver = run.driver;
    this.progress = run.lifetime.progress(step.timeoutSeconds);
    this.text = describeStep(step);
    this.shown = run.values.show(this.text);
    this.byUser = origin.author === "user";
    this.opensSite = origin.index === 0;
    this.optional = step.optional ?? false;
    this.#hasOwnTimeout = step.timeoutSeconds !== undefined;
    const { done = [], rest = step } = origin.resumes ?? {};
    this.part = { done, rest, current: rest, presses: [] };
  }

  get session(): Session {
    return this.driver.session;
  }

  get guard(): Guard {
    return this.driver.guard;
  }

  /** The step has sent something that cannot be undone. */
  get committed(): boolean {
    return this.driver.guard.hasCommitted(this);
  }

  /** It has sent something, even if that was refused. */
  get sent(): boolean {
    return this.driver.guard.hasSent(this);
  }

  /** Resolves once no write is held or in flight. */
  ready(): Promise<void> {
    return this.driver.guard.ready(this);
  }

  async snapshot(): Promise<PageSnapshot> {
    await this.ready();
    return this.#noted(await this.session.snapshotter.snapshot(this.progress));
  }

  async snapshotWithText(): Promise<PageContent> {
    await this.ready();
    return this.#noted(await this.session.snapshotter.snapshotWithText(this.progress));
  }

  /** Undefined when the field has left the page. */
  async fieldState({ id }: Control): Promise<FieldState | undefined> {
    this.lastRead = { id, state: await this.session.snapshotter.fieldState(id, this.progress) };
    return this.lastRead.state;
  }

  /** By default, until the page has finished what earlier actions began. */
  async settle(until: WaitUntil = "idle"): Promise<Effect> {
    return this.driver.take(await this.session.settle(until, this.progress));
  }

  /** Has the guard see through whatever the effect's action has tried to send since. */
  seeThrough(effect: Effect): Promise<Effect> {
    return this.driver.guard.seeThrough(this, effect);
  }

  /** Throws if the last action was refused. A check that comes next does its own waiting for a page that is at work. */
  async checkOutcome({ upcoming: [next] = [] }: { upcoming?: Step[] }): Promise<void> {
    const isCheck = next !== undefined && commandsOf(next)[0]?.kind === "verify";
    await this.driver.review.check(this, { patient: !isCheck });
  }

  async waitOn(): Promise<void> {
    await this.nextChange();
    await this.seeThrough(await this.settle("response"));
  }

  nextChange(): Promise<void> {
    return this.session.snapshotter.nextChange(this.progress);
  }

  /** Whether to give up looking for something that has been sought since `since`, on the step's clock. */
  outOfTime(since: number): boolean {
    return (
      this.progress.expired ||
      (this.optional && !this.#hasOwnTimeout && this.progress.clock.now() - since > OPTIONAL_MS)
    );
  }

  /** Whether to stop waiting for a target before the step's time is up, since someone can say which it is. */
  isTimeToAsk(since: number): boolean {
    const idleMs = this.progress.clock.now() - Math.max(since, this.#busyAt);
    return (
      idleMs > BEFORE_ASKING_MS && !this.#hasOwnTimeout && !this.optional && !this.committed && this.isHelpAtHand()
    );
  }

  /** Narrows the part in hand to the first clause or field of what is left. */
  beginPart(command: Command, split?: { current: Step; later: Step }): void {
    this.part = { ...this.part, ...split, command };
  }

  endPart(): void {
    const { done, current, later } = this.part;
    if (later) this.part = { done: [...done, current], rest: later, current: later, presses: [] };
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

  #noted<Page extends PageSnapshot>(page: Page): Page {
    if (page.busy) this.#busyAt = this.progress.clock.now();
    return page;
  }
}
