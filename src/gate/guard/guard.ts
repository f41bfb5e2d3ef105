import { setTimeout as sleep } from "node:timers/promises";
import type { HeldRequest, Obstacle, Origin, Shot, WaitUntil } from "../../browser/index.js";
import { type Effect, type Fetched, mergeEffects, type PageContent, type WireRequest } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, type SurefootError } from "../../util/index.js";
import { leavesPage, type PlannedAction, type Risk, type WriteEffect } from "../press/planned-action.js";
import { isChatter, isTelemetry } from "../request/content.js";
import { ActionLog, type ActionRecord } from "./action-log.js";
import { Admission } from "./admission.js";
import { Approver } from "./approver.js";
import { Commits, unknownOutcome } from "./commits.js";
import { mayOnlyAsk } from "./confirmation.js";
import { type Exchange, Exchanges } from "./exchanges.js";
import { Marks } from "./marks.js";
import type { GuardedStep, GuardPorts, Marked, PageView } from "./ports.js";
import { isAsPressed } from "./remake.js";
import { pictureOf } from "./showing.js";
import { SitePolicy } from "./site-policy.js";
import { Traffic } from "./traffic.js";

const TIMERS_SECONDS = 11;
const KEEPING_BACK_MS = 300;
const LONGEST_MESSAGE = 300;

/** Stands between a run and everything that cannot be undone. */
export class Guard {
  readonly sites: SitePolicy;
  readonly #ports: GuardPorts;
  readonly #actions = new ActionLog();
  readonly #exchanges = new Exchanges();
  readonly #commits: Commits;
  readonly #admission: Admission;
  readonly #traffic: Traffic;
  readonly #approver: Approver;

  /** `harmless` are the site's marks, as the store lists them. */
  constructor(ports: GuardPorts, harmless: string[]) {
    this.#ports = ports;
    this.sites = new SitePolicy(ports.task);
    this.#commits = new Commits(ports);
    this.#approver = new Approver(ports, this.#actions, this.#commits);
    const parts = {
      sites: this.sites,
      actions: this.#actions,
      commits: this.#commits,
      approver: this.#approver,
      exchanges: this.#exchanges,
      marks: new Marks(ports, harmless),
    };
    this.#admission = new Admission(ports, parts);
    this.#traffic = new Traffic(ports, parts);
  }

  get lastAction(): ActionRecord | undefined {
    return this.#actions.last;
  }

  /** The fields that a secret was typed into. */
  get secretFields(): ReadonlySet<string> {
    return this.#approver.secretFields;
  }

  get lastSecretTyped(): ActionRecord | undefined {
    return this.#actions.all.findLast(({ action }) => action.value && this.secretFields.has(action.control?.id ?? ""));
  }

  get exchanges(): readonly Exchange[] {
    return this.#exchanges.all;
  }

  /** Whether a script's request can be part of what an action does, as a tracker's cannot. */
  matters({ method, url }: Fetched): boolean {
    const isForeignChatter = !this.sites.isOwn(url) && isChatter({ channel: "fetch", method, url, headers: {} });
    return !isForeignChatter && !isTelemetry(url);
  }

  /** The action was turned down. When it is the page that says so, that can only be about its last request. */
  noteRefused(record: ActionRecord): void {
    const requests = this.#commits.requestsOf(record);
    const refused = requests.filter(({ answer }) => answer?.text);
    for (const sent of refused.length > 0 ? refused : requests.slice(-1)) sent.refused = true;
  }

  /** Resolves once no write is held or in flight. */
  async ready({ progress }: Pick<GuardedStep, "progress">): Promise<void> {
    await this.#ports.page.arrival();
    if (this.#traffic.busy) await progress.race(this.#traffic.seenThrough(), "The server");
    this.#ports.lifetime.signal.throwIfAborted();
  }

  /**
   * The one way to act: gets any approval, has the journal written, acts, and sees through whatever that tried to send.
   * An obstacle means that nothing was done, and `expired` that the same action is to be run again, for a fresh request.
   */
  async run(
    step: GuardedStep,
    action: PlannedAction,
    risk: Risk | undefined,
    act: () => Promise<Effect | Obstacle>,
  ): Promise<Effect | Obstacle | "expired"> {
    const last = this.#actions.last;
    // Leaving the page would lose a write that an earlier press has put on a timer.
    if (leavesPage(action) && last && last.step !== step) await this.#outlastTimers(step);
    await this.#checkAnswers();
    const record = await this.#admission.admit(step, action, risk);
    const halt = (error: unknown): never => {
      Object.assign(record ?? {}, { isUnderWay: false });
      throw error;
    };
    const acted = record ? await act().catch(halt) : ({ obstacle: "changed" } as const);
    if (!record || "obstacle" in acted) {
      await this.#commits.settlePresses("unsent");
      if (record) this.#actions.retract(record);
      return acted;
    }
    const effect = await this.seeThrough(step, acted);
    record.isUnderWay = false;
    if (record.remakes && !record.hasWritten) {
      const message = "The site's form expired while the approval waited, and the page sent no fresh one.";
      throw new Stop("failed", "commit_refused", message, "Nothing was stored. Run it again, and approve sooner.");
    }
    return (await this.#hasExpired(record)) ? "expired" : effect;
  }

  /** What the step's press on a control came to, if its words gave no warning and it needed approval at the wire. */
  commitBehind(step: GuardedStep, id: string): WriteEffect | undefined {
    const record = this.#actions.all.findLast((one) => one.step === step && one.action.control?.id === id);
    return record?.flagged || record?.action.gesture === "type" ? undefined : record?.committed;
  }

  /** Why a page cannot be read: it is waiting on a request that was withheld. `isBare` when it looks that way too. */
  lackOf(missed: Fetched[], isBare: boolean): Stop | undefined {
    return this.#traffic.unprompted.lackOf(missed, isBare);
  }

  /** Waits for whatever the step's last action has tried to send by now, and adds what came of that to its effect. */
  async seeThrough(step: GuardedStep, first: Effect): Promise<Effect> {
    const { page } = this.#ports;
    let effect = first;
    const settle = async (until: WaitUntil): Promise<void> => {
      effect = mergeEffects(effect, await page.settle(until, step.progress));
      await this.ready(step);
    };
    if (!effect.changed) await page.waitForWorkers();
    await this.ready(step);
    if (this.awaitsCommit(step) && !effect.navigated) await settle("timers");
    while (this.#traffic.takeReleases() > 0) {
      effect = { ...effect, changed: true };
      await settle("response");
    }
    await this.#checkAnswers();
    await this.#commits.settlePresses("answered");
    return effect;
  }

  /** Before `done`: the last press's short timers fire, and what they send is seen through. */
  async finish(step: Pick<GuardedStep, "progress">): Promise<void> {
    await this.#outlastTimers(step);
    await this.#checkAnswers();
    await this.#commits.settlePresses("answered");
  }

  /** The last step has been judged, so what the page sends by itself from now on is withheld unasked. */
  async close(step: Pick<GuardedStep, "progress">): Promise<void> {
    await this.ready(step);
    this.#traffic.unprompted.close();
    await this.#checkAnswers();
  }

  /** It has sent something, even if that was refused. */
  hasSent(step: GuardedStep): boolean {
    return this.#commits.made.some(({ record, kind }) => record.step === step && kind === "request");
  }

  hasCommitted(step: GuardedStep): boolean {
    return this.#commits.madeIn(step);
  }

  /** The step's last press was approved, and has sent nothing yet. */
  awaitsCommit(step: GuardedStep): boolean {
    const last = this.#actions.last;
    return (
      last?.step === step && last.grant !== undefined && !last.hasWritten && this.#commits.requestsOf(last).length === 0
    );
  }

  /** All that it has sent may have done the deed or may only have asked about it, where `answer` would say yes. */
  mayOnlyHaveAsked(step: GuardedStep, answer?: Pick<PlannedAction, "control" | "page">): boolean {
    const requests = this.#commits.made.filter(({ record, kind }) => record.step === step && kind === "request");
    return requests.every((sent) => mayOnlyAsk(sent, answer));
  }

  /** The steps that have sent something, as written. */
  committed(): string[] {
    return this.#commits.steps();
  }

  /** A picture of the page that `view` shows, with every secret covered. */
  picture(view: PageView, page: PageContent, marked: Marked): Promise<Shot | undefined> {
    return pictureOf({ ...this.#ports, page: view }, page, marked, this.#approver.secretFields);
  }

  /** The true ending of a run that stops with `error`, given what it has sent. */
  async explain(error: SurefootError): Promise<SurefootError> {
    this.#ports.page.shut();
    // A write that was about to leave is now kept back, and its entry in the journal is put right.
    if (this.#traffic.busy) await Promise.race([this.#traffic.seenThrough(), sleep(KEEPING_BACK_MS)]);
    return this.account(error);
  }

  /** The same, for a step after which the run may go on. */
  async account(error: SurefootError): Promise<SurefootError> {
    const isMissing = error.code === "no_match" || error.code === "condition_failed";
    const missed = isMissing && this.#commits.made.length === 0 ? await this.#ports.page.missed() : undefined;
    const lack = missed && this.lackOf(missed, false);
    return this.#commits.explain(lack ?? error, this.#actions.last);
  }

  onRequest(held: HeldRequest): void {
    this.#traffic.take(held);
  }

  onBlocked(request: WireRequest, origin: Origin): void {
    this.#traffic.noteBlocked(request, origin);
  }

  onConfirm(text: string): Promise<boolean> {
    return this.#admission.onConfirm(text);
  }

  /** Its write was refused for an expired token, the page has not mended that itself, and it can be made again. */
  async #hasExpired(record: ActionRecord): Promise<boolean> {
    if (!record.stale) return false;
    const page = await this.#ports.page.read();
    const requests = this.#commits.requestsOf(record);
    if (this.#traffic.busy || !requests.every(({ answer }) => answer?.text) || !isAsPressed(page, record.action))
      return false;
    record.stale.isRemade = true;
    for (const sent of requests) sent.refused = true;
    this.#ports.report.note("The site's form expired while the approval waited, so the press is made again");
    return true;
  }

  async #outlastTimers(step: Pick<GuardedStep, "progress">): Promise<void> {
    const { page } = this.#ports;
    this.#traffic.takeReleases();
    // Until the site has had its say, a timer may be the time limit for an answer that is still to come.
    if (this.#actions.last?.isAcknowledged && !this.#traffic.busy) await page.hurryTimers(step.progress);
    do {
      await page.settle("timers", TIMERS_SECONDS);
      step.progress.renew();
      await page.waitForWorkers();
      await this.ready(step);
    } while (this.#traffic.takeReleases() > 0);
  }

  /** Ends the run if a commit was left in doubt, with what the page has to say about it. */
  async #checkAnswers(): Promise<void> {
    this.#traffic.checkNoneBlocked();
    const sent = this.#commits.inDoubt;
    if (!sent) return;
    const said = await this.#ports.page.said();
    throw unknownOutcome(sent, `${sent.answer?.text}${said && ` The page says "${clip(said, LONGEST_MESSAGE)}".`}`);
  }
}
