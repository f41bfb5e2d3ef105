import { mintToken, type Risk, shownRequest } from "../../gate/index.js";
import type { PageSnapshot, WireRequest } from "../../page/index.js";
import type { Answer } from "../../store/index.js";
import { describeStep, type Pending } from "../../task/index.js";
import { clip } from "../../util/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";
import type { Turn } from "../turn/turn.js";
import { type Deed, targetOf } from "./deed.js";
import { basisOf, fieldsOf, pictureOf, readPage, stillShows } from "./showing.js";
import { offerToken } from "./token.js";

export interface Question {
  deed: Deed;
  risk: Risk;
  /** The request that is held. Without one, the press is yet to be made, or a native dialog is open. */
  request?: WireRequest;
  /** The page is blocked, and cannot be looked at. */
  blind?: boolean;
}

const MOST_FIELDS = 40;
const LONGEST_BODY = 2000;
/** After this many void tokens in a step, the page is taken to be one whose text never rests. */
const CLOSE_LOOKS = 2;

/** The step as the user wrote it. Undefined for a model's. */
function writtenStep({ setting, step }: Turn): string | undefined {
  return setting.author === "user" ? describeStep(step) : undefined;
}

/** Gets a deed approved: by the launcher's standing word, or by a person who is shown what it is. */
export class Approver {
  /** The fields that a secret was typed into. */
  readonly secretFields = new Set<string>();
  readonly #run: Run;
  readonly #voids = new WeakMap<Turn, number>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(run: Run) {
    this.#run = run;
  }

  /** One question at a time, since the first answer may cover the rest. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  covers({ grant }: Deed, risk: Risk): boolean {
    return grant !== undefined && (grant.payment || !risk.payment || this.#run.task.payment === "approve");
  }

  needsPerson(deed: Deed, risk: Risk): boolean {
    return !this.covers(deed, risk) && !this.#hasStandingApproval(writtenStep(deed.turn));
  }

  /** Resolves only on approval, or with nothing when the control to be pressed is no longer what was chosen. */
  async ask(question: Question): Promise<Answer | undefined> {
    const run = this.#run;
    const { turn } = question.deed;
    const written = writtenStep(turn);
    const standing = this.#hasStandingApproval(written);
    this.#checkMayAsk(question, standing);
    const answer = await run.whileAskingPerson(() => this.#offerUntilAnswered(question, written, standing));
    if (!standing) await run.report.resume();
    if (answer?.remaining && written) run.options.onRemaining?.(written);
    turn.progress.renew();
    return answer;
  }

  async #offerUntilAnswered(
    question: Question,
    written: string | undefined,
    standing: boolean,
  ): Promise<Answer | undefined> {
    const run = this.#run;
    const { deed, request, blind } = question;
    const { press, turn, step } = deed;
    for (;;) {
      const page = standing || blind ? undefined : await readPage(run);
      if (page && !request && !stillShows(page, press)) return undefined;
      const voids = this.#voids.get(turn) ?? 0;
      const closely = !request && voids < CLOSE_LOOKS;
      const basis = page && (await basisOf(run, page, press, closely));
      const changed = async (): Promise<boolean> => {
        const now = page && (await readPage(run));
        if (!now) return false;
        return (!request && !stillShows(now, press)) || (await basisOf(run, now, press, closely)) !== basis;
      };
      const screenshot = page && (await pictureOf(run, page, press.control, this.secretFields));
      const pending = this.#pendingFor(question, page ?? press.page);
      const answer = await offerToken(run, { pending, step, screenshot, written, standing, changed });
      if (answer) return answer;
      this.#voids.set(turn, voids + 1);
      run.report.note("The page changed while the approval waited, so it is void");
    }
  }

  #pendingFor({ deed: { press, flagged }, risk, request }: Question, page: PageSnapshot): Pending {
    const run = this.#run;
    const { redactor } = run.values;
    // Pages often clear a form as they send it.
    const sentFrom = request ? fieldsOf(press.page, press.control) : {};
    const fields = Object.entries({ ...sentFrom, ...fieldsOf(page, press.control) });
    const shown = request && shownRequest(request, press.page);
    return redactor.deep({
      token: mintToken(),
      expires_at: new Date(Date.now() + run.parts.settings.approval_ttl_seconds * 1000).toISOString(),
      reason: risk.reason,
      action: press.gesture,
      target: targetOf(press, request),
      url: page.url,
      fields: Object.fromEntries(fields.slice(0, MOST_FIELDS)),
      request: shown && { ...shown, body: shown.body && clip(redactor.text(shown.body), LONGEST_BODY) },
      can_mark_harmless: request !== undefined && !flagged && !risk.payment,
    });
  }

  #checkMayAsk({ deed, risk, request }: Question, standing: boolean): void {
    const { task, options } = this.#run;
    const target = `"${targetOf(deed.press, request)}"`;
    if (options.dryRun)
      throw new Stop("checkpoint", "dry_run", `Dry run: stopped in front of ${target}. ${risk.reason}.`);
    if (risk.payment && task.payment === "checkpoint") {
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

  /** The launcher's standing approval covers only what the user wrote. */
  #hasStandingApproval(written: string | undefined): boolean {
    const { options, values } = this.#run;
    if (written === undefined) return false;
    const texts = [written, values.show(written)].map((text) => text.trim().toLowerCase());
    return (
      options.approveAll === true || Boolean(options.approve?.some((text) => texts.includes(text.trim().toLowerCase())))
    );
  }
}
