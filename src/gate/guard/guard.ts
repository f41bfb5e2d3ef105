import type { HeldRequest, Obstacle, Origin, WaitUntil } from "../../browser/index.js";
import {
  affirmative,
  asksOfMany,
  dialogControls,
  type Effect,
  type Fetched,
  mergeEffects,
  otherAmountIn,
  otherRecordIn,
  type WireRequest,
} from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, type SurefootError } from "../../util/index.js";
import { judgeConfirm, judgePress } from "../press/judge.js";
import type { PlannedAction, Risk } from "../press/planned-action.js";
import { isChatter, isTelemetry } from "../request/content.js";
import { ActionLog, type ActionRecord, mayRepeat, targetOf } from "./action-log.js";
import { Approver } from "./approver.js";
import { Commits, repeatRefused, unknownOutcome } from "./commits.js";
import { type Exchange, Exchanges } from "./exchanges.js";
import type { GuardedStep, GuardPorts } from "./ports.js";
import { fieldsOf } from "./showing.js";
import { SitePolicy } from "./site-policy.js";
import { Traffic } from "./traffic.js";

const TIMERS_SECONDS = 11;
const LONGEST_MESSAGE = 300;

/** Stands between a run and everything that cannot be undone. */
export class Guard {
  readonly sites: SitePolicy;
  readonly #ports: GuardPorts;
  readonly #actions = new ActionLog();
  readonly #exchanges = new Exchanges();
  readonly #commits: Commits;
  readonly #approver: Approver;
  readonly #traffic: Traffic;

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
    };
    this.#traffic = new Traffic(ports, parts, harmless);
  }

  get lastAction(): ActionRecord | undefined {
    return this.#actions.last;
  }

  get exchanges(): readonly Exchange[] {
    return this.#exchanges.all;
  }

  /** Whether a script's request can be part of what an action does, as a tracker's cannot. */
  matters({ method, url }: Fetched): boolean {
    const isForeignChatter =
      !this.sites.mayOpen(url.replace(/^ws/, "http")) && isChatter({ channel: "fetch", method, url, headers: {} });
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
   * An obstacle means that nothing was done.
   */
  async run(
    step: GuardedStep,
    action: PlannedAction,
    risk: Risk | undefined,
    act: () => Promise<Effect | Obstacle>,
  ): Promise<Effect | Obstacle> {
    const acted =
      (await this.#admit(step, action, risk)) === "admitted" ? await act() : ({ obstacle: "changed" } as const);
    if (!("obstacle" in acted)) return this.seeThrough(step, acted);
    await this.#commits.settlePresses("unsent");
    return acted;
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
    return last?.step === step && last.grant !== undefined && this.#commits.requestsOf(last).length === 0;
  }

  /** It has sent nothing but the address of a page, which may have done the deed or may only ask about it. */
  onlyFollowedLinks(step: GuardedStep): boolean {
    const requests = this.#commits.made.filter(({ record, kind }) => record.step === step && kind === "request");
    return requests.every(({ opensPage, method }) => opensPage && method === "GET");
  }

  /** The steps that have sent something, as written. */
  committed(): string[] {
    return this.#commits.steps();
  }

  /** The true ending of a run that stops with `error`, given what it has sent. */
  explain(error: SurefootError): Promise<SurefootError> {
    this.#ports.page.shut();
    return this.#commits.explain(error, this.#actions.last);
  }

  onRequest(held: HeldRequest): void {
    this.#traffic.take(held);
  }

  onBlocked(request: WireRequest, origin: Origin): void {
    this.#traffic.noteBlocked(request, origin);
  }

  /** Whether to answer the browser's own confirm dialog with OK. */
  onConfirm(text: string): Promise<boolean> {
    const record = this.#actions.last;
    const risk = judgeConfirm(text);
    const accept = async (): Promise<boolean> => {
      if (!record) return false;
      const mistake = mistakeIn(text, record.action);
      // Answered with Cancel, the press is known to have done nothing.
      if (mistake) throw await this.#commits.settlePresses("unsent").then(() => mistake);
      const identity = `${text} ${identityOf(record.action)}`;
      this.#refuseRepeat(record, identity);
      if (!this.#approver.covers(record, risk)) await this.#approver.ask({ record, risk, confirm: text, blind: true });
      Object.assign(record, {
        flagged: true,
        declared: true,
        grant: { payment: risk.payment || record.grant?.payment === true },
      });
      await this.#commits.open({ kind: "press", record, identity, what: `The answer OK to "${clip(text)}"` });
      return true;
    };
    return this.#approver.oneAtATime(accept).catch((error) => {
      this.#ports.lifetime.stop(error);
      return false;
    });
  }

  async #admit(step: GuardedStep, action: PlannedAction, risk: Risk | undefined): Promise<"admitted" | "page_changed"> {
    const { gesture, control, value } = action;
    const last = this.#actions.last;
    // Leaving the page would lose a write that an earlier press has put on a timer.
    const leaves = gesture === "browse" || (gesture === "click" && control?.href?.startsWith("http"));
    if (leaves && last && last.step !== step) await this.#outlastTimers(step);
    await this.#checkAnswers();
    if (control && value && this.#ports.redactor.finds(value)) this.#approver.secretFields.add(control.id);
    const opener = last && this.#answersDialog(last, action) ? last : undefined;
    const mistake = opener && mistakeIn(action.page.dialog?.text ?? "", opener.action);
    if (mistake) throw mistake;
    const inherited = opener && this.awaitsCommit(step) ? opener : undefined;
    const flagged = Boolean(risk ?? inherited?.flagged);
    const followsOn = step.history.length > 0 && !inherited;
    const record: ActionRecord = {
      step,
      place: this.#ports.report.step,
      action,
      at: 0,
      flagged,
      declared: inherited?.declared || (risk !== undefined && judgePress(action) !== undefined),
      followsOn,
      grant: inherited?.grant,
    };
    if (risk) {
      const identity = identityOf(action);
      this.#refuseRepeat(record, identity);
      if (!this.#approver.covers(record, risk)) {
        if (!(await this.#approver.oneAtATime(() => this.#approver.ask({ record, risk })))) return "page_changed";
        record.grant = { payment: risk.payment };
      }
      await this.#commits.open({ kind: "press", record, identity, what: `The press on "${targetOf(action)}"` });
      // What it sends may be a plain GET, which is never held.
      const failure = await this.#ports.page.closeIdleConnections();
      if (failure) throw await this.#commits.settlePresses("unsent").then(() => failure);
    }
    this.#actions.add(Object.assign(record, { at: Date.now() }));
    return "admitted";
  }

  /** The press goes ahead in the dialog that the last press has just opened. */
  #answersDialog(last: ActionRecord, { control, page }: PlannedAction): boolean {
    if (!page.dialog || !control) return false;
    return page.dialog.text !== last.action.page.dialog?.text && affirmative(dialogControls(page))?.id === control.id;
  }

  #refuseRepeat(record: ActionRecord, identity: string): void {
    const earlier = this.#commits.made.findLast((sent) => sent.identity === identity);
    if (earlier && !mayRepeat(record, earlier.record)) throw repeatRefused(`Pressing "${targetOf(record.action)}"`);
  }

  async #outlastTimers(step: Pick<GuardedStep, "progress">): Promise<void> {
    const { page } = this.#ports;
    this.#traffic.takeReleases();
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
    const sent = this.#commits.made.find(({ answer }) => answer?.kind === "unknown");
    if (!sent) return;
    const said = await this.#ports.page.said();
    throw unknownOutcome(sent, `${sent.answer?.text}${said && ` The page says "${clip(said, LONGEST_MESSAGE)}".`}`);
  }
}

function identityOf({ control, key, page }: PlannedAction): string {
  return JSON.stringify([page.url, key, control?.label, control?.context, fieldsOf(page, control)]);
}

/** A question that is about something other than the row that was pressed is not confirmed. */
function mistakeIn(question: string, { control, page }: PlannedAction): Stop | undefined {
  const other = otherRecordIn([question], control, page) ?? otherAmountIn(question, page);
  if (!other && !asksOfMany(question, control)) return undefined;
  const about = other ? `"${other}" and not` : "more than";
  const message = `The page asked "${clip(question, LONGEST_MESSAGE)}", which is about ${about} what the step was. It was not confirmed.`;
  return new Stop("failed", "no_match", message);
}
