import { setTimeout as sleep } from "node:timers/promises";
import type { HeldRequest, Origin } from "../../browser/index.js";
import type { WireRequest } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { gravest } from "../press/planned-action.js";
import { isChatter, requestIdentity } from "../request/content.js";
import { isByProtocol } from "../request/harmless.js";
import { judgeRequest, type Pass, type Verdict } from "../request/judge.js";
import { operationOf, sameOperation } from "../request/operation.js";
import type { Circumstances } from "../request/reading.js";
import type { ActionRecord } from "./action-log.js";
import { type Caused, causedWrite, isTracker } from "./caused.js";
import type { Sent } from "./commits.js";
import { answerTo } from "./delivery.js";
import { describeRequest, type Exchange } from "./exchanges.js";
import type { GuardParts } from "./parts.js";
import type { GuardPorts } from "./ports.js";
import { Unprompted, withhold } from "./unprompted.js";
import { Writes } from "./writes.js";

/** The harmless requests whose answer counts. The others are the page's own business. */
const WATCHED: Partial<Record<Pass["why"], Exchange["kind"]>> = {
  sign_in: "sign_in",
  draft: "write",
  cart: "write",
  query: "read",
  look_up: "read",
  preview: "read",
};
const TYPING_MS = { pause: 150, longest: 5000 };

/** A connection depends on these, so they wait for nothing. */
const isHeartbeat = (verdict: Verdict): boolean =>
  verdict.kind === "pass" && ["control_frame", "keep_alive", "token"].includes(verdict.why);

/** Finds what is behind each request that the page tries to send, and hands it to whoever decides on that kind. */
export class Traffic {
  readonly unprompted: Unprompted;
  readonly #ports: GuardPorts;
  readonly #parts: GuardParts;
  readonly #writes: Writes;
  /** Writes whose cause is being found, and those that are being asked about or have yet to be answered. */
  readonly #tracing = new Set<Promise<unknown>>();
  readonly #open = new Set<Promise<unknown>>();
  /** The latest message of each socket. */
  readonly #sockets = new Map<string, Promise<void> | undefined>();
  #lastArrival = 0;
  readonly #blocked: { record: ActionRecord; what: string; shape: string }[] = [];

  constructor(ports: GuardPorts, parts: GuardParts) {
    this.#ports = ports;
    this.#parts = parts;
    this.#writes = new Writes(ports, parts);
    this.unprompted = new Unprompted(ports, parts);
  }

  /** How many writes have been let out since this was last asked. */
  takeReleases(): number {
    const count = this.#writes.releases;
    this.#writes.releases = 0;
    return count;
  }

  get busy(): boolean {
    return this.#tracing.size + this.#open.size > 0;
  }

  /** Resolves once no write is held or in flight. Background writes that keep coming cannot hold it up. */
  async seenThrough(): Promise<void> {
    await Promise.all(this.#tracing);
    while (this.#open.size > 0) await Promise.all([...this.#tracing, ...this.#open]);
  }

  take(held: HeldRequest): void {
    const { request, opensPage } = held;
    const { sites, actions } = this.#parts;
    const last = actions.last;
    const verdict = this.#judge(request, last);
    if (verdict.kind === "write") this.#lastArrival = Date.now();
    // Any other excuse has a control for its witness, so it must be the control that really set the request off.
    const isCertain = verdict.kind === "pass" && (opensPage || verdict.why === "read" || isByProtocol(verdict.why));
    if (this.#ports.lifetime.signal.aborted) void held.drop();
    else if (opensPage && !sites.mayOpen(request.url))
      this.#track(this.#open, held, sites.turnAway(held, last?.action));
    else if (held.settled && !isHeartbeat(verdict)) this.#track(this.#tracing, held, this.#inTurn(held));
    else if (isCertain) this.#let(held, verdict);
    else this.#track(this.#tracing, held, this.#trace(held));
  }

  noteBlocked(request: WireRequest, origin: Origin): void {
    const { actions, marks } = this.#parts;
    const record = origin.kind === "action" ? actions.before(origin) : undefined;
    if (!record || isChatter(request) || this.#judge(request, record).kind === "pass") return;
    const shape = marks.shapeOf(request, record.action);
    this.#ports.report.withhold(request);
    if (!marks.has(shape)) this.#blocked.push({ record, what: describeRequest(request), shape });
  }

  /** An action whose only write never left has not taken effect, however the page looks. */
  checkNoneBlocked(): void {
    const blocked = this.#blocked.splice(0).find(({ record }) => this.#parts.commits.requestsOf(record).length === 0);
    if (!blocked) return;
    const { report, task } = this.#ports;
    report.log({ kind: "note", text: `The browser blocked ${blocked.what}`, dropped: blocked.shape });
    throw new Stop(
      "failed",
      "commit_lost",
      `The browser refused to send ${blocked.what}, as it does when a site's CORS or content security policy forbids it.`,
      `If that request does not matter, run: surefoot harmless ${task.id}`,
    );
  }

  #track(among: Set<Promise<unknown>>, held: HeldRequest, work: Promise<void>): void {
    const tracked = work
      .catch((error) => {
        this.#ports.lifetime.stop(error);
        withhold(this.#ports, held);
      })
      .finally(() => among.delete(tracked));
    among.add(tracked);
  }

  /** An API that the page signs in to is the site's own, wherever it is. */
  #isThirdParty({ url, headers }: WireRequest): boolean {
    return !this.#parts.sites.isOwn(url) && !("authorization" in headers);
  }

  #judge(request: WireRequest, record: ActionRecord | undefined): Verdict {
    const around: Circumstances = {
      press: record?.action,
      isDeclared: record?.declared,
      carriesInput: this.#parts.actions.carriesInput(request),
      isThirdParty: this.#isThirdParty(request),
    };
    const verdict = judgeRequest(request, around);
    if (verdict.kind === "pass" || !record || !this.#followsUp(request, record)) return verdict;
    // Once a press has made its write, its words no longer count against the reads that follow.
    const later = judgeRequest(request, { ...around, followsWrite: true });
    return later.kind === "pass"
      ? { ...later, followsWrite: true }
      : { ...verdict, effect: gravest([verdict.effect, later.effect]) };
  }

  #followsUp(request: WireRequest, { hasWritten, grant }: ActionRecord): boolean {
    const operation = operationOf(request);
    return hasWritten === true && !grant?.writes.some((write) => sameOperation(write.operation, operation));
  }

  /** A socket keeps its messages in order, and a server may take the last one as the field's value. */
  async #inTurn(held: HeldRequest): Promise<void> {
    const before = this.#sockets.get(held.request.url);
    this.#sockets.set(held.request.url, held.settled);
    await before;
    this.#ports.lifetime.signal.throwIfAborted();
    await this.#trace(held);
  }

  /** A field may send at each key, and the question is about all that is typed. */
  async #typingPause(): Promise<void> {
    const limit = Date.now() + TYPING_MS.longest;
    while (Date.now() < Math.min(limit, this.#lastArrival + TYPING_MS.pause)) await sleep(TYPING_MS.pause / 3);
  }

  async #trace(held: HeldRequest): Promise<void> {
    const { request } = held;
    const { actions, commits, marks } = this.#parts;
    const origin = await held.origin();
    const isThirdParty = this.#isThirdParty(request);
    let record = actions.behind(request, origin, isThirdParty);
    let verdict = this.#judge(request, record);
    if (!record && !isThirdParty && request.method !== "GET") {
      // A flush that goes out again is no read, whatever it is called.
      const identity = requestIdentity(request);
      const flushed =
        origin.kind === "background" ? commits.made.findLast((sent) => sent.identity === identity) : undefined;
      if (flushed || verdict.kind === "write")
        record = actions.queuerOf(request, origin, marks.shapeOf(request)) ?? flushed?.record;
      if (record) verdict = this.#judge(request, record);
    }
    // The run is ending, and a retry may go by any name.
    if (commits.inDoubt && request.method !== "GET") return withhold(this.#ports, held);
    if (verdict.kind === "pass") return this.#let(held, verdict);
    if (record) return this.#takeCaused(causedWrite(this.#parts, verdict, { held, record, origin }));
    const ask = await this.unprompted.take({ held, write: verdict, origin, isThirdParty });
    if (ask) this.#track(this.#open, held, ask());
  }

  async #takeCaused(write: Caused): Promise<void> {
    const { held, record, shapes } = write;
    const { request } = held;
    const { marks, approver } = this.#parts;
    if (!shapes.some((shape) => marks.has(shape))) {
      if (await isTracker(write, this.#isThirdParty(request)))
        return this.unprompted.withhold(held, marks.shapeOf(request, record.action));
      const asksPerson = !record.grant && !approver.hasStandingApproval(record.step);
      if (record.action.gesture === "type" && asksPerson) await this.#typingPause();
    }
    record.hasWritten ||= !write.isAside || request.method === "GET";
    this.#track(this.#open, held, this.#writes.take(write));
  }

  #let(held: HeldRequest, verdict: Pass): void {
    void (held.opensPage ? this.#leave(held, verdict) : this.#pass(held, verdict)).catch(() => held.drop());
  }

  /** A page that sends a write and leaves at once would take the held write with it, so the leaving waits. */
  async #leave(held: HeldRequest, verdict: Pass): Promise<void> {
    await this.#ports.page.arrival();
    await Promise.all(this.#tracing);
    const go = (): Promise<void> => {
      this.#parts.actions.spendInputs();
      return this.#pass(held, verdict);
    };
    if (!this.#writes.isDeciding) {
      const press = this.#parts.commits.unfollowedPress();
      return press ? this.#track(this.#open, held, this.#follow(press, held)) : go();
    }
    const writes = Promise.all(this.#open);
    const later = async (): Promise<void> => {
      await held.park();
      await writes;
      this.#ports.lifetime.signal.throwIfAborted();
      this.#writes.releases += 1;
      await go();
    };
    this.#track(this.#open, held, later());
  }

  /** The page that an approved link opens may be its commit, so it too goes at most once. */
  async #follow(press: Sent, held: HeldRequest): Promise<void> {
    press.status = 0;
    const delivery = await held.release();
    if (delivery.kind === "unsent" && delivery.error) throw delivery.error;
    if (delivery.kind === "unsent") return;
    const answer = await answerTo(held.request, delivery);
    press.answer = this.#parts.exchanges.add(press.record, held.request, "commit", answer);
  }

  /** Lets a harmless request go at once, and notes the answer if it is one that an action waits for. */
  async #pass(held: HeldRequest, { why, followsWrite }: Pass): Promise<void> {
    const { request } = held;
    const { actions, exchanges } = this.#parts;
    // It passes only as the sequel to a write, so not before that has been approved.
    if (followsWrite) await this.#writes.decided();
    const kind = followsWrite ? undefined : WATCHED[why];
    if (why === "sign_in") actions.spendInputs(request);
    if (!kind || request.channel === "socket" || request.channel === "beacon") return held.pass();
    const delivered = held.watch();
    const origin = await held.origin();
    const isOwn = origin.kind === "action" || request.channel === "navigation";
    const record = isOwn ? actions.before(origin) : why === "draft" ? actions.typistOf(request) : undefined;
    const note = async (): Promise<void> => {
      const delivery = await delivered;
      // A page calls a search off as soon as it has a newer one.
      if (delivery.kind === "unsent" || (delivery.kind === "lost" && delivery.reason === "Aborted")) return;
      exchanges.add(record, request, kind, await answerTo(request, delivery));
    };
    if (kind === "read") await note();
    else if (record) this.#track(this.#open, held, note());
  }
}
