import { type ActionRecord, describeRequest, type Exchange, type PlannedAction } from "../../gate/index.js";
import { fold, IN_PROGRESS, LABELS, STILL_LOADING } from "../../language/index.js";
import {
  type Confirmation,
  type Effect,
  type Fetched,
  mergeEffects,
  openQuestionOn,
  type PageSnapshot,
  pressable,
} from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, SurefootError } from "../../util/index.js";
import { type Debtor, debtsAmong, limitFor } from "./deferred.js";
import { controlOf, hasCommitted, isEdit, saysItWrites, submits, writesOf } from "./evidence.js";
import { expectsMessage, expectsQuestion, expectsRefusal } from "./expected.js";
import { gather, listen, trafficOf } from "./gather.js";
import { hasLeftPage, isFailedRead, judgeOutcome, type Outcome, pageBefore } from "./judge.js";
import type { ObservedPage, OutcomeContext } from "./ports.js";

interface Reviewed extends Debtor {
  outcome?: Outcome;
  /** Its refusal has been reported, or the script has taken it over. */
  isClosed?: boolean;
  /** It has put off a write for longer than the limit. */
  isOverdue?: boolean;
}

const ACTIONS_KEPT = 50;
const LONGEST_WORDS = 400;

/** Follows each action of a run to its outcome, through the steps that come after it and up to the run's end. */
export class Review {
  /** A question that an action raised, and that no step has answered yet. */
  openQuestion: Confirmation | undefined;
  /** A form has been turned down, and has not been sent with success since. */
  refusalStands = false;
  #actions: Reviewed[] = [];
  readonly #refusals: string[] = [];
  readonly #reported = new WeakSet<Exchange>();

  /** The notices since the last action, which a check counts as the page's text even if they have gone. */
  async notices({ onlyRaised = false } = {}): Promise<string[]> {
    const last = this.#actions.at(-1);
    if (!last) return [];
    await listen(last);
    const { controls } = last.record.action.page;
    // What was typed, shown and taken away again has not been kept.
    const isEcho = (text: string): boolean => controls.some(({ value }) => value && text.includes(value));
    return last.messages
      .filter(
        ({ text, raised }) =>
          !IN_PROGRESS.test(fold(text)) && !STILL_LOADING.test(fold(text)) && (raised || !(onlyRaised || isEcho(text))),
      )
      .map(({ text }) => text);
  }

  /** What the page has said in native dialogs since the last action. */
  get alerts(): string[] {
    return this.#actions.at(-1)?.effect.dialogs ?? [];
  }

  /** The last action has made a request, so its timers are those of what it then drew. */
  get hasAskedServer(): boolean {
    const last = this.#actions.at(-1);
    return last !== undefined && trafficOf(last).requests.length > 0;
  }

  /** A request of the last action, or of the page that it loaded, that failed and has not been made good. */
  failedLoad(): (Fetched & { isAll: boolean }) | undefined {
    const last = this.#actions.at(-1);
    if (!last) return undefined;
    const { requests } = trafficOf(last);
    const errors = last.context.page.guard.exchanges.filter(
      ({ at, kind, answer }) => at >= last.record.at && kind === "read" && answer.text,
    );
    const hasFailed = (one: Fetched): boolean =>
      isFailedRead(one.status) || errors.some(({ what }) => what === describeRequest(one));
    const failed = requests.filter(
      (one, at) =>
        hasFailed(one) && !requests.slice(at + 1).some((later) => later.url === one.url && !hasFailed(later)),
    );
    const own = failed.find(({ isOwn }) => isOwn);
    return own && { ...own, isAll: failed.length === requests.length };
  }

  begin(context: OutcomeContext, record: ActionRecord, effect: Effect): void {
    const { gesture, control } = record.action;
    const labels = pressable(this.openQuestion?.controls ?? []).map(({ label }) => label);
    if (this.openQuestion && (gesture === "key" || labels.includes(control?.label ?? ""))) {
      this.openQuestion = undefined;
      // It is the answer that does the deed, or calls it off.
      for (const earlier of this.#actions) if (earlier.outcome?.kind === "question_open") earlier.isSaved = true;
    }
    const at = context.page.progress.clock.now();
    const kept = this.#actions.filter((one, index, all) => index >= all.length - ACTIONS_KEPT || isLoose(one));
    this.#actions = [...kept, { context, record, at, effect, messages: [], reports: new Map() }];
  }

  /** More has been seen of the last action. */
  add(effect: Effect): void {
    const last = this.#actions.at(-1);
    if (last) last.effect = mergeEffects(last.effect, effect);
  }

  /**
   * Judges the last action as things now stand, and throws if it was refused. A refusal that comes during a later
   * step ends the run, since neither skipping nor rescuing that step would mend it.
   */
  async check(page: ObservedPage | undefined, { patient = true } = {}): Promise<Outcome> {
    const last = this.#actions.at(-1);
    this.#checkEarlierCommits();
    if (!last || last.isClosed) return { kind: "took_effect" };
    const isQuiet =
      last.record.action.gesture === "browse" ||
      (isEdit(last.record) && !last.effect.drew && !submits(trafficOf(last)));
    if (isQuiet && last.effect.timers.length === 0) return { kind: "took_effect" };
    const outcome = await this.#judge(last, patient);
    if (outcome.kind === "question_open") this.#noteQuestion(last, outcome.question);
    if (outcome.kind === "took_effect") this.#noteSaved(last);
    if (outcome.kind === "still_working" && outcome.sign && patient) throw unseen(last, outcome.sign);
    if (outcome.kind !== "refused" && outcome.kind !== "unknown") return outcome;

    const { context } = last;
    const { words, server } = outcome;
    last.isClosed = true;
    for (const exchange of trafficOf(last).exchanges) this.#reported.add(exchange);
    const shown = words && `"${clip(words, LONGEST_WORDS)}"`;
    if (outcome.kind === "unknown") {
      if (words && expectsMessage(context, words)) return { kind: "took_effect" };
      throw unseen(
        last,
        `The page answered ${shown}, which may or may not be a refusal.`,
        "If it tells of success, add a step that verifies that text.",
      );
    }
    context.page.guard.noteRefused(last.record);
    context.report.note(`The page objected: ${words ?? server}`);
    this.#refusals.push(...last.messages.map(({ text }) => text).filter((text) => words?.includes(text)));
    if (await expectsRefusal(context, [words, server].join(" "))) return outcome;
    this.refusalStands = submits(trafficOf(last));
    const code = server && hasCommitted(trafficOf(last)) ? "commit_refused" : "page_refused";
    const message = server
      ? `${server}${shown ? ` The page says ${shown}.` : ""}`
      : `The page answered: ${clip(words ?? "", LONGEST_WORDS)}`;
    throw page === context.page
      ? new SurefootError(code, message)
      : new Stop("failed", code, `"${context.page.shown}" did not go through. ${message}`);
  }

  /** A press is judged as it is made. An edit is judged at the end of its step, if it has sent something. */
  async checkEdit(page: ObservedPage): Promise<void> {
    const last = this.#actions.at(-1);
    if (last?.context.page === page && isEdit(last.record) && submits(trafficOf(last)))
      await this.check(page, { patient: false });
  }

  /** Sees the earlier actions through, as far as the next could hide or lose what they came to. */
  async beforeAction(page: ObservedPage, next: PlannedAction): Promise<void> {
    const last = this.#actions.at(-1);
    if (!last || next.gesture === "hover" || next.gesture === "scroll") return;
    if (last.effect.timers.length > 0) await this.#awaitDeferred(page, next);
    await this.check(page);
    await this.#lookForQuestion(page, next.page.controls.length > 0 ? next.page : undefined);
  }

  /** Called before the run ends, or closes a pop-up by itself: either would drop what the question is about. */
  checkAnswered(): void {
    if (!this.openQuestion) return;
    const message = `The page asked "${clip(this.openQuestion.text, 200)}", and no step answered.`;
    throw new Stop("failed", "no_effect", message, "Add a step that answers it, right after the one that raised it.");
  }

  /** Before `done`: what was put off is sent, and nothing may be left open. */
  async finish(page: ObservedPage): Promise<void> {
    this.checkAnswered();
    await page.guard.finish(page);
    await this.#awaitDeferred(page);
    await this.check(undefined);
    await this.#lookForQuestion(page);
    this.checkAnswered();
    for (const action of this.#actions.filter(({ isSaved }) => !isSaved)) {
      const step = `"${action.context.page.shown}"`;
      const traffic = trafficOf(action);
      const lost = writesOf(traffic).find(
        (one) => one.answer.text && !this.#reported.has(one) && isEdit(action.record),
      );
      if (lost)
        throw new Stop(
          "failed",
          "page_refused",
          `What ${step} entered was not saved: ${lost.what} was refused. ${lost.answer.text}`,
        );
      if (action.isOverdue && writesOf(traffic).length === 0) {
        const message = `After ${step} the page put off its work for more than ${limitFor(action) / 1000} s, which is the limit, and has sent nothing.`;
        throw new Stop(
          "failed",
          "commit_lost",
          message,
          "Raise timeout_seconds on that step, or add a step that saves.",
        );
      }
      if (action.outcome?.kind === "unsent" && !hasLeftPage(traffic))
        throw new Stop(
          "failed",
          "no_effect",
          `${step} was pressed, and the page sent nothing and stored nothing.`,
          "If the page needs a further press to save, add it as a step.",
        );
    }
  }

  async #judge(last: Reviewed, patient: boolean): Promise<Outcome> {
    const { page } = last.context;
    page.progress.renew();
    for (;;) {
      const evidence = await gather(last, this.#refusals);
      last.offersUndo ||= evidence.buttons.some((label) => LABELS.UNDOES.covers(label));
      last.outcome = judgeOutcome(evidence);
      if (last.outcome.kind !== "still_working" || !patient || page.progress.expired) return last.outcome;
      await page.waitOn();
    }
  }

  async #awaitDeferred(page: ObservedPage, next?: PlannedAction): Promise<void> {
    for (let waited = false; this.#actions.at(-1)?.effect.timers.length; waited = true) {
      if (!waited && next && debtsAmong(this.#actions.at(-1)?.effect.timers ?? [], this.#actions, next).due.length > 0)
        await page.settle("response");
      const { due, overdue } = debtsAmong(this.#actions.at(-1)?.effect.timers ?? [], this.#actions, next);
      for (const debtor of overdue) Object.assign(debtor, { isOverdue: true });
      if (due.length === 0) return;
      page.progress.renew();
      await page.waitOn();
    }
  }

  async #lookForQuestion(page: ObservedPage, seen?: PageSnapshot): Promise<void> {
    const last = this.#actions.at(-1);
    if (!last || last.isClosed || this.openQuestion || last.record.action.gesture === "browse") return;
    const traffic = trafficOf(last);
    const isAnswered =
      traffic.exchanges.some(({ answer }) => answer.kind === "affirmed") ||
      [...last.reports.values()].includes("success");
    if (!(last.effect.drew || last.effect.navigated) || (hasCommitted(traffic) && isAnswered)) return;
    const question = openQuestionOn(
      seen ?? (await page.snapshot()),
      pageBefore(last),
      saysItWrites(last.record) || hasCommitted(traffic),
    );
    if (question) this.#noteQuestion(last, question);
  }

  #noteQuestion(last: Reviewed, question: Confirmation): void {
    last.outcome = { kind: "question_open", question };
    if (!expectsQuestion(last.context, question.text)) this.openQuestion ??= question;
  }

  /** A press that hands a form over takes with it what was edited or staged before. */
  #noteSaved(last: Reviewed): void {
    const traffic = trafficOf(last);
    if (isEdit(last.record) || !submits(traffic)) return;
    this.refusalStands = false;
    if (!hasLeftPage(traffic)) return;
    const { label, submits: isSubmit } = controlOf(last.record) ?? {};
    const isForm =
      isSubmit !== undefined || LABELS.GOES_ON.has(label) || LABELS.COMMITS.has(label) || LABELS.SIGNS_IN.has(label);
    for (const earlier of this.#actions.slice(0, -1))
      earlier.isSaved ||= isEdit(earlier.record)
        ? isForm
        : earlier.outcome?.kind === "unsent" && !earlier.offersUndo && controlOf(earlier.record)?.label !== label;
  }

  /** A write that was put off may be refused when other actions have been made since. */
  #checkEarlierCommits(): void {
    for (const action of this.#actions.slice(0, -1)) {
      const refused = trafficOf(action).exchanges.find(
        (one) => one.kind === "commit" && one.answer.kind === "refused" && !this.#reported.has(one),
      );
      if (!refused) continue;
      this.#reported.add(refused);
      throw new Stop(
        "failed",
        "commit_refused",
        `"${action.context.page.shown}" did not go through. ${refused.what} was refused. ${refused.answer.text}`,
      );
    }
  }
}

const isLoose = ({ isSaved, isOverdue, outcome }: Reviewed): boolean =>
  !isSaved && (isOverdue === true || outcome?.kind === "unsent");

function unseen({ context }: Reviewed, why: string, hint = "Look at the site before running this again."): Stop {
  return new Stop(
    "outcome_unknown",
    "outcome_unknown",
    `"${context.page.shown}" was sent, and its result could not be told. ${why}`,
    hint,
  );
}
