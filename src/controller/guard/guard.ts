import type { Delivery, Effect, HeldRequest, Progress } from "../../browser/index.js";
import {
  AllowedSites,
  judgeConfirm,
  judgePress,
  judgeRequest,
  type Press,
  type Risk,
  requestShape,
} from "../../gate/index.js";
import type { Commit } from "../../state/index.js";
import { describeStep, type SurefootError, siteOf } from "../../task/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";
import { mergeEffects } from "../turn/effect.js";
import type { Turn } from "../turn/turn.js";
import { askApproval, fieldsOf } from "./approval.js";

interface Sent extends Commit {
  turn: Turn;
  /** The request as a whole, to know it if the page sends it again. */
  identity?: string;
  delivery?: Delivery;
}

/** Stands between a run and everything that cannot be undone. */
export class Guard {
  readonly #run: Run;
  readonly #sites: AllowedSites;
  readonly #site: string;
  readonly #sent: Sent[] = [];
  /** Writes that are being judged, asked about or sent. */
  readonly #open = new Set<Promise<void>>();
  #harmless = new Set<string>();
  #asking: Promise<unknown> = Promise.resolve();
  #last: { turn: Turn; press: Press } | undefined;
  #grant: { turn: Turn; payment: boolean } | undefined;
  #approvedPress: Sent | undefined;
  #released = false;

  constructor(run: Run) {
    this.#run = run;
    this.#sites = new AllowedSites(run.task.url, run.task.allow);
    this.#site = siteOf(run.task.url);
  }

  async open(): Promise<void> {
    this.#harmless = new Set(await this.#run.parts.state.harmless.list(this.#site));
  }

  checkOpens(url: string): void {
    if (this.#sites.mayOpen(url)) return;
    const hint = /^https?:/.test(url)
      ? `To allow it, add to the task: ${this.#sites.allowLine(url)}`
      : "Only http and https addresses open.";
    throw new Stop(
      "failed",
      "site_not_allowed",
      `${url.split("?")[0]} is not on an allowed site, and was not opened.`,
      hint,
    );
  }

  checkSecretPlace(url: string): void {
    if (this.#sites.mayTypeSecret(url)) return;
    const hint = `If it belongs there, add to the task: ${this.#sites.allowLine(url)}`;
    throw new Stop(
      "failed",
      "secret_not_allowed",
      `A secret may not be typed on ${URL.parse(url)?.host || url}.`,
      hint,
    );
  }

  async beginStep(turn: Turn): Promise<void> {
    await this.ready(turn.progress);
  }

  /** Resolves once no write is held or in flight. */
  async ready(progress: Progress): Promise<void> {
    while (this.#open.size > 0) await progress.race(Promise.all(this.#open), "The server");
    this.#run.signal.throwIfAborted();
  }

  riskOf(press: Press, basis: { risky?: boolean; stopBefore?: boolean }): Risk | undefined {
    const added = basis.stopBefore
      ? "The task says to stop before this."
      : basis.risky
        ? "The decider thinks that this cannot be undone."
        : undefined;
    return judgePress(press) ?? (added ? { reason: added, payment: false } : undefined);
  }

  /** Called just before each action. False when what was approved is no longer what the page shows. */
  async admit(turn: Turn, press: Press, risk: Risk | undefined): Promise<boolean> {
    const run = this.#run;
    // Leaving the page would lose a write that an earlier press has put on a timer.
    const leaves = press.gesture === "browse" || (press.gesture === "click" && press.control?.href?.startsWith("http"));
    if (leaves && this.#last && this.#last.turn !== turn) await this.#linger(turn.progress);
    if (risk && !this.#covers(turn, risk)) {
      const { fields } = await askApproval(run, { turn, press, risk });
      const page = await turn.see();
      const control = page.controls.find(({ id }) => id === press.control?.id);
      const same =
        page.url === press.page.url &&
        control?.context === press.control?.context &&
        control?.label === press.control?.label;
      if (!same || JSON.stringify(fieldsOf(page, control)) !== JSON.stringify(fields)) {
        run.report.note("The page changed while the approval waited, so it is void");
        turn.progress.renew();
        return false;
      }
      this.#grant = { turn, payment: risk.payment };
    }
    if (risk)
      this.#approvedPress = await this.#journal(turn, `${press.gesture} "${press.control?.label ?? press.key}"`);
    this.#last = { turn, press };
    return true;
  }

  /** The action that was admitted could not be made. */
  async notPressed(): Promise<void> {
    await this.#settlePress("unsent");
  }

  /** Called after each action, to see through whatever it tried to send. */
  async pressed(turn: Turn, first: Effect): Promise<Effect> {
    const run = this.#run;
    let effect = first;
    if (this.#approvedPress && this.awaitsCommit(turn) && this.#open.size === 0 && !effect.navigated) {
      effect = mergeEffects(effect, run.take(await run.session.settle("linger", turn.progress)));
    }
    await this.ready(turn.progress);
    while (this.#released) {
      this.#released = false;
      effect = mergeEffects({ ...effect, changed: true }, run.take(await run.session.settle("brief", turn.progress)));
      await this.ready(turn.progress);
    }
    await this.#settlePress("answered");
    return effect;
  }

  /** Before `done`: the last press's short timers fire, and what they send is seen through. */
  async finish(): Promise<void> {
    await this.#linger(this.#run.progress());
  }

  hasCommitted(turn: Turn): boolean {
    return this.#sent.some(
      (sent) =>
        sent.turn === turn && sent.state !== "unsent" && (sent.identity !== undefined || sent.state === "released"),
    );
  }

  /** The step was approved, and has sent nothing yet. */
  awaitsCommit(turn: Turn): boolean {
    return this.#grant?.turn === turn && !this.#sent.some((sent) => sent.turn === turn && sent.identity);
  }

  committed(): string[] {
    return [
      ...new Set(this.#sent.filter(({ state }) => state !== "unsent").map(({ turn }) => describeStep(turn.step))),
    ];
  }

  /** The true ending of a run that stops with `error`, given what it has sent. */
  async explain(error: SurefootError): Promise<SurefootError> {
    this.#run.session?.line.shut();
    const unanswered = this.#sent.find(({ state }) => state === "released");
    const last = this.#sent.findLast(({ identity, state }) => identity && state === "answered");
    const unseen =
      /^(page_refused|condition_|timeout)/.test(error.code) && last?.turn === this.#last?.turn ? last : undefined;
    const doubtful = unanswered ?? unseen;
    if (!doubtful || error.code === "outcome_unknown" || error.code === "commit_refused") return error;
    return unknownOutcome(doubtful, error.message);
  }

  onRequest(held: HeldRequest): void {
    const { request } = held;
    try {
      this.#run.signal.throwIfAborted();
      if (held.opensPage) this.checkOpens(request.url);
      const verdict = judgeRequest(request, {
        press: this.#last?.press,
        pageUrl: this.#last?.press.page.url ?? request.url,
      });
      if (verdict.kind === "pass") return void held.pass();
      const work = this.#handleWrite(held, verdict)
        .catch((error) => this.#refuse(held, error))
        .finally(() => this.#open.delete(work));
      this.#open.add(work);
    } catch (error) {
      this.#refuse(held, error);
    }
  }

  async onConfirm(text: string): Promise<boolean> {
    const last = this.#last;
    if (!last) return false;
    const { turn, press } = last;
    const risk = judgeConfirm(text);
    try {
      if (!this.#covers(turn, risk)) await askApproval(this.#run, { turn, press, risk, prepare: async () => false });
      this.#grant = { turn, payment: risk.payment || this.#grant?.payment === true };
      this.#approvedPress ??= await this.#journal(turn, `accept "${text}"`);
      return true;
    } catch (error) {
      this.#run.stop(error);
      return false;
    }
  }

  #refuse(held: HeldRequest, error: unknown): void {
    this.#run.stop(error);
    void held.drop();
  }

  #covers(turn: Turn, risk: Risk): boolean {
    return this.#grant?.turn === turn && (this.#grant.payment || !risk.payment || this.#run.task.payment === "approve");
  }

  async #linger(progress: Progress): Promise<void> {
    do {
      this.#released = false;
      this.#run.take(await this.#run.session.settle("linger", progress));
      await this.ready(progress);
    } while (this.#released);
  }

  async #handleWrite(held: HeldRequest, risk: Risk): Promise<void> {
    const run = this.#run;
    const { request } = held;
    const last = this.#last;
    const what = `${request.method} ${request.url.split("?")[0]}`;
    const cause = await held.cause();
    const afterPress = last !== undefined && last.press.gesture !== "browse";
    const ownSite = this.#sites.mayOpen(request.url);
    const caused =
      last &&
      (cause === "action" ||
        request.channel === "navigation" ||
        (afterPress && (cause === "unknown" || (cause === "load" && ownSite))));
    const shape = requestShape(request, caused ? last.press.control : undefined);
    if (this.#harmless.has(shape)) {
      await run.parts.state.harmless.renew(this.#site, shape);
      return held.pass();
    }
    if (!caused) {
      run.report.note(`Dropped ${what}, which no step caused`);
      return held.drop();
    }
    const { turn, press } = last;
    const identity = `${request.method} ${request.url} ${request.body}`;
    const approve = async (): Promise<Sent | undefined> => {
      if (this.#sent.some((sent) => sent.turn === turn && sent.identity === identity)) return undefined;
      if (!this.#covers(turn, risk)) {
        const prepare = (): Promise<boolean> => held.park().then(() => true);
        const { answer } = await askApproval(run, {
          turn,
          press,
          risk,
          request,
          canMarkHarmless: !risk.payment,
          prepare,
        });
        if (answer.harmless) await run.parts.state.harmless.mark(this.#site, shape);
        if (answer.harmless) this.#harmless.add(shape);
        this.#grant = { turn, payment: risk.payment };
        turn.progress.renew();
      }
      return this.#journal(turn, what, identity);
    };
    // One question at a time: the first answer may cover the rest.
    const approval = this.#asking.then(approve);
    this.#asking = approval.catch(() => {});
    const sent = await approval;
    if (!sent) {
      run.report.note(`Dropped a repeat of ${what}`);
      return held.drop();
    }
    this.#released = true;
    await this.#deliver(sent, await held.release());
  }

  async #deliver(sent: Sent, delivery: Delivery): Promise<void> {
    if (delivery.kind === "lost") throw unknownOutcome(sent, `The connection was lost (${delivery.reason}).`);
    if (delivery.kind === "answered" && delivery.status >= 500)
      throw unknownOutcome(sent, `The server answered with HTTP ${delivery.status}.`);
    await this.#record(sent, delivery.kind);
    if (delivery.kind === "unsent")
      throw new Stop(
        "failed",
        "commit_lost",
        `The page gave up on ${sent.what} before it could be sent. Nothing was sent.`,
      );
    if (delivery.status >= 400)
      throw new Stop("failed", "commit_refused", `The server refused ${sent.what} with HTTP ${delivery.status}.`);
  }

  async #journal(turn: Turn, what: string, identity?: string): Promise<Sent> {
    const run = this.#run;
    run.signal.throwIfAborted();
    const sent: Sent = {
      id: `c${this.#sent.length + 1}`,
      step: run.report.step,
      what: run.values.redactor.text(what),
      state: "unsent",
      turn,
      identity,
    };
    this.#sent.push(sent);
    await this.#record(sent, "released");
    return sent;
  }

  async #record(sent: Sent, state: Commit["state"]): Promise<void> {
    const { id, step, what } = sent;
    await this.#run.parts.state.journal.record(this.#run.id, { id, step, what, state });
    sent.state = state;
  }

  async #settlePress(state: "answered" | "unsent"): Promise<void> {
    const press = this.#approvedPress;
    this.#approvedPress = undefined;
    if (press) await this.#record(press, state);
  }
}

function unknownOutcome(sent: Commit, why: string): Stop {
  const message = `${sent.what} was sent, and its result could not be seen. ${why}`;
  return new Stop(
    "outcome_unknown",
    "outcome_unknown",
    message,
    "Look at the site before running this again. It will not be retried.",
  );
}
