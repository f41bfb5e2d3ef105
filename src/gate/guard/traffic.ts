import pLimit from "p-limit";
import type { Delivery, HeldRequest, Origin } from "../../browser/index.js";
import type { WireRequest } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { siteOf } from "../../util/index.js";
import type { Risk } from "../press/planned-action.js";
import { isChatter, requestIdentity } from "../request/content.js";
import { judgeRequest } from "../request/judge.js";
import { requestShape } from "../request/shape.js";
import { type ActionLog, type ActionRecord, mayRepeat } from "./action-log.js";
import type { Approver } from "./approver.js";
import { type Commits, repeatRefused, type Sent } from "./commits.js";
import { answerTo } from "./delivery.js";
import { describeRequest, type Exchange, type Exchanges } from "./exchanges.js";
import type { GuardPorts } from "./ports.js";
import type { SitePolicy } from "./site-policy.js";

interface Parts {
  sites: SitePolicy;
  actions: ActionLog;
  commits: Commits;
  approver: Approver;
  exchanges: Exchanges;
}

/** The server did nothing, and the page is expected to sign in again and retry. */
const UNAUTHORISED = 401;

/** The harmless requests whose answer counts. The others are the page's own business. */
const WATCHED: Record<string, Exchange["kind"]> = {
  "a sign-in": "sign_in",
  "a draft": "write",
  "a cart change": "write",
  "a GraphQL query": "read",
  "a search or look-up": "read",
  "a preview": "read",
};

/** Decides the fate of each request that the page tries to send. */
export class Traffic {
  #releases = 0;
  readonly #ports: GuardPorts;
  readonly #parts: Parts;
  readonly #site: string;
  /** Writes whose cause is being found, and those that a step caused and that have yet to be answered. */
  readonly #tracing = new Set<Promise<unknown>>();
  readonly #open = new Set<Promise<unknown>>();
  readonly #dropped = new Set<string>();
  readonly #renewed = new Set<string>();
  readonly #blocked: { record: ActionRecord; what: string; shape: string }[] = [];
  readonly #harmless: Set<string>;
  #unsent = 0;
  /** One at a time: making a new connection for one commit would cut off another that is in flight. */
  readonly #sending = pLimit(1);

  constructor(ports: GuardPorts, parts: Parts, harmless: string[]) {
    this.#ports = ports;
    this.#parts = parts;
    this.#site = siteOf(ports.task.url);
    this.#harmless = new Set(harmless);
  }

  /** How many writes have been let out since this was last asked. */
  takeReleases(): number {
    const count = this.#releases;
    this.#releases = 0;
    return count;
  }

  get busy(): boolean {
    return this.#tracing.size + this.#open.size > 0;
  }

  /** Resolves once no write of a step's is held or in flight. Background writes that keep coming cannot hold it up. */
  async seenThrough(): Promise<void> {
    await Promise.all(this.#tracing);
    while (this.#open.size > 0) await Promise.all([...this.#tracing, ...this.#open]);
  }

  take(held: HeldRequest): void {
    const { request } = held;
    const { sites, actions } = this.#parts;
    const press = actions.last?.action;
    const verdict = judgeRequest(request, { press });
    if (this.#ports.lifetime.signal.aborted) void held.drop();
    else if (held.opensPage && !sites.mayOpen(request.url)) this.#track(this.#open, held, sites.turnAway(held, press));
    else if (verdict.kind === "write") this.#track(this.#tracing, held, this.#trace(held));
    else
      void (held.opensPage ? this.#leave(held, verdict.why) : this.#pass(held, verdict.why)).catch(() => held.drop());
  }

  noteBlocked(request: WireRequest, origin: Origin): void {
    const record = origin.kind === "action" ? this.#parts.actions.behind(request, origin, true) : undefined;
    if (!record || isChatter(request) || judgeRequest(request, { press: record.action }).kind === "pass") return;
    const shape = this.#ports.redactor.text(requestShape(request, record.action));
    if (!this.#harmless.has(shape)) this.#blocked.push({ record, what: describeRequest(request), shape });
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
        void held.drop();
      })
      .finally(() => among.delete(tracked));
    among.add(tracked);
  }

  /** A page that sends a write and leaves at once would take the held write with it, so the leaving waits. */
  async #leave(held: HeldRequest, why: string): Promise<void> {
    await this.#ports.page.arrival();
    await Promise.all(this.#tracing);
    if (this.#unsent === 0) {
      const press = this.#parts.commits.unfollowedPress();
      return press ? this.#track(this.#open, held, this.#follow(press, held)) : this.#pass(held, why);
    }
    const writes = Promise.all(this.#open);
    const later = async (): Promise<void> => {
      await held.park();
      await writes;
      this.#ports.lifetime.signal.throwIfAborted();
      this.#releases += 1;
      await this.#pass(held, why);
    };
    this.#track(this.#open, held, later());
  }

  /** The page that an approved link opens may be its commit, so it too goes at most once. */
  async #follow(press: Sent, held: HeldRequest): Promise<void> {
    press.status = 0;
    const delivery = await held.release();
    if (delivery.kind === "unsent" && delivery.error) throw delivery.error;
    if (delivery.kind === "unsent") return;
    press.answer = this.#parts.exchanges.add(
      press.record,
      held.request,
      "commit",
      await answerTo(held.request, delivery),
    );
  }

  async #trace(held: HeldRequest): Promise<void> {
    const { request } = held;
    const { sites, actions, commits } = this.#parts;
    const record = actions.behind(request, await held.origin(), sites.mayOpen(request.url.replace(/^ws/, "http")));
    // Once a press has sent its write, its words no longer count against the reads that follow.
    const followsUp = record !== undefined && commits.requestsOf(record).length > 0 && !this.#earlier(request);
    const verdict = judgeRequest(request, { press: record?.action });
    if (verdict.kind === "pass") return void this.#pass(held, verdict.why).catch(() => held.drop());
    if (followsUp && judgeRequest(request, {}).kind === "pass") return void held.pass();
    const shape = this.#ports.redactor.text(requestShape(request, record?.action));
    if (!record?.flagged && !verdict.payment && this.#harmless.has(shape))
      return this.#track(record ? this.#open : this.#tracing, held, this.#passMarked(held, record, shape));
    if (!record) return this.#dropUncaused(held, shape);
    this.#track(this.#open, held, this.#commit(held, record, verdict, shape));
  }

  /** A mark spares the question, and the write is journalled all the same, so that a batch does not send it again. */
  async #passMarked(held: HeldRequest, record: ActionRecord | undefined, shape: string): Promise<void> {
    const { commits, exchanges } = this.#parts;
    const { request } = held;
    if (record) {
      const what = describeRequest(request);
      const sent = await commits.open({ kind: "request", record, what, identity: what, marked: true });
      const delivery = await held.watch();
      this.#releases += 1;
      const answer = delivery.kind === "unsent" ? undefined : await answerTo(request, delivery);
      if (answer) exchanges.add(record, request, "write", answer);
      await commits.advance(sent, answer ? "answered" : "unsent");
    } else void held.pass();
    if (this.#renewed.has(shape)) return;
    this.#renewed.add(shape);
    await this.#ports.store.harmless.renew(this.#site, shape);
  }

  /** Lets a harmless request go at once, and notes the answer if it is one that an action waits for. */
  async #pass(held: HeldRequest, why: string): Promise<void> {
    const { request } = held;
    const { sites, actions, exchanges } = this.#parts;
    const kind = WATCHED[why];
    if (!kind || request.channel === "socket" || request.channel === "beacon") return held.pass();
    const delivered = held.watch();
    const origin = await held.origin();
    const record = actions.behind(request, origin, sites.mayOpen(request.url));
    const note = async (by: ActionRecord | undefined): Promise<void> => {
      const delivery = await delivered;
      // A page calls a search off as soon as it has a newer one.
      if (delivery.kind === "unsent" || (delivery.kind === "lost" && delivery.reason === "Aborted")) return;
      exchanges.add(by, request, kind, await answerTo(request, delivery));
    };
    const isOwn = origin.kind === "action" || request.channel === "navigation" || why === "a draft";
    if (record && isOwn && kind !== "read") this.#track(this.#open, held, note(record));
    else if (kind === "read") await note(isOwn ? record : undefined);
  }

  #dropUncaused(held: HeldRequest, shape: string): void {
    const { report, task } = this.#ports;
    void held.drop();
    report.withhold({ method: held.request.method, url: held.request.url.split("?")[0] ?? "" });
    if (this.#dropped.has(shape)) return;
    this.#dropped.add(shape);
    const text = `Dropped ${describeRequest(held.request)}, which no step caused. To let it through, run: surefoot harmless ${task.id}`;
    report.log({ kind: "note", text, dropped: shape });
  }

  #earlier(request: WireRequest): Sent | undefined {
    const identity = requestIdentity(request);
    // The parts of an upload cannot be told apart, so one is taken for a repeat only after a failure.
    const unreadable = request.body?.includes("\u0000");
    return this.#parts.commits.made.findLast(
      (sent) => sent.identity === identity && (!unreadable || sent.answer?.text),
    );
  }

  async #commit(held: HeldRequest, record: ActionRecord, risk: Risk, shape: string): Promise<void> {
    const { approver } = this.#parts;
    this.#unsent += 1;
    const approve = async (): Promise<(() => Promise<void>) | undefined> => {
      // A navigation that waits for no person need not be stopped and made again.
      const visible = held.opensPage && !approver.needsPerson(record, risk) ? false : await held.park();
      return approver.oneAtATime(() => this.#decide(held, { record, risk, shape, visible }));
    };
    const send = await approve().finally(() => {
      this.#unsent -= 1;
    });
    await (send ? send() : held.drop());
  }

  /** Gives the way to send a write, or nothing for a repeat. Throws when it is refused. */
  async #decide(
    held: HeldRequest,
    { record, risk, shape, visible }: { record: ActionRecord; risk: Risk; shape: string; visible: boolean },
  ): Promise<(() => Promise<void>) | undefined> {
    const ports = this.#ports;
    const { request } = held;
    const { approver, commits } = this.#parts;
    const what = describeRequest(request);
    ports.lifetime.signal.throwIfAborted();
    const earlier = this.#earlier(request);
    if (earlier?.status === UNAUTHORISED && earlier.record === record) earlier.refused = true;
    else if (earlier?.record === record || (earlier && (await held.origin()).kind === "background")) {
      ports.report.note(`Dropped a repeat of ${what}`);
      return undefined;
    } else if (earlier && !mayRepeat(record, earlier.record)) {
      throw repeatRefused(what);
    }
    const pass = (): Promise<void> => this.#passMarked(held, record, shape);
    if (!record.flagged && this.#harmless.has(shape)) return pass;
    if (!approver.covers(record, risk)) {
      const answer = await approver.ask({ record, risk, request, blind: !visible });
      if (answer?.harmless) {
        // Calling one request harmless approves no other, so the action gets no grant.
        await ports.store.harmless.mark(this.#site, shape);
        this.#harmless.add(shape);
        return pass;
      }
      record.grant = { payment: risk.payment };
    }
    const sent = await commits.open({
      kind: "request",
      record,
      what,
      identity: requestIdentity(request),
      opensPage: held.opensPage,
      method: request.method,
    });
    const delivered = this.#deliver(sent, held);
    return () => delivered;
  }

  async #deliver(sent: Sent, held: HeldRequest): Promise<void> {
    const { commits, sites, exchanges } = this.#parts;
    const { request } = held;
    const delivery = await this.#sending(
      async (): Promise<Delivery> => (this.#ports.lifetime.signal.aborted ? { kind: "unsent" } : held.release()),
    );
    this.#releases += 1;
    if (delivery.kind === "unsent") {
      await commits.advance(sent, "unsent");
      if (delivery.error) throw delivery.error;
      const left = commits.requestsOf(sent.record).some(({ opensPage }) => opensPage);
      if (left) return this.#ports.report.note(`The page left before it could send ${sent.what}`);
      throw new Stop(
        "failed",
        "commit_lost",
        `The page gave up on ${sent.what} before it could leave, so it was not sent.`,
      );
    }
    // A tracker that fails beside the commit says nothing about the commit.
    const aside =
      commits.requestsOf(sent.record)[0] !== sent &&
      (request.channel === "beacon" || !sites.mayOpen(request.url)) &&
      request.channel !== "socket";
    if (delivery.kind === "answered") sent.status = delivery.status;
    if (!aside) sent.answer = exchanges.add(sent.record, request, "commit", await answerTo(request, delivery));
    if (sent.answer?.kind !== "unknown") await commits.advance(sent, "answered");
  }
}
