import { clip } from "../../util/index.js";
import { judgeConfirm, judgePress } from "../press/judge.js";
import type { PlannedAction, Risk } from "../press/planned-action.js";
import { type ActionRecord, mayRepeat, targetOf } from "./action-log.js";
import { repeatRefused } from "./commits.js";
import { mayOnlyAsk, mistakeIn, onlyConfirms, questionAnsweredBy } from "./confirmation.js";
import { coversQuestion, grantFor } from "./grant.js";
import type { GuardParts } from "./parts.js";
import type { GuardedStep, GuardPorts } from "./ports.js";
import { fieldsOf } from "./showing.js";

/** Lets an action, or the answer to a native confirm, go ahead once it has whatever approval it needs beforehand. */
export class Admission {
  readonly #ports: GuardPorts;
  readonly #parts: GuardParts;

  constructor(ports: GuardPorts, parts: GuardParts) {
    this.#ports = ports;
    this.#parts = parts;
  }

  /** Whether to answer the browser's own confirm dialog with OK. */
  onConfirm(text: string): Promise<boolean> {
    const record = this.#parts.actions.last;
    const risk = judgeConfirm(text);
    const accept = async (): Promise<boolean> => {
      if (!record) return false;
      const mistake = mistakeIn(text, record.action);
      // Answered with Cancel, the press is known to have done nothing.
      if (mistake) throw await this.#parts.commits.settlePresses("unsent").then(() => mistake);
      const identity = `${text} ${identityOf(record.action)}`;
      this.#refuseRepeat(record, identity);
      // Once the press has done its deed, a question is about another.
      const isOwed = this.#parts.commits.requestsOf(record).every(({ method }) => method === "GET");
      if (!isOwed || !coversQuestion(record.grant, risk))
        await this.#parts.approver.ask({ record, risk, confirm: text, blind: true });
      Object.assign(record, { flagged: true, declared: true, hasWritten: false, grant: grantFor(risk, record.grant) });
      await this.#parts.commits.open({ kind: "press", record, identity, what: `The answer OK to "${clip(text)}"` });
      return true;
    };
    return this.#parts.approver.oneAtATime(accept).catch((error) => {
      this.#ports.lifetime.stop(error);
      return false;
    });
  }

  /** Undefined when the page changed while the approval waited. */
  async admit(step: GuardedStep, action: PlannedAction, given: Risk | undefined): Promise<ActionRecord | undefined> {
    const { control, value } = action;
    const last = this.#parts.actions.last;
    if (control && value && this.#ports.redactor.finds(value)) this.#parts.approver.secretFields.add(control.id);
    // Asking early only spares a person's wait, and the wire can show the request itself.
    const waits = this.#parts.approver.canAsk(step) && !this.#parts.approver.hasStandingApproval(step);
    const remakes = last?.stale?.isRemade && last.action === action ? last : undefined;
    const risk = given?.isFromMemory && (!waits || remakes) ? undefined : given;
    const opener = this.#confirmed(step, action, risk);
    const record: ActionRecord = {
      step,
      place: this.#ports.report.step,
      action,
      at: 0,
      flagged: (risk !== undefined && !risk.isFromMemory) || opener?.flagged === true,
      declared: opener?.declared || (risk !== undefined && judgePress(action) !== undefined),
      followsOn: remakes?.followsOn ?? (step.history.length > 0 && !opener),
      grant: opener && grantFor(risk, opener.grant),
      remakes,
      isUnderWay: true,
    };
    if (risk && !(await this.#approvePress(record, risk))) return undefined;
    this.#parts.actions.add(Object.assign(record, { at: Date.now() }));
    return record;
  }

  /** The approved press whose "Are you sure?" this action answers, if that has done nothing else. */
  #confirmed(step: GuardedStep, action: PlannedAction, risk: Risk | undefined): ActionRecord | undefined {
    const { opener, question = "" } = questionAnsweredBy(action, this.#parts.actions.all) ?? {};
    if (!opener) return undefined;
    const isOwed = this.#parts.commits.requestsOf(opener).every((sent) => mayOnlyAsk(sent, action));
    // Once the deed is done a question is about another, which a later step may mean, and which is asked about.
    const mistake = (isOwed || opener.step === step) && action.page.dialog && mistakeIn(question, opener.action);
    if (mistake) throw mistake;
    if (!opener.grant || (opener.step !== step && !step.byUser)) return undefined;
    if (!onlyConfirms(action, opener, step)) return undefined;
    return isOwed && (!risk || coversQuestion(opener.grant, risk)) ? opener : undefined;
  }

  async #approvePress(record: ActionRecord, risk: Risk): Promise<boolean> {
    const identity = identityOf(record.action);
    this.#refuseRepeat(record, identity);
    if (!record.grant) {
      const mayMark = risk.isFromMemory && risk.effect === "changes";
      const answer = await this.#parts.approver.oneAtATime(() => this.#parts.approver.ask({ record, risk, mayMark }));
      if (!answer) return false;
      record.isCalledHarmless = answer.harmless;
      if (answer.harmless) return true;
      record.grant = { press: risk.effect, isFromMemory: risk.isFromMemory, writes: [] };
    }
    // A remembered write is one that the wire holds and journals.
    if (risk.isFromMemory) return true;
    await this.#parts.commits.open({
      kind: "press",
      record,
      identity,
      what: `The press on "${targetOf(record.action)}"`,
    });
    // What it sends may be a plain GET, which is never held.
    const failure = await this.#ports.page.closeIdleConnections();
    if (failure) throw await this.#parts.commits.settlePresses("unsent").then(() => failure);
    return true;
  }

  #refuseRepeat(record: ActionRecord, identity: string): void {
    const earlier = this.#parts.commits.made.findLast((sent) => sent.identity === identity);
    if (earlier && !mayRepeat(record, earlier.record)) throw repeatRefused(`Pressing "${targetOf(record.action)}"`);
  }
}

function identityOf({ control, key, page }: PlannedAction): string {
  return JSON.stringify([page.url, key, control?.label, control?.context, fieldsOf(page, control)]);
}
