import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../../browser/index.js";
import { LABELS } from "../../language/index.js";
import type { PageSnapshot } from "../../page/index.js";
import { nextCodeAt } from "../../secrets/index.js";
import { allSteps, describeStep, isStepFailure, type Step, Stop, stepNames } from "../../task/index.js";
import { messageOf, siteOf, untilAborted } from "../../util/index.js";
import type { Recovery, Script, StepContext, StepRunner } from "../context.js";
import { runScript } from "../loop.js";
import type { Parts } from "../parts.js";
import type { PageDriver } from "../run/driver.js";
import type { RunBasics } from "../run/open.js";
import type { RunOptions } from "../run-options.js";
import type { Lease, SetUp } from "./kept-contexts.js";
import { isStartPage, type Landmarks, landmarksOf, stateOf, tellsNothing } from "./landmarks.js";

/** More tries with a wrong password could lock the account. */
const MOST_FAILURES = 2;
/** An application may draw its first view some time after it has loaded. */
const FIRST_VIEW_MS = 2000;

interface Running {
  driver: PageDriver;
  runner: StepRunner;
  script: Script;
  /** By default at the task's `url`. */
  openSite(address?: string): Promise<void>;
  /** Throws unless all that the steps so far did has taken effect. */
  checkEnd(): Promise<void>;
}

/** Unwinds the steps, so that they can start again. */
class SessionExpired extends Error {}

/** Runs a task's setup where its browser context needs it, and passes the context on to a batch's next row. */
export class Setup {
  readonly #run: RunBasics;
  readonly #parts: Pick<Parts, "contexts" | "settings" | "state">;
  readonly #lease: Lease | undefined;
  #known: SetUp | undefined;
  /** How many writes the page had made when the steps began. Undefined when they may not start again. */
  #writesBefore: number | undefined;

  constructor(run: RunBasics, options: RunOptions, parts: Parts) {
    this.#run = run;
    this.#parts = parts;
    this.#lease = parts.contexts.leaseFor(run.task, options);
  }

  /** A context that an earlier row has set up. */
  takeContext(): Session | undefined {
    const { session, ...known } = this.#lease?.take() ?? {};
    if (session) this.#known = known as SetUp;
    else this.#checkWorthTrying();
    return session;
  }

  /** Opens the start page, set up, and takes the steps. They start again, once, if the session ends before they have sent anything. */
  async around(
    running: Running,
    takeSteps: () => Promise<void>,
    { mayRestart }: { mayRestart: boolean },
  ): Promise<void> {
    const { task, values, report } = this.#run;
    await running.openSite(this.#known?.landing);
    if (!task.setup) return takeSteps();
    await this.#ensure(running, task.setup, false);
    if (mayRestart) this.#writesBefore = running.driver.writes;
    try {
      await takeSteps();
    } catch (error) {
      if (!(error instanceof SessionExpired)) throw error;
      this.#writesBefore = undefined;
      report.note("The site has ended the session, and nothing was sent, so the task starts again");
      for (const name of Object.keys(values.saved())) values.unset(name);
      Object.assign(running.script, { steps: task.steps });
      running.driver.forgetActions();
      await running.openSite(this.#known?.landing);
      await this.#ensure(running, task.setup, true);
      await takeSteps();
    }
  }

  readonly recovery: Recovery = async ({ page: { driver } }) => {
    const landmarks = this.#known?.landmarks;
    const shown = landmarks && (await driver.glance(this.#run.lifetime.signal));
    if (shown && (tellsNothing(landmarks) ? isStartPage(landmarks, shown) : stateOf(landmarks, shown) === "before"))
      await this.#restartIfHarmless(driver);
    return "stuck";
  };

  /** A step that makes do with what is absent would pass on the sign-in page too. */
  readonly checkSession = async ({ step, page }: StepContext): Promise<void> => {
    const landmarks = this.#known?.landmarks;
    const takesAbsence =
      step.optional || ("condition" in step && (step.kind === "if" || step.condition.kind === "no_text"));
    if (!landmarks || !takesAbsence || stateOf(landmarks, await page.snapshot()) !== "before") return;
    if (allSteps(this.#run.task.steps).some((one) => LABELS.SIGNS_OUT.has(describeStep(one)))) return;
    await this.#restartIfHarmless(page.driver);
    throw new Stop(
      "failed",
      "session_ended",
      "The site has ended the session.",
      "See what was sent before running this again.",
    );
  };

  /** Closes the context, or keeps it for the next row. */
  async release(session: Session, how: { isAtRest: boolean }): Promise<void> {
    const [lease, known] = [this.#lease, this.#known];
    if (!lease || !known || !session.isOpen) return session.close();
    await session.park(how).then(
      () => lease.keep(session, known),
      () => session.close(),
    );
  }

  /** Starting again would repeat every write of the steps, and any commit of the setup. */
  async #restartIfHarmless(driver: PageDriver): Promise<void> {
    if (driver.writes !== this.#writesBefore) return;
    if ((await this.#parts.state.journal.commits(this.#run.id)).length === 0) throw new SessionExpired();
  }

  async #ensure(running: Running, steps: Step[], hasExpired: boolean): Promise<void> {
    const { task, values, report } = this.#run;
    const known = this.#known;
    const isSetUp = (page: PageSnapshot): boolean => known !== undefined && stateOf(known.landmarks, page) === "after";
    let page = await this.#look(running, (shown) => !shown.busy && isSetUp(shown));
    if (known && (tellsNothing(known.landmarks) ? !hasExpired : isSetUp(page))) return values.adopt(known.findings);
    if (known && !hasExpired) report.note("The site has ended the session");
    this.#known = undefined;
    // The setup was written for a first visit, and not for a page that says that the session is over.
    const isStrange = known && !task.profile && stateOf(known.landmarks, page) === "unknown";
    if (isStrange) await running.driver.session.signOut();
    if (isStrange || known?.landing) {
      await running.openSite();
      page = await this.#look(running);
    }
    await this.#inTurn(steps, () => this.#take(running, steps));
    this.#known = { ...(await this.#returnToStart(running, page)), findings: values.findings() };
  }

  async #returnToStart(running: Running, first: PageSnapshot): Promise<Omit<SetUp, "findings">> {
    const [before, landing] = [landmarksOf(first), running.driver.session.url];
    const landmarksAt = async (address?: string): Promise<Landmarks> => {
      await running.openSite(address);
      return { before, after: landmarksOf(await this.#look(running)) };
    };
    const landmarks = await landmarksAt();
    const staysSignIn =
      tellsNothing(landmarks) &&
      first.controls.some(({ inputType }) => inputType === "password") &&
      landing !== first.url;
    return staysSignIn ? { landmarks: await landmarksAt(landing), landing } : { landmarks };
  }

  async #take({ runner, script, checkEnd }: Running, steps: Step[]): Promise<void> {
    const [lease, own] = [this.#lease, script.steps];
    this.#checkWorthTrying();
    this.#run.report.note("Running the setup");
    // Rescues and challenges go by the script that is running.
    script.steps = steps;
    try {
      await runScript(runner, steps, "user");
      await checkEnd();
      lease?.failures.delete(lease.key);
    } catch (error) {
      const count = (lease?.failures.get(lease.key)?.count ?? 0) + 1;
      if (isStepFailure(error)) lease?.failures.set(lease.key, { count, message: messageOf(error) });
      throw error;
    } finally {
      script.steps = own;
    }
  }

  #checkWorthTrying(): void {
    const { count = 0, message } = this.#lease?.failures.get(this.#lease.key) ?? {};
    if (count < MOST_FAILURES) return;
    const why = `The setup failed for ${count} rows running, so it was not tried again. ${message}`;
    throw new Stop("failed", "setup_failed", why, "Mend it, and run the batch again.");
  }

  /** One sign-in of a batch at a time, and each with a one-time code of its own. */
  async #inTurn(steps: Step[], work: () => Promise<void>): Promise<void> {
    const { id, task, lifetime, report } = this.#run;
    const { contexts, settings } = this.#parts;
    const codes = allSteps(steps)
      .flatMap(stepNames)
      .flatMap((name) => task.secrets[name] ?? [])
      .filter((source) => "totp_env" in source);
    const key = codes.length > 0 ? siteOf(task.url) : (this.#lease?.key ?? id);
    let release = (): void => {};
    const over = new Promise<void>((resolve) => {
      release = resolve;
    });
    const turn = new Promise<void>(
      (begin) => void contexts.inTurn(key, () => Promise.resolve(begin()).then(() => over)),
    );
    try {
      await lifetime.whileAskingPerson(async () => {
        await untilAborted(turn, lifetime.signal);
        const waitMs = Math.max(0, ...codes.map((source) => nextCodeAt(source, settings.env) - Date.now()));
        if (waitMs === 0) return;
        report.note("Waiting for a one-time code that has not been used");
        await sleep(waitMs + 1, undefined, { signal: lifetime.signal });
      });
      await work();
    } finally {
      release();
    }
  }

  /** The start page once it has drawn itself, or as soon as it is clear enough. */
  async #look({ runner }: Running, isClear?: (page: PageSnapshot) => boolean): Promise<PageSnapshot> {
    const { page } = runner.contextFor({ kind: "browse", url: this.#run.task.url }, { author: "user", index: 0 });
    const first = isClear && (await page.snapshot());
    if (first && isClear(first)) return first;
    const since = page.progress.clock.now();
    for (;;) {
      await page.settle();
      const shown = await page.snapshot();
      if (shown.controls.length > 0 || page.progress.clock.now() - since > FIRST_VIEW_MS) return shown;
      await page.nextChange();
    }
  }
}
