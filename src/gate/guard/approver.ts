import pLimit from "p-limit";
import type { WireRequest } from "../../page/index.js";
import type { Answer } from "../../store/index.js";
import { Stop } from "../../task/index.js";
import type { Risk } from "../press/planned-action.js";
import { type ActionLog, type ActionRecord, targetOf } from "./action-log.js";
import type { Commits } from "./commits.js";
import { offerToken, type Standing } from "./offer.js";
import { differences, linesOf, pendingFor } from "./pending.js";
import type { GuardedStep, GuardPorts } from "./ports.js";
import { amountsBeside, basisOf, pictureOf, stillShows } from "./showing.js";

interface Question {
  record: ActionRecord;
  risk: Risk;
  /** The request that is held. Without one, the press is yet to be made, or a native dialog is open. */
  request?: WireRequest;
  /** What that dialog asks. */
  confirm?: string;
  /** The page is blocked, and cannot be looked at. */
  blind?: boolean;
  /** It may be answered with "harmless". */
  mayMark?: boolean;
  /** The page sends it on every visit, so it need not go at most once. */
  isRoutine?: boolean;
}

/** After this many void tokens in a step, the page is taken to be one whose text never rests. */
const CLOSE_LOOKS = 2;
const FOLLOWS_HAND =
  "A person has already sent something by hand in this task, so check that this is not the same again";

/** Gets an action approved: by the launcher's standing word, or by a person who is shown what it is. */
export class Approver {
  /** The fields that a secret was typed into. */
  readonly secretFields = new Set<string>();
  readonly #ports: GuardPorts;
  readonly #actions: ActionLog;
  readonly #commits: Commits;
  /** How many of a step's approvals have become void, and what the last one showed if none has followed it. */
  readonly #voids = new WeakMap<GuardedStep, { count: number; lines?: string[] }>();
  /** One question at a time, since the first answer may cover the rest. */
  readonly oneAtATime = pLimit(1);

  constructor(ports: GuardPorts, actions: ActionLog, commits: Commits) {
    this.#commits = commits;
    this.#actions = actions;
    this.#ports = ports;
  }

  /** Whether a question during this step could end in a yes. */
  canAsk(step: GuardedStep): boolean {
    const { dryRun, unattended } = this.#ports.options;
    return !dryRun && (!unattended || this.hasStandingApproval(step));
  }

  /** Resolves only on approval, or with nothing when the control to be pressed is no longer what was chosen. */
  async ask(question: Question): Promise<Answer | undefined> {
    const ports = this.#ports;
    const { step } = question.record;
    const written = step.byUser ? step.text : undefined;
    const standing = this.#standingFor(step);
    this.#checkMayAsk(question, standing !== undefined);
    if (!question.isRoutine) await ports.page.checkCanCommit();
    const answer = await ports.lifetime.whileAskingPerson(() => this.#offerUntilAnswered(question, written, standing));
    if (!standing) await ports.report.resume();
    if (answer?.remaining && written) ports.options.onRemaining?.(written);
    step.progress.renew();
    return answer;
  }

  async #offerUntilAnswered(
    question: Question,
    written: string | undefined,
    standing: Standing | undefined,
  ): Promise<Answer | undefined> {
    const ports = this.#ports;
    const { record, risk, request, confirm, blind } = question;
    const canMarkHarmless = question.mayMark === true && risk.effect !== "pays";
    const { action: press, step, place } = record;
    for (;;) {
      const page = standing || blind ? undefined : await ports.page.read();
      if (page && !request && !stillShows(page, press)) return undefined;
      const { count: voids = 0, lines: earlier } = this.#voids.get(step) ?? {};
      const closely = !request && voids < CLOSE_LOOKS;
      const basis = page && (await basisOf(ports.page, page, press, closely, !request));
      const changed = async (): Promise<boolean> => {
        const now = page && (await ports.page.read());
        if (!now) return false;
        return (
          (!request && !stillShows(now, press)) || (await basisOf(ports.page, now, press, closely, !request)) !== basis
        );
      };
      const screenshot = page && (await pictureOf(ports, page, { outline: press.control?.id }, this.secretFields));
      const pending = await pendingFor(ports, {
        press,
        page,
        request,
        confirm,
        earlier: this.#actions.planned,
        senders: this.#commits.senders,
        reason: step.byHand || !this.#followsHand() ? risk.reason : `${risk.reason}. ${FOLLOWS_HAND}`,
        canMarkHarmless,
      });
      const lines = linesOf(pending, ports.redactor.deep(page ? amountsBeside(page, press) : []));
      if (earlier) pending.replaces = differences(earlier, lines);
      const answer = await offerToken(ports, { pending, step: place, screenshot, written, standing, changed });
      this.#voids.set(step, answer ? { count: voids } : { count: voids + 1, lines });
      if (answer) return answer;
      ports.report.note("The page changed while the approval waited, so it is asked for again");
    }
  }

  #checkMayAsk({ record, risk, request }: Question, standing: boolean): void {
    const { task, options } = this.#ports;
    const target = `"${targetOf(record.action, request)}"`;
    if (options.dryRun)
      throw new Stop("checkpoint", "dry_run", `Dry run: stopped in front of ${target}. ${risk.reason}.`);
    if (risk.effect === "pays" && task.payment === "checkpoint") {
      const message = `Stopped in front of the payment at ${target}. To go on, set payment: approve.`;
      throw new Stop("checkpoint", "payment_checkpoint", message);
    }
    if (options.unattended && !standing) {
      throw new Stop(
        "cancelled",
        "needs_approval",
        `${target} needs approval, and the run is unattended. ${risk.reason}.`,
      );
    }
  }

  hasStandingApproval(step: GuardedStep): boolean {
    return this.#standingFor(step) !== undefined;
  }

  /** A person has sent something by hand, which no standing approval can have reckoned with. */
  #followsHand(): boolean {
    return this.#commits.made.some(({ record }) => record.step.byHand);
  }

  /** A standing approval covers only what the user wrote. */
  #standingFor({ byUser, text, shown }: GuardedStep): Standing | undefined {
    const { approve = [], approveAll, remaining = [] } = this.#ports.options;
    const texts = [text, shown].map((one) => one.trim().toLowerCase());
    const isAmong = (steps: string[]): boolean => steps.some((one) => texts.includes(one.trim().toLowerCase()));
    if (!byUser || this.#followsHand()) return undefined;
    if (approveAll === true || isAmong(approve)) return "launcher";
    return isAmong(remaining) ? "remaining rows" : undefined;
  }
}
