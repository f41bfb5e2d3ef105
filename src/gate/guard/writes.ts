import { setTimeout as sleep } from "node:timers/promises";
import type { Delivery, HeldRequest } from "../../browser/index.js";
import { LABELS } from "../../language/index.js";
import type { WireReply } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { intentOf } from "../press/intent.js";
import { frameOf } from "../reply/frames.js";
import { blamesToken, isWhole, refusesToken } from "../reply/judge.js";
import { contentOf, requestIdentity } from "../request/content.js";
import { sameOperation } from "../request/operation.js";
import type { Caused } from "./caused.js";
import { repeatRefused, type Sent } from "./commits.js";
import { answerTo } from "./delivery.js";
import { describeRequest } from "./exchanges.js";
import { type Covered, coversWrite } from "./grant.js";
import type { GuardParts } from "./parts.js";
import type { GuardPorts } from "./ports.js";
import { hasNewToken, mayRemake } from "./remake.js";
import { earlierOf, relationTo, SENDS_ON } from "./repeats.js";
import { withhold } from "./unprompted.js";

type Send = () => Promise<void>;

/** A log that is sent just ahead of the deed waits this long for it, so that the one question is about the deed. */
const ASIDE_MS = 200;
const ACCEPTED = { kind: "accepted" } as const;

/** Takes each write of an action through its approval and the journal, and lets it out at most once. */
export class Writes {
  /** How many have been let out since this was last reset. */
  releases = 0;
  readonly #undecided = new Set<Promise<unknown>>();
  readonly #ports: GuardPorts;
  readonly #parts: GuardParts;
  /** Those whose answer tells whether a further one to the same operation is a retry. */
  readonly #answers = new Map<Sent, Promise<unknown>>();

  constructor(ports: GuardPorts, parts: GuardParts) {
    this.#ports = ports;
    this.#parts = parts;
  }

  get isDeciding(): boolean {
    return this.#undecided.size > 0;
  }

  /** Resolves once those that are now waiting have been approved, and rejects if one is not. */
  decided(): Promise<unknown> {
    return Promise.all(this.#undecided);
  }

  async take(write: Caused): Promise<void> {
    const { held, record } = write;
    const { approver } = this.#parts;
    const marked = this.#markOf(write);
    if (marked) return this.#passMarked(write, marked);
    const approve = async (): Promise<Send | undefined> => {
      if (write.isAside && write.operation.method !== "GET" && !record.grant) await sleep(ASIDE_MS);
      // A navigation that waits for no person need not be stopped and made again.
      const needsPerson = !this.#isCovered(write) && !approver.hasStandingApproval(record.step);
      const visible = held.opensPage && !needsPerson ? false : await held.park();
      return approver.oneAtATime(() => this.#decide(write, visible));
    };
    const deciding = approve();
    this.#undecided.add(deciding);
    const send = await deciding.finally(() => this.#undecided.delete(deciding));
    await send?.();
  }

  #markOf({ shapes }: Caused): string | undefined {
    return shapes.find((shape) => this.#parts.marks.has(shape));
  }

  #isCovered(write: Caused): boolean {
    const { grant, action, remakes } = write.record;
    if (remakes && !grant) return remakes.stale?.content === contentOf(requestIdentity(write.held.request));
    const { commits, sites } = this.#parts;
    // The browser is sending what was approved on to where the site has moved it.
    const isHop =
      SENDS_ON.includes(commits.requestsOf(write.record).at(-1)?.status ?? 0) && sites.mayOpen(write.held.request.url);
    if (isHop && grant?.writes.at(-1)?.effect === write.effect) return true;
    const saysChange = intentOf(action) === "change" || LABELS.FINISHES.starts(action.control?.label);
    const control = { saysChange, isInRow: action.control?.row !== undefined };
    return coversWrite(grant, write, control);
  }

  /** Gives the way to send a write, or nothing for one that is withheld. Throws when it is refused. */
  async #decide(write: Caused, visible: boolean): Promise<Send | undefined> {
    const { held, record, origin, operation, effect, reason, shapes } = write;
    const { request } = held;
    const { approver, commits, marks, actions } = this.#parts;
    const [what, identity] = [describeRequest(request), requestIdentity(request)];
    if (await this.#isRepeat(write, identity)) {
      this.#ports.report.note(`Withheld a repeat of ${what}`);
      return void withhold(this.#ports, held);
    }
    const marked = this.#markOf(write);
    if (marked) return () => this.#passMarked(write, marked);
    const [shape] = shapes;
    let isHarmless = record.isCalledHarmless && effect === "changes";
    if (!isHarmless && !this.#isCovered(write)) {
      const why = record.grant ? `${reason}. It goes further than what was approved` : reason;
      const question = { record, risk: { effect, reason: why }, request, blind: !visible, mayMark: Boolean(shape) };
      isHarmless = (await approver.ask(question))?.harmless;
    }
    record.isCalledHarmless = false;
    if (isHarmless && shape) {
      // Calling one request harmless approves no other, so the action gets no grant.
      await marks.mark(shape);
      return () => this.#passMarked(write, shape);
    }
    record.grant = { ...record.grant, writes: [...(record.grant?.writes ?? []), coveredOf(write)] };
    if (!write.isAside || operation.method === "GET") record.committed ??= effect;
    const { opensPage } = held;
    if (opensPage && commits.requestsOf(record).length === 0 && (await hasNewToken(this.#ports.page, write, request))) {
      record.stale = { content: contentOf(identity) };
      this.releases += 1;
      return () => held.drop();
    }
    const about = {
      record,
      what,
      identity,
      effect,
      operation,
      opensPage,
      method: request.method,
      madeAt: origin.at,
    };
    const sent = await commits.open({ kind: "request", ...about });
    actions.spendInputs(request);
    const delivered = this.#deliver(sent, write, visible);
    const { isCall, expectsReply } = frameOf(request.channel === "socket" ? (request.body ?? "") : "");
    if (request.channel !== "socket" || isCall || expectsReply)
      this.#answers.set(
        sent,
        delivered.catch(() => {}),
      );
    return () => delivered;
  }

  async #isRepeat({ held, record, origin, operation }: Caused, identity: string): Promise<boolean> {
    const { commits, exchanges } = this.#parts;
    for (const [sent, answered] of this.#answers)
      if (sent.operation && sameOperation(sent.operation, operation))
        await answered.then(() => this.#answers.delete(sent));
    this.#ports.lifetime.signal.throwIfAborted();
    if (commits.inDoubt || record.stale?.isRemade) return true;
    const earlier = earlierOf(commits.made, {
      record,
      what: describeRequest(held.request),
      identity,
      operation,
      origin,
    });
    // The parts of an upload cannot be told apart, so one is taken for a repeat only after a failure.
    const isUpload = held.request.channel !== "socket" && held.request.body?.includes("\u0000");
    if (!earlier || (isUpload && !earlier.answer?.text && !origin.isRetry)) return false;
    const relation = relationTo(earlier, record, origin);
    if (relation === "replay") throw repeatRefused(describeRequest(held.request));
    if (relation === "retry") {
      earlier.refused = true;
      exchanges.retract(earlier.answer);
    }
    return relation === "repeat";
  }

  /** A mark spares the question, and the write is journalled all the same, so that a batch does not send it again. */
  async #passMarked({ held, record }: Caused, shape: string): Promise<void> {
    const { commits, exchanges, marks } = this.#parts;
    const { request } = held;
    const what = describeRequest(request);
    const sent = await commits.open({ kind: "request", record, what, identity: what, marked: true });
    const delivery = await held.watch();
    this.releases += 1;
    // A key's message is seldom answered, and listening for each would slow every field.
    const isKey = delivery.kind === "sent" && record.action.gesture === "type";
    if (isKey) delivery.stop();
    const answer = delivery.kind === "unsent" ? undefined : isKey ? ACCEPTED : await answerTo(request, delivery);
    if (answer) exchanges.add(record, request, "write", answer);
    await commits.advance(sent, answer ? "answered" : "unsent");
    await marks.noteUse(shape);
  }

  async #deliver(sent: Sent, write: Caused, visible: boolean): Promise<void> {
    const { commits, exchanges } = this.#parts;
    const { held, record } = write;
    const { request } = held;
    let isRemakable = false;
    // A page that heard of a refused token might sign out, and lose the form.
    const hides = (reply: WireReply): boolean => {
      sent.isTokenRefused = refusesToken(request, reply);
      return sent.isTokenRefused && isRemakable;
    };
    const delivery = await commits.oneAtATime(async (): Promise<Delivery> => {
      const isOnly = commits.requestsOf(record).every((one) => one === sent);
      isRemakable = isOnly && visible && (await mayRemake(this.#ports.page, write));
      return this.#ports.lifetime.signal.aborted || commits.inDoubt ? { kind: "unsent" } : held.release(hides);
    });
    this.releases += 1;
    if (delivery.kind === "unsent") return this.#noteUnsent(sent, held, delivery.error);
    // A tracker that fails beside the commit says nothing about the commit.
    const aside = write.isAside && request.method !== "GET" && commits.requestsOf(record)[0] !== sent;
    if (delivery.kind === "answered") sent.status = delivery.status;
    sent.answeredAt = delivery.kind === "answered" ? delivery.at : Date.now();
    if (!aside) sent.answer = exchanges.add(record, request, "commit", await answerTo(request, delivery));
    if (delivery.kind === "sent" && sent.answer) sent.isTokenRefused = blamesToken(sent.answer);
    if (sent.isTokenRefused && isRemakable) record.stale = { content: contentOf(sent.identity) };
    sent.isClear = delivery.kind === "answered" ? isWhole(delivery) : sent.answer?.kind === "affirmed";
    if (sent.answer?.kind !== "unknown") await commits.advance(sent, "answered");
  }

  async #noteUnsent(sent: Sent, held: HeldRequest, error: Error | undefined): Promise<void> {
    const { commits } = this.#parts;
    await commits.advance(sent, "unsent");
    withhold(this.#ports, held);
    if (error) throw error;
    if (commits.inDoubt) return;
    if (commits.requestsOf(sent.record).some(({ opensPage }) => opensPage))
      return this.#ports.report.note(`The page left before it could send ${sent.what}`);
    throw new Stop(
      "failed",
      "commit_lost",
      `The page gave up on ${sent.what} before it could leave, so it was not sent.`,
    );
  }
}

/** A grant lasts as long as its action is kept, and has no need of a request's body. */
function coveredOf({ effect, operation, ids, fieldNames, isAside, hasSubstance, carriesInput }: Covered): Covered {
  return { effect, operation, ids, fieldNames, isAside, hasSubstance, carriesInput };
}
