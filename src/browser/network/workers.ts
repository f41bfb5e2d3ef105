import type { CDPSession } from "playwright";
import { Stop } from "../../task/index.js";
import { bundled } from "../../util/index.js";
import type { Announcement } from "../page/activity/announce.js";
import { AGENT_KEY, ANNOUNCER } from "../page/protocol.js";
import { briefly, type Realm } from "./held.js";

interface Reply {
  result?: { value?: unknown; objectId?: string };
  exceptionDetails?: unknown;
  objects?: { objectId?: string };
}

/** A worker whose script is slow to load is not waited for beyond this. */
const START_MS = 3000;
/** The prototype of a subclass is among the sockets that the browser finds, and throws when asked for its state. */
const HAS_OPENED = `(one) => !Object.hasOwn(one, "constructor") && one.readyState !== WebSocket.CONNECTING`;
/** `socket.send.bind(socket)` keeps the browser's own `send`, which holds nothing. */
const IS_BOUND_SEND = `(one) => one.name === "bound send"`;

/** Waits for workers that are starting, and ends the task if one of them has a socket that is not held. */
export async function checkWorkers(workers: WorkerTap[], afterInput: boolean): Promise<void> {
  await Promise.all(workers.map(({ ready }) => ready));
  if (!workers.some(({ escaped }) => escaped)) return;
  const message = "A worker of the page had a socket before Surefoot could hold its messages.";
  if (!afterInput) throw new Stop("failed", "worker_unguarded", `${message} The page was left alone.`, "Run it again.");
  const hint = "Look at the site before running this again.";
  throw new Stop("outcome_unknown", "outcome_unknown", `${message} One may have left unapproved.`, hint);
}

/**
 * A session with one worker, which puts Surefoot's script in ahead of the worker's own. Playwright starts workers
 * running at once, so a breakpoint on the first script is what makes the time. A worker can still be the quicker, for
 * it takes no order until its script has come, and Chromium has no way to keep a shared worker waiting.
 */
export class WorkerTap {
  readonly contextId: string | undefined;
  /** Resolves once the browser has the breakpoint. The worker's script is not let through before. */
  readonly armed: Promise<void>;
  sessionId: string | undefined;
  /** Something has left on one of its sockets without being held, or may have. */
  escaped = false;
  /** Resolves once the worker runs, or has gone without running. */
  started: Promise<void> = Promise.resolve();
  /** The same, or once it has been waited for long enough. */
  ready: Promise<unknown> = this.started;
  readonly #cdp: CDPSession;
  readonly #onAnnounce: (text: string, realm: Realm) => void;
  readonly #replies = new Map<number, (reply: Reply | undefined) => void>();
  #lastId = 0;
  #running = false;
  #installed = false;
  #breakpointSet = false;
  #late = false;
  /** What the browser has reported of its sockets, and how many messages the script has held. */
  #count = { opened: 0, sent: 0, held: 0 };
  #noteStart = (): void => {};

  constructor(
    cdp: CDPSession,
    target: { targetId: string; browserContextId?: string },
    onAnnounce: (text: string, realm: Realm) => void,
  ) {
    this.#cdp = cdp;
    this.#onAnnounce = onAnnounce;
    this.contextId = target.browserContextId;
    this.#awaitStart();
    this.armed = cdp.send("Target.attachToTarget", { targetId: target.targetId, flatten: false }).then(
      ({ sessionId }) => {
        this.sessionId = sessionId;
        return this.#arm();
      },
      () => {},
    );
  }

  readonly call: Realm = async (name, ...args) => {
    // Evaluating anything before the worker's script has loaded crashes its page.
    if (!this.#running) return undefined;
    const expression = `self[Symbol.for("${AGENT_KEY}")].${name}(...${JSON.stringify(args)})`;
    const reply = await this.#ask("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    return reply?.result?.value as never;
  };

  receive(text: string): void {
    const { id, result, method, params } = JSON.parse(text);
    this.#replies.get(id)?.(result);
    this.#replies.delete(id);
    if (method === "Runtime.bindingCalled" && params.name === ANNOUNCER) this.#hear(params.payload);
    else if (method === "Debugger.paused") void this.#install("in_time");
    // The debugger lists the scripts that have already run as soon as it is enabled. Surefoot's own have no address.
    else if (method === "Debugger.scriptParsed" && params.url && !this.#breakpointSet) void this.#install("late");
    else if (method === "Inspector.workerScriptLoaded") this.#noteLoaded();
    else if (method === "Network.webSocketHandshakeResponseReceived") this.#count.opened++;
    else if (method === "Network.webSocketFrameSent") this.escaped ||= ++this.#count.sent > this.#count.held;
    else if (method === "Inspector.targetCrashed") this.end();
    else if (method === "Inspector.targetReloadedAfterCrash") void this.#restart();
    else if (result?.breakpointId) this.#breakpointSet = true;
  }

  end(): void {
    this.#noteStart();
    this.#running = false;
    for (const settle of this.#replies.values()) settle(undefined);
    this.#replies.clear();
  }

  #hear(text: string): void {
    const announcement: Announcement = JSON.parse(text);
    if (announcement.message !== undefined) this.#count.held++;
    // A script that came late has not followed the worker's messages, so it cannot tell what caused a request.
    if (this.#late) announcement.origin = { kind: "unknown", began: Date.now() };
    this.#onAnnounce(JSON.stringify(announcement), this.call);
  }

  #awaitStart(): void {
    this.started = new Promise((resolve) => {
      this.#noteStart = resolve;
    });
    this.ready = briefly(this.started, START_MS);
  }

  async #arm(): Promise<void> {
    await Promise.all([
      this.#post("Network.enable"),
      this.#post("Debugger.enable"),
      this.#post("Debugger.setInstrumentationBreakpoint", { instrumentation: "beforeScriptExecution" }),
    ]);
  }

  /** A worker that starts again, as a shared one does with each page, waits for the session that it had. */
  async #restart(): Promise<void> {
    this.#breakpointSet = false;
    this.#installed = false;
    this.#count = { opened: 0, sent: 0, held: 0 };
    this.#awaitStart();
    const life = this.started;
    // Its last life may have ended with the breakpoint still set.
    void this.#post("Debugger.disable");
    await this.#arm();
    // If it has started yet again, those later orders would take it off the breakpoint before the script is in.
    if (life === this.started) void this.#post("Runtime.runIfWaitingForDebugger");
  }

  /** Any order that resumes a worker takes it off the breakpoint, so having paused does not prove that it waited. */
  #noteLoaded(): void {
    this.#late ||= !this.#installed;
    void this.#install("late");
  }

  async #install(when: "in_time" | "late"): Promise<void> {
    if (this.#running) return;
    const noteStart = this.#noteStart;
    this.#running = true;
    this.#late = when === "late";
    void this.#post("Runtime.addBinding", { name: ANNOUNCER });
    // An order can interrupt the one before it, so the worker is let go only once this has been answered.
    const reply = await this.#ask("Runtime.evaluate", { expression: bundled("worker.js"), disableBreaks: true });
    if (!reply || !this.#running) return;
    this.#installed = true;
    // With no script in it, nothing that it sends is held.
    if (reply.exceptionDetails) this.escaped = true;
    void this.#post("Debugger.disable");
    // A late one stays watched, so that a message that gets round the hold is at least known of.
    if (!this.#late) void this.#post("Network.disable");
    else if (await this.#hasUnheldSocket()) this.escaped = true;
    noteStart();
  }

  /** It has a socket that opened before the browser began to report on them, or a way round the hold. */
  async #hasUnheldSocket(): Promise<boolean> {
    const [opened, bound] = await Promise.all([
      this.#countObjects("WebSocket", HAS_OPENED),
      this.#countObjects("Function", IS_BOUND_SEND),
    ]);
    return opened > this.#count.opened || bound > 0;
  }

  async #countObjects(type: string, test: string): Promise<number> {
    const prototype = await this.#ask("Runtime.evaluate", { expression: `${type}.prototype` });
    const found = await this.#ask("Runtime.queryObjects", { prototypeObjectId: prototype?.result?.objectId });
    const functionDeclaration = `function () { return this.filter(${test}).length }`;
    const counted = await this.#ask("Runtime.callFunctionOn", {
      objectId: found?.objects?.objectId,
      functionDeclaration,
    });
    return Number(counted?.result?.value ?? 0);
  }

  /** Resolves with the worker's reply, or with nothing when it has gone. */
  #ask(method: string, params?: object): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      const posted = this.#post(method, params);
      this.#replies.set(this.#lastId, resolve);
      void posted.then((taken) => taken || resolve(undefined));
    });
  }

  /** Resolves with whether the browser took the order. */
  #post(method: string, params?: object): Promise<boolean> {
    const message = JSON.stringify({ id: ++this.#lastId, method, params });
    return this.#cdp.send("Target.sendMessageToTarget", { sessionId: this.sessionId, message }).then(
      () => true,
      () => false,
    );
  }
}
