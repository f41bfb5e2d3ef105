import { type ActionRecord, leavesPage, type PlannedAction } from "../../gate/index.js";
import { LABELS } from "../../language/index.js";
import { type Confirmation, type Effect, mergeEffects, type PageSnapshot, pressable } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, SurefootError } from "../../util/index.js";
import { awaitAutosave, awaitQueue } from "./autosave.js";
import { debtsAmong } from "./deferred.js";
import { hasCommitted, isEdit, submits, writesOf } from "./evidence.js";
import { expectsMessage, expectsQuestion, expectsRefusal } from "./expected.js";
import { followUpOn, isAnswered } from "./follow-up.js";
import { gather } from "./gather.js";
import { judgeOutcome, type Outcome, questionRaised } from "./judge.js";
import { checkLanding, opensRecord } from "./landing.js";
import { lateRefusalOf, looseEndOf, noteSaved } from "./loose-ends.js";
import type { ObservedPage, OutcomeContext } from "./ports.js";
import { checkKept, entriesOf } from "./rewritten.js";
import { type Taken, trafficOf } from "./taken.js";

const ACTIONS_KEPT = 50;
const STEPS_TOLD = 3;
const LONGEST_WORDS = 400;

/** Follows each action of a run to its outcome, through the steps that come after it and up to the run's end. */
export class Review {
  /** A question that an action raised, and that no step has answered yet. */
  openQuestion: Confirmation | undefined;
  /** A form has been turned down, and has not been sent with success since. */
  refusalStands = false;
  #actions: Taken[] = [];
  /** The words of the refusals so far. */
  readonly #refusals: string[] = [];

  get last(): Taken | undefined {
    return this.#actions.at(-1);
  }

  begin(context: OutcomeContext, record: ActionRecord, first: Effect): void {
    // The driver brings these through `add`, which would list them twice.
    const effect = { ...first, dialogs: [], alerts: [], downloads: [] };
    const { gesture, control } = record.action;
    // A button may be switched off until something has been entered.
    const offered = (this.openQuestion?.controls ?? []).map((one) => ({ ...one, disabled: false }));
    const labels = pressable(offered).map(({ label }) => label);
    if (this.openQuestion && (gesture === "key" || labels.includes(control?.label ?? ""))) {
      this.openQuestion = undefined;
      // It is the answer that does the deed, or calls it off.
      for (const earlier of this.#actions) if (earlier.outcome?.kind === "question_open") earlier.isSaved = true;
    }
    const at = context.page.progress.clock.now();
    const kept = this.#actions.filter((one, index, all) => index >= all.length - ACTIONS_KEPT || looseEndOf(one));
    const { last } = this;
    const earlier =
      last && !(writesOf(trafficOf(last)).length > 0 && last.outcome?.kind === "took_effect") ? last.steps : [];
    const steps = [...new Set([...earlier, ...(isEdit(record) ? [] : [context.page.shown])])].slice(-STEPS_TOLD);
    this.#actions = [...kept, { context, record, at, effect, steps, messages: [], buttons: [], reports: new Map() }];
  }

  /** A person sees how their own actions go, so of those only the commits are judged. */
  noteByHand(context: OutcomeContext, record: ActionRecord, effect: Effect): void {
    if (record.grant) this.acknowledge();
    this.begin(context, record, effect);
    (this.last as Taken).isClosed = !record.grant;
  }

  /** The last action came to nothing, and is about to be made again. */
  dropLast(): void {
    this.#actions.pop();
  }

  /** Whoever gives the steps one by one has been told of a failure, so it is not held against their next. */
  acknowledge(): void {
    this.refusalStands = false;
    for (const taken of this.#actions) taken.isClosed ||= lateRefusalOf(taken) !== undefined;
  }

  /** A rescuer takes over from this step, so a form that it only opened on the way is no unfinished work. */
  abandon(step: ObservedPage): void {
    const { last } = this;
    if (last?.context.page === step && last.outcome?.kind === "took_effect" && !submits(trafficOf(last)))
      last.isClosed = true;
  }

  /** More has been seen of the last action. */
  add(effect: Effect): void {
    if (this.last) this.last.effect = mergeEffects(this.last.effect, effect);
  }

  /**
   * Judges the last action as things now stand, and throws if it was refused. If `patient`, a page that is still at
   * work is waited for. `page` is the step that asks.
   */
  async check(page: ObservedPage | undefined, { patient = true } = {}): Promise<void> {
    const late = this.#actions.slice(0, -1).map(lateRefusalOf).find(Boolean);
    if (late) throw late;
    const { last } = this;
    if (!last || last.isClosed || last.record.action.gesture === "browse") return;
    const isQuietEdit = isEdit(last.record) && !last.effect.drew && !submits(trafficOf(last));
    if (isQuietEdit && last.effect.timers.length === 0) return;
    const outcome = await this.#judge(last, patient);
    switch (outcome.kind) {
      case "took_effect":
        if (isEdit(last.record) || !submits(trafficOf(last))) return;
        this.refusalStands = false;
        last.record.isAcknowledged = hasCommitted(trafficOf(last)) && isAnswered(last);
        return noteSaved(last, this.#actions.slice(0, -1));
      case "question_open":
        return this.#noteQuestion(last, outcome.question);
      case "still_working":
        if (patient && outcome.sign) throw unknown(last, outcome.sign, "Look at the site before running this again.");
        return;
      case "unknown": {
        const { words = "" } = outcome;
        if (expectsMessage(last.context, words)) return;
        const why = `The page answered "${clip(words, LONGEST_WORDS)}", which may or may not be a refusal.`;
        throw unknown(last, why, "If it tells of success, add a step that verifies that text.");
      }
      case "refused":
        return this.#refuse(last, outcome, page);
    }
  }

  /** A press is judged as it is made. An edit is judged at the end of its step, if it has sent something. */
  async checkEdit(page: ObservedPage): Promise<void> {
    const { last } = this;
    if (last?.context.page === page && isEdit(last.record) && submits(trafficOf(last)))
      await this.check(page, { patient: false });
  }

  /** Sees the earlier actions through, as far as the next could hide or lose what they came to. */
  async beforeAction(page: ObservedPage, next: PlannedAction): Promise<void> {
    if (next.gesture === "hover" || next.gesture === "scroll") return;
    await this.#awaitDeferred(page, next);
    if (leavesPage(next)) await awaitQueue(page, this.#actions);
    await this.check(page);
    await this.#lookAtResult(page, next);
  }

  /** Called before the run ends, or closes a pop-up by itself: either would drop what the question is about. */
  checkAnswered(): void {
    if (!this.openQuestion) return;
    const message = `The page asked "${clip(this.openQuestion.text, 200)}", and no step answered.`;
    throw new Stop("failed", "no_effect", message, "Add a step that answers it, right after the one that raised it.");
  }

  /** Before `done`: what was put off is sent, and nothing may be left open. */
  async finish(page: ObservedPage): Promise<void> {
    await page.guard.finish(page);
    await this.#awaitDeferred(page);
    await awaitAutosave(page, this.last);
    await awaitQueue(page, this.#actions);
    await this.check(undefined);
    await this.#lookAtResult(page);
    this.checkAnswered();
    const looseEnd = this.#actions.map(looseEndOf).find(Boolean);
    if (looseEnd) throw looseEnd;
    await page.guard.close(page);
  }

  async #judge(last: Taken, patient: boolean): Promise<Outcome> {
    const { page } = last.context;
    if (patient) page.progress.renew();
    for (;;) {
      const evidence = await gather(last, this.#refusals);
      last.buttons = evidence.buttons;
      last.offersUndo ||= evidence.buttons.some((label) => LABELS.UNDOES.covers(label));
      last.outcome = judgeOutcome(evidence);
      if (last.outcome.kind !== "still_working" || !patient || page.progress.expired) return last.outcome;
      await page.waitOn();
    }
  }

  /** A refusal that comes during a later step ends the run, since neither skipping nor rescuing that step would mend it. */
  async #refuse(
    last: Taken,
    { words, server }: { words?: string; server?: string },
    asking: ObservedPage | undefined,
  ): Promise<void> {
    const { context, record, messages } = last;
    last.isClosed = true;
    context.page.guard.noteRefused(record);
    context.report.note(`The page objected: ${words ?? server}`);
    this.#refusals.push(...messages.map(({ text }) => text).filter((text) => words?.includes(text)));
    if (await expectsRefusal(context, [words, server].join(" "))) return;
    this.refusalStands = submits(trafficOf(last));
    const code = server && hasCommitted(trafficOf(last)) ? "commit_refused" : "page_refused";
    const said = clip(words ?? "", LONGEST_WORDS);
    const message = server ? `${server}${said && ` The page says "${said}".`}` : `The page answered: ${said}`;
    throw asking === context.page
      ? new SurefootError(code, message)
      : new Stop("failed", code, `"${context.page.shown}" did not go through. ${message}`);
  }

  async #awaitDeferred(page: ObservedPage, next?: PlannedAction): Promise<void> {
    const debts = (): ReturnType<typeof debtsAmong> => debtsAmong(this.last?.effect.timers ?? [], this.#actions, next);
    // The timers were last seen some time ago, and most have run out by now.
    if (next && debts().due.length > 0) await page.seeThrough(await page.settle("response"));
    for (let { due, overdue } = debts(); ; { due, overdue } = debts()) {
      for (const debtor of overdue) debtor.isOverdue = true;
      if (due.length === 0) return;
      page.progress.renew();
      await page.waitOn();
    }
  }

  async #lookAtResult(page: ObservedPage, next?: PlannedAction): Promise<void> {
    const { last } = this;
    if (!last || last.isClosed || this.openQuestion || last.record.action.gesture === "browse") return;
    const traffic = trafficOf(last);
    let looked = next?.page.controls.length ? next.page : undefined;
    const look = async (): Promise<PageSnapshot> => {
      looked ??= await page.snapshot();
      return looked;
    };
    if (opensRecord(last)) await checkLanding(page, last, look);
    const entries = hasCommitted(traffic) && !isEdit(last.record) ? entriesOf(this.#actions) : [];
    if (entries.length > 0) {
      const content = await page.snapshotWithText();
      looked ??= content;
      await checkKept(entries, content);
    }
    const isDone = hasCommitted(traffic) && isAnswered(last);
    const isSettled = isDone && !last.buttons.some((label) => LABELS.INSISTS.has(label) || LABELS.GOES_ON.has(label));
    if (!(last.effect.drew || last.effect.navigated) || isSettled) return;
    const seen = await look();
    const question = isDone ? undefined : questionRaised(traffic, seen);
    if (question) return this.#noteQuestion(last, question);
    const followUp = followUpOn(last, seen, next === undefined);
    // A script that goes on with what has come up knows of it.
    if (followUp && !followUp.controls.some(({ id }) => id === next?.control?.id)) this.#noteQuestion(last, followUp);
  }

  #noteQuestion(last: Taken, question: Confirmation): void {
    last.outcome = { kind: "question_open", question };
    if (!expectsQuestion(last.context, question.text)) this.openQuestion ??= question;
  }
}

function unknown({ context }: Taken, why: string, hint: string): Stop {
  const message = `"${context.page.shown}" was sent, and its result could not be told. ${why}`;
  return new Stop("outcome_unknown", "outcome_unknown", message, hint);
}
