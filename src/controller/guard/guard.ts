import type { Effect, HeldRequest, Origin, Progress } from "../../browser/index.js";
import { affirmative, judgeConfirm, judgePress, type Press, type Risk } from "../../gate/index.js";
import type { WireRequest } from "../../page/index.js";
import type { SurefootError } from "../../util/index.js";
import { clip } from "../../util/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";
import { mergeEffects } from "../turn/effect.js";
import type { Turn } from "../turn/turn.js";
import { Approver } from "./approver.js";
import { Commits, repeatRefused, unknownOutcome } from "./commits.js";
import { type Deed, Deeds, mayRepeat, targetOf } from "./deed.js";
import { fieldsOf, readPage } from "./showing.js";
import { Sites } from "./sites.js";
import { Traffic } from "./traffic.js";

const LINGER_SECONDS = 11;
const WORKERS_MS = 3200;
const LONGEST_MESSAGE = 300;

/** Stands between a run and everything that cannot be undone. */
export class Guard {
  readonly #run: Run;
  readonly #sites: Sites;
  readonly #deeds = new Deeds();
  readonly #commits: Commits;
  readonly #approver: Approver;
  readonly #traffic: Traffic;

  constructor(run: Run) {
    this.#run = run;
    this.#sites = new Sites(run);
    this.#commits = new Commits(run);
    this.#approver = new Approver(run);
    const parts = { sites: this.#sites, deeds: this.#deeds, commits: this.#commits, approver: this.#approver };
    this.#traffic = new Traffic(run, parts);
  }

  open(): Promise<void> {
    return this.#traffic.open();
  }

  checkOpens(url: string): void {
    this.#sites.checkOpens(url);
  }

  checkSecretPlace(url: string): void {
    this.#sites.checkSecretPlace(url);
  }

  /** Resolves once no write is held or in flight. */
  async ready(progress: Progress): Promise<void> {
    await this.#run.session?.network.arrival();
    if (this.#traffic.busy) await progress.race(this.#traffic.seenThrough(), "The server");
    this.#run.signal.throwIfAborted();
  }

  /** The task and the decider can add a pause. Nothing can remove one. */
  riskOf(press: Press, basis: { risky?: boolean; stopBefore?: boolean }): Risk | undefined {
    const doubted = basis.risky ? "The decider thinks that this cannot be undone" : undefined;
    const added = basis.stopBefore ? "The task says to stop before this" : doubted;
    return judgePress(press) ?? (added ? { reason: added, payment: false } : undefined);
  }

  /** Called just before each action. False when what was chosen is no longer what the page shows. */
  async admit(turn: Turn, press: Press, risk: Risk | undefined): Promise<boolean> {
    const run = this.#run;
    const { gesture, control, value } = press;
    const last = this.#deeds.last;
    // Leaving the page would lose a write that an earlier press has put on a timer.
    const leaves = gesture === "browse" || (gesture === "click" && control?.href?.startsWith("http"));
    if (leaves && last && last.turn !== turn) await this.#linger(turn.progress);
    await this.#checkAnswers();
    if (control && value && run.values.redactor.finds(value)) this.#approver.secretFields.add(control.id);
    const inherited = last && this.#continues(last, turn, press) ? last : undefined;
    const flagged = Boolean(risk ?? inherited?.flagged);
    const followsOn = turn.history.length > 0 && !inherited;
    const deed: Deed = { turn, step: run.report.step, press, at: 0, flagged, followsOn, grant: inherited?.grant };
    if (risk && !(await this.#approvePress(deed, risk))) return false;
    this.#deeds.add(Object.assign(deed, { at: Date.now() }));
    return true;
  }

  /** The action that was admitted could not be made. */
  notPressed(): Promise<void> {
    return this.#commits.settlePresses("unsent");
  }

  /** Called after each action, to see through whatever it tried to send. */
  async pressed(turn: Turn, first: Effect): Promise<Effect> {
    const run = this.#run;
    const traffic = this.#traffic;
    let effect = first;
    const settle = async (until: "response" | "timers"): Promise<void> => {
      effect = mergeEffects(effect, run.take(await run.session.settle(until, turn.progress)));
    };
    if (!effect.changed) await run.session.network.lingerInWorkers(WORKERS_MS);
    await this.ready(turn.progress);
    if (this.awaitsCommit(turn) && !effect.navigated) await settle("timers").then(() => this.ready(turn.progress));
    while (traffic.released) {
      traffic.released = false;
      effect = { ...effect, changed: true };
      await settle("response");
      await this.ready(turn.progress);
    }
    await this.#checkAnswers();
    await this.#commits.settlePresses("answered");
    return effect;
  }

  /** Before `done`: the last press's short timers fire, and what they send is seen through. */
  async finish(): Promise<void> {
    await this.#linger(this.#run.progress());
    await this.#checkAnswers();
    await this.#commits.settlePresses("answered");
  }

  hasCommitted(turn: Turn): boolean {
    return this.#commits.madeIn(turn);
  }

  /** The step's last press was approved, and has sent nothing yet. */
  awaitsCommit(turn: Turn): boolean {
    const last = this.#deeds.last;
    return last?.turn === turn && last.grant !== undefined && this.#commits.requestsOf(last).length === 0;
  }

  committed(): string[] {
    return this.#commits.steps();
  }

  /** The true ending of a run that stops with `error`, given what it has sent. */
  explain(error: SurefootError): Promise<SurefootError> {
    this.#run.session?.network.shut();
    return this.#commits.explain(error, this.#deeds.last);
  }

  onRequest(held: HeldRequest): void {
    this.#traffic.take(held);
  }

  onBlocked(request: WireRequest, origin: Origin): void {
    this.#traffic.noteBlocked(request, origin);
  }

  onConfirm(text: string): Promise<boolean> {
    const deed = this.#deeds.last;
    const risk = judgeConfirm(text);
    const accept = async (): Promise<boolean> => {
      if (!deed) return false;
      const identity = `${text} ${identityOf(deed.press)}`;
      this.#refuseRepeat(deed, identity);
      if (!this.#approver.covers(deed, risk)) await this.#approver.ask({ deed, risk, blind: true });
      Object.assign(deed, { flagged: true, grant: { payment: risk.payment || deed.grant?.payment === true } });
      await this.#commits.open({ kind: "press", deed, identity, what: `The answer OK to "${clip(text)}"` });
      return true;
    };
    return this.#approver.inTurn(accept).catch((error) => {
      this.#run.stop(error);
      return false;
    });
  }

  /** The press goes ahead in the dialog that its step's approved press has just opened. */
  #continues(last: Deed, turn: Turn, { control, page }: Press): boolean {
    const { dialog } = page;
    if (!this.awaitsCommit(turn) || !dialog || !control) return false;
    const answer = affirmative(page.controls.filter(({ region }) => region === dialog.region));
    return dialog.text !== last.press.page.dialog?.text && answer?.id === control.id;
  }

  async #approvePress(deed: Deed, risk: Risk): Promise<boolean> {
    const identity = identityOf(deed.press);
    const what = `The press on "${targetOf(deed.press)}"`;
    this.#refuseRepeat(deed, identity);
    if (!this.#approver.covers(deed, risk)) {
      if (!(await this.#approver.inTurn(() => this.#approver.ask({ deed, risk })))) return false;
      deed.grant = { payment: risk.payment };
    }
    await this.#commits.open({ kind: "press", deed, identity, what });
    // What it sends may be a plain GET, which is never held.
    await this.#run.session.network.connections.close("free");
    return true;
  }

  #refuseRepeat(deed: Deed, identity: string): void {
    const earlier = this.#commits.made.findLast((sent) => sent.identity === identity);
    if (earlier && !mayRepeat(deed, earlier.deed)) throw repeatRefused(`Pressing "${targetOf(deed.press)}"`);
  }

  async #linger(progress: Progress): Promise<void> {
    const { session } = this.#run;
    do {
      this.#traffic.released = false;
      const { last } = this.#deeds;
      const until = last && this.awaitsCommit(last.turn) ? "undo_timers" : "timers";
      this.#run.take(await session.settle(until, this.#run.progress(LINGER_SECONDS)));
      progress.renew();
      await session.network.lingerInWorkers(WORKERS_MS);
      await this.ready(progress);
    } while (this.#traffic.released);
  }

  /** Ends the run if a commit was refused or left in doubt, with what the page has to say about it. */
  async #checkAnswers(): Promise<void> {
    this.#traffic.checkNoneBlocked();
    const troubled = this.#commits.made.filter(({ trouble }) => trouble);
    const sent = troubled.find(({ trouble }) => trouble?.unknown) ?? troubled[0];
    if (!sent?.trouble) return;
    const page = await readPage(this.#run);
    const before = sent.deed.press.page;
    const fresh =
      page?.passages.filter((passage) => passage.fresh || page.url !== before.url || page.controls.length === 0) ?? [];
    const messages = [...this.#run.said, ...(page?.complaints ?? []), ...(page?.notices ?? [])];
    const said = [...new Set(messages.length > 0 ? messages : fresh.map(({ text }) => text))].join(" ");
    const why = `${sent.trouble.text}${said && ` The page says "${clip(said, LONGEST_MESSAGE)}".`}`;
    throw sent.trouble.unknown
      ? unknownOutcome(sent, why)
      : new Stop("failed", "commit_refused", `${sent.what} was refused. ${why}`);
  }
}

function identityOf({ control, key, page }: Press): string {
  return JSON.stringify([page.url, key, control?.label, control?.context, fieldsOf(page, control)]);
}
