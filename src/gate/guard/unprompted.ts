import type { Delivery, HeldRequest, Origin } from "../../browser/index.js";
import type { Fetched } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { isChatter, requestIdentity } from "../request/content.js";
import type { Write } from "../request/judge.js";
import type { ActionRecord } from "./action-log.js";
import type { Sent } from "./commits.js";
import { answerTo } from "./delivery.js";
import { describeRequest } from "./exchanges.js";
import type { GuardParts } from "./parts.js";
import type { GuardPorts } from "./ports.js";

/** A write that no step caused, with what is known of it. */
export interface Uncaused {
  held: HeldRequest;
  write: Write;
  origin: Origin;
  isThirdParty: boolean;
}

/** What a page sends by itself. What it waits on is asked about once, and the rest is withheld. */
export class Unprompted {
  readonly #ports: GuardPorts;
  readonly #parts: GuardParts;
  /** Those that were withheld and may be a page's data, each with whether it goes to a third party. */
  readonly #withheld = new Map<string, boolean>();
  readonly #logged = new Set<string>();
  /** The identities of those that were approved, and the shapes of those whose result is unknown. */
  readonly #approved = new Set<string>();
  readonly #inDoubt = new Set<string>();
  #isOver = false;

  constructor(ports: GuardPorts, parts: GuardParts) {
    this.#ports = ports;
    this.#parts = parts;
  }

  /** Settles it at once, or gives the question that will. */
  async take(uncaused: Uncaused): Promise<(() => Promise<void>) | undefined> {
    const { held, write, origin, isThirdParty } = uncaused;
    const { request } = held;
    const { marks, actions, approver } = this.#parts;
    const shape = marks.shapeOf(request);
    const opener = origin.kind === "load" ? actions.before(origin) : undefined;
    const marked = [shape, ...(opener ? [marks.shapeOf(request, opener.action)] : [])].find((one) => marks.has(one));
    if (marked && write.effect !== "pays" && !this.#inDoubt.has(shape)) {
      void held.pass();
      return void (await marks.noteUse(marked));
    }
    const last = actions.last;
    const isNoise = request.channel === "beacon" || isChatter(request);
    const refuse = (): undefined => {
      if (!(isThirdParty && isNoise)) this.#withheld.set(describeRequest(request), isThirdParty);
      return void this.withhold(held, shape);
    };
    if (!last || isThirdParty || this.#isOver || this.#inDoubt.has(shape)) return refuse();
    // A step may open a page for the very sake of what that sends, as with a link in a confirmation mail.
    const mayBeDeed = opener && !opener.step.opensSite && !opener.hasWritten && !isNoise;
    const record = recordFor(last, describeRequest(request), this.#ports.report.step);
    if (!mayBeDeed && !(approver.canAsk(record.step) && (await held.isAwaited()))) return refuse();
    if (mayBeDeed && approver.hasStandingApproval(opener.step)) record.step = opener.step;
    const isRoutine =
      write.effect === "changes" && !write.namesVerb && !(mayBeDeed && opener.action.gesture === "browse");
    return () => this.#ask(uncaused, record, shape, isRoutine);
  }

  /** Keeps a request back, and says so. `shape` is that of the mark that would let it through. */
  withhold(held: HeldRequest, shape: string): void {
    const { report, task } = this.#ports;
    withhold(this.#ports, held);
    if (this.#logged.has(shape)) return;
    this.#logged.add(shape);
    const text = `Withheld ${describeRequest(held.request)}, which no step asked for. To let it through, run: surefoot harmless ${task.id}`;
    report.log({ kind: "note", text, dropped: shape });
  }

  /** No step will look at the page again, so nothing more is worth a question. */
  close(): void {
    this.#isOver = true;
  }

  /** The ending of a run that would read a page which lacks something. A third party's counts only for one that `isBare`. */
  lackOf(missed: Fetched[], isBare: boolean): Stop | undefined {
    const what = missed
      .map(describeRequest)
      .find((one) => this.#withheld.has(one) && (isBare || !this.#withheld.get(one)));
    if (!what) return undefined;
    const { options, task } = this.#ports;
    const hint = `If that request only reads, run: surefoot harmless ${task.id}`;
    const message = `The page is waiting on ${what}, which may change data and was withheld, so what it shows cannot be trusted.`;
    if (options.dryRun) return new Stop("checkpoint", "dry_run", `Dry run: ${message}`);
    return options.unattended && !options.approveAll && !this.#withheld.get(what)
      ? new Stop("cancelled", "needs_approval", `${message} The run is unattended.`, hint)
      : new Stop("failed", "incomplete", message, hint);
  }

  async #ask(
    { held, write, origin }: Uncaused,
    record: ActionRecord,
    shape: string,
    isRoutine: boolean,
  ): Promise<void> {
    const { marks, approver, commits } = this.#parts;
    const { request } = held;
    const identity = requestIdentity(request);
    const visible = await held.park();
    await approver.oneAtATime(async () => {
      // A timer has made the same request at each tick of the wait.
      if (this.#approved.has(identity) && origin.kind === "background") return void held.drop();
      // Only a person can say that what may be a deed is to be done again.
      const isAgain = this.#approved.has(identity) && !isRoutine;
      if ((isAgain && approver.hasStandingApproval(record.step)) || this.#inDoubt.has(shape) || this.#isOver) {
        this.#withheld.set(describeRequest(request), false);
        return this.withhold(held, shape);
      }
      if (marks.has(shape) && write.effect !== "pays") return void held.pass();
      const risk = {
        ...write,
        reason: `${write.reason}. No step asked for it, and the page is waiting for the answer`,
      };
      const answer = await approver.ask({ record, risk, request, blind: !visible, mayMark: true, isRoutine });
      this.#approved.add(identity);
      if (answer?.harmless) return marks.mark(shape).then(() => held.pass());
      const what = describeRequest(request);
      const sent = await commits.open({ kind: "request", record, what, identity, marked: isRoutine });
      if (isRoutine) marks.allowInThisRun(shape);
      // It may be a long poll, and making a new connection for it would cut off the rest of a page that is loading.
      if (isRoutine) this.#note(sent, held, shape, held.watch()).catch(() => {});
      else
        await this.#note(
          sent,
          held,
          shape,
          commits.oneAtATime(() => held.release()),
        );
    });
  }

  async #note(sent: Sent, { request }: HeldRequest, shape: string, sending: Promise<Delivery>): Promise<void> {
    const { commits } = this.#parts;
    const delivery = await sending;
    if (delivery.kind === "unsent") {
      await commits.advance(sent, "unsent");
      if (delivery.error) throw delivery.error;
      return;
    }
    if (delivery.kind === "sent") delivery.stop();
    else if (!(delivery.kind === "lost" && delivery.reason === "Aborted"))
      sent.answer = await answerTo(request, delivery);
    // It was approved as something that may write, so after an unknown result it is not sent again.
    if (sent.answer?.kind === "unknown") this.#inDoubt.add(shape);
    else await commits.advance(sent, "answered");
  }
}

export function withhold({ report }: Pick<GuardPorts, "report">, held: HeldRequest): void {
  void held.drop();
  report.withhold(held.request);
}

/** It stands for a step of its own, so that the standing approval of another step does not cover it. */
function recordFor({ step, action }: ActionRecord, what: string, place: ActionRecord["place"]): ActionRecord {
  const text = `let the page send ${what}`;
  const { byUser, progress } = step;
  return {
    step: { text, shown: text, byUser, progress, opensSite: false, history: [] },
    place,
    action: { gesture: "browse", page: action.page },
    at: Date.now(),
    flagged: false,
    followsOn: false,
  };
}
