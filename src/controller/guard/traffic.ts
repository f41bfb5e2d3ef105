import type { Delivery, HeldRequest, Origin } from "../../browser/index.js";
import { isChatter, judgeRequest, type Risk, requestIdentity, requestShape } from "../../gate/index.js";
import type { WireRequest } from "../../page/index.js";
import { siteOf } from "../../util/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";
import type { Approver } from "./approver.js";
import { type Commits, repeatRefused, type Sent } from "./commits.js";
import { type Deed, type Deeds, mayRepeat } from "./deed.js";
import type { Sites } from "./sites.js";

interface Parts {
  sites: Sites;
  deeds: Deeds;
  commits: Commits;
  approver: Approver;
}

/** The server did nothing, and the page is expected to sign in again and retry. */
const UNAUTHORISED = 401;

function describe({ method, url }: WireRequest): string {
  return `${method} ${url.split("?")[0]}`;
}

/** Decides the fate of each request that the page tries to send. */
export class Traffic {
  /** A write has been released since this was last cleared. */
  released = false;
  readonly #run: Run;
  readonly #parts: Parts;
  #site = "";
  /** Writes whose cause is being found, and those that a step caused and that have yet to be answered. */
  readonly #tracing = new Set<Promise<unknown>>();
  readonly #open = new Set<Promise<unknown>>();
  readonly #dropped = new Set<string>();
  readonly #renewed = new Set<string>();
  readonly #blocked: { deed: Deed; what: string; shape: string }[] = [];
  #harmless = new Set<string>();
  #unsent = 0;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(run: Run, parts: Parts) {
    this.#run = run;
    this.#parts = parts;
  }

  async open(): Promise<void> {
    this.#site = siteOf(this.#run.values.fill(this.#run.task.url));
    this.#harmless = new Set(await this.#run.parts.state.harmless.list(this.#site));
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
    const { sites, deeds } = this.#parts;
    const press = deeds.last?.press;
    if (this.#run.signal.aborted) void held.drop();
    else if (held.opensPage && !sites.mayOpen(request.url)) this.#track(this.#open, held, sites.turnAway(held, press));
    else if (judgeRequest(request, { press }).kind === "write") this.#track(this.#tracing, held, this.#trace(held));
    else void (held.opensPage ? this.#leave(held).catch(() => held.drop()) : held.pass());
  }

  noteBlocked(request: WireRequest, origin: Origin): void {
    const deed = origin.kind === "action" ? this.#parts.deeds.behind(request, origin, true) : undefined;
    if (!deed || isChatter(request) || judgeRequest(request, { press: deed.press }).kind === "pass") return;
    const shape = this.#run.values.redactor.text(requestShape(request, deed.press));
    if (!this.#harmless.has(shape)) this.#blocked.push({ deed, what: describe(request), shape });
  }

  /** An action whose only write never left has not taken effect, however the page looks. */
  checkNoneBlocked(): void {
    const blocked = this.#blocked.splice(0).find(({ deed }) => this.#parts.commits.requestsOf(deed).length === 0);
    if (!blocked) return;
    const { report, id } = this.#run;
    report.log({ kind: "note", text: `The browser blocked ${blocked.what}`, dropped: blocked.shape });
    throw new Stop(
      "failed",
      "commit_lost",
      `The browser refused to send ${blocked.what}, as it does when a site's CORS or content security policy forbids it.`,
      `If that request does not matter, run: surefoot harmless ${id}`,
    );
  }

  #track(among: Set<Promise<unknown>>, held: HeldRequest, work: Promise<void>): void {
    const tracked = work
      .catch((error) => {
        this.#run.stop(error);
        void held.drop();
      })
      .finally(() => among.delete(tracked));
    among.add(tracked);
  }

  /** A page that sends a write and leaves at once would take the held write with it, so the leaving waits. */
  async #leave(held: HeldRequest): Promise<void> {
    await this.#run.session.network.arrival();
    await Promise.all(this.#tracing);
    if (this.#unsent === 0) {
      const press = this.#parts.commits.unfollowedPress();
      return press ? this.#track(this.#open, held, this.#follow(press, held)) : held.pass();
    }
    const writes = Promise.all(this.#open);
    const later = async (): Promise<void> => {
      await held.park();
      await writes;
      this.#run.signal.throwIfAborted();
      this.released = true;
      await held.pass();
    };
    this.#track(this.#open, held, later());
  }

  /** The page that an approved link opens may be its commit, so it too goes at most once. */
  async #follow(press: Sent, held: HeldRequest): Promise<void> {
    press.status = 0;
    const delivery = await held.release();
    if (delivery.kind !== "unsent") press.trouble = troubleWith(delivery);
  }

  async #trace(held: HeldRequest): Promise<void> {
    const { request } = held;
    const { sites, deeds, commits } = this.#parts;
    const deed = deeds.behind(request, await held.origin(), sites.mayOpen(request.url.replace(/^ws/, "http")));
    // Once a press has sent its write, its words no longer count against the reads that follow.
    const followsUp = deed !== undefined && commits.requestsOf(deed).length > 0 && !this.#earlier(request);
    const verdict = judgeRequest(request, { press: deed?.press });
    if (verdict.kind === "pass" || (followsUp && judgeRequest(request, {}).kind === "pass")) return void held.pass();
    const shape = this.#run.values.redactor.text(requestShape(request, deed?.press));
    if (!deed?.flagged && !verdict.payment && this.#harmless.has(shape)) return this.#passMarked(held, shape);
    if (!deed) return this.#dropUncaused(held, shape);
    this.#track(this.#open, held, this.#commit(held, deed, verdict, shape));
  }

  async #passMarked(held: HeldRequest, shape: string): Promise<void> {
    void held.pass();
    if (this.#renewed.has(shape)) return;
    this.#renewed.add(shape);
    await this.#run.parts.state.harmless.renew(this.#site, shape);
  }

  #dropUncaused(held: HeldRequest, shape: string): void {
    const { report, id } = this.#run;
    void held.drop();
    if (this.#dropped.has(shape)) return;
    this.#dropped.add(shape);
    const text = `Dropped ${describe(held.request)}, which no step caused. To let it through, run: surefoot harmless ${id}`;
    report.log({ kind: "note", text, dropped: shape });
  }

  #earlier(request: WireRequest): Sent | undefined {
    const identity = requestIdentity(request);
    // The parts of an upload cannot be told apart, so one is taken for a repeat only after a failure.
    const unreadable = request.body?.includes("\u0000");
    return this.#parts.commits.made.findLast((sent) => sent.identity === identity && (!unreadable || sent.trouble));
  }

  async #commit(held: HeldRequest, deed: Deed, risk: Risk, shape: string): Promise<void> {
    const { approver } = this.#parts;
    this.#unsent += 1;
    const approve = async (): Promise<(() => Promise<void>) | undefined> => {
      // A navigation that waits for no person need not be stopped and made again.
      const visible = held.opensPage && !approver.needsPerson(deed, risk) ? false : await held.park();
      return approver.inTurn(() => this.#decide(held, { deed, risk, shape, visible }));
    };
    const send = await approve().finally(() => {
      this.#unsent -= 1;
    });
    await (send ? send() : held.drop());
  }

  /** Gives the way to send a write, or nothing for a repeat. Throws when it is refused. */
  async #decide(
    held: HeldRequest,
    { deed, risk, shape, visible }: { deed: Deed; risk: Risk; shape: string; visible: boolean },
  ): Promise<(() => Promise<void>) | undefined> {
    const run = this.#run;
    const { request } = held;
    const { approver, commits } = this.#parts;
    const what = describe(request);
    run.signal.throwIfAborted();
    const earlier = this.#earlier(request);
    if (earlier?.status === UNAUTHORISED && earlier.deed === deed) earlier.trouble = undefined;
    else if (earlier?.deed === deed || (earlier && (await held.origin()).kind === "background")) {
      run.report.note(`Dropped a repeat of ${what}`);
      return undefined;
    } else if (earlier && !mayRepeat(deed, earlier.deed)) {
      throw repeatRefused(what);
    }
    const pass = async (): Promise<void> => {
      this.released = true;
      await held.pass();
    };
    if (!deed.flagged && this.#harmless.has(shape)) return pass;
    if (!approver.covers(deed, risk)) {
      const answer = await approver.ask({ deed, risk, request, blind: !visible });
      if (answer?.harmless) {
        // Calling one request harmless approves no other, so the deed gets no grant.
        await run.parts.state.harmless.mark(this.#site, shape);
        this.#harmless.add(shape);
        return pass;
      }
      deed.grant = { payment: risk.payment };
    }
    const sent = await commits.open({
      kind: "request",
      deed,
      what,
      identity: requestIdentity(request),
      opensPage: held.opensPage,
    });
    // One at a time: making a new connection for one commit would cut off another that is in flight.
    const delivered = this.#sending.then(() => this.#deliver(sent, held));
    this.#sending = delivered.catch(() => {});
    return () => delivered;
  }

  async #deliver(sent: Sent, held: HeldRequest): Promise<void> {
    const { commits, sites } = this.#parts;
    const delivery: Delivery = this.#run.signal.aborted ? { kind: "unsent" } : await held.release();
    this.released = true;
    if (delivery.kind === "unsent") {
      await commits.record(sent, "unsent");
      const left = commits.requestsOf(sent.deed).some(({ opensPage }) => opensPage);
      if (left) return this.#run.report.note(`The page left before it could send ${sent.what}`);
      throw new Stop(
        "failed",
        "commit_lost",
        `The page gave up on ${sent.what} before it could leave, so it was not sent.`,
      );
    }
    // A tracker that fails beside the commit says nothing about the commit.
    const { channel, url } = held.request;
    const aside =
      commits.requestsOf(sent.deed)[0] !== sent &&
      (channel === "beacon" || !sites.mayOpen(url)) &&
      channel !== "socket";
    if (delivery.kind === "answered") sent.status = delivery.status;
    if (!aside) sent.trouble = troubleWith(delivery);
    if (!sent.trouble?.unknown) await commits.record(sent, "answered");
  }
}

function troubleWith(delivery: Exclude<Delivery, { kind: "unsent" }>): Sent["trouble"] {
  if (delivery.kind === "lost") return { unknown: true, text: `The connection was lost (${delivery.reason}).` };
  const { status } = delivery;
  return status < 400 ? undefined : { unknown: status >= 500, text: `The server answered with HTTP ${status}.` };
}
