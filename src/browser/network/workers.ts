import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CDPSession } from "playwright";
import { AGENT_KEY, ANNOUNCER } from "../page/protocol.js";
import type { Realm } from "./held.js";

interface Reply {
  result?: { value?: unknown };
}

let workerScript: string | undefined;

/**
 * A session with one worker, which puts Surefoot's script in ahead of the worker's own. Playwright starts workers
 * running at once, so a breakpoint on the first script is what makes the time.
 */
export class WorkerTap {
  readonly contextId: string | undefined;
  /** Resolves once the breakpoint is on its way. The worker's script is not let through before. */
  readonly armed: Promise<void>;
  sessionId: string | undefined;
  readonly #cdp: CDPSession;
  readonly #onAnnounce: (text: string, realm: Realm) => void;
  readonly #replies = new Map<number, (reply: Reply | undefined) => void>();
  #lastId = 0;
  #running = false;
  #noteStart = (): void => {};
  /** Resolves once the worker runs, or has gone without running. */
  readonly started = new Promise<void>((resolve) => {
    this.#noteStart = resolve;
  });

  constructor(
    cdp: CDPSession,
    target: { targetId: string; browserContextId?: string },
    onAnnounce: (text: string, realm: Realm) => void,
  ) {
    this.#cdp = cdp;
    this.#onAnnounce = onAnnounce;
    this.contextId = target.browserContextId;
    this.armed = cdp.send("Target.attachToTarget", { targetId: target.targetId, flatten: false }).then(
      ({ sessionId }) => {
        this.sessionId = sessionId;
        this.#arm();
      },
      () => {},
    );
  }

  readonly call: Realm = async (name, ...args) => {
    // Evaluating anything before the worker's script has loaded crashes its page.
    if (!this.#running) return undefined;
    const expression = `self[Symbol.for("${AGENT_KEY}")].${name}(...${JSON.stringify(args)})`;
    const reply = await this.#send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    return reply?.result?.value as never;
  };

  receive(text: string): void {
    const { id, result, method, params } = JSON.parse(text);
    this.#replies.get(id)?.(result);
    this.#replies.delete(id);
    if (method === "Runtime.bindingCalled" && params.name === ANNOUNCER) this.#onAnnounce(params.payload, this.call);
    // A worker made from a blob can be quicker than the breakpoint, and is caught as its script ends.
    else if (method === "Debugger.paused" || method === "Inspector.workerScriptLoaded") this.#install();
    else if (method === "Inspector.targetCrashed") this.end();
    else if (method === "Inspector.targetReloadedAfterCrash") this.#arm();
  }

  end(): void {
    this.#noteStart();
    this.#running = false;
    for (const settle of this.#replies.values()) settle(undefined);
    this.#replies.clear();
  }

  #arm(): void {
    void this.#send("Debugger.enable");
    void this.#send("Debugger.setInstrumentationBreakpoint", { instrumentation: "beforeScriptExecution" });
  }

  #install(): void {
    if (!this.#running) {
      this.#running = true;
      workerScript ??= readFileSync(createRequire(import.meta.url).resolve("#bundles/worker.js"), "utf8");
      void this.#send("Runtime.addBinding", { name: ANNOUNCER });
      void this.#send("Runtime.evaluate", { expression: workerScript, disableBreaks: true });
    }
    void this.#send("Debugger.disable");
    this.#noteStart();
  }

  #send(method: string, params?: object): Promise<Reply | undefined> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#replies.set(id, resolve);
      const message = JSON.stringify({ id, method, params });
      this.#cdp
        .send("Target.sendMessageToTarget", { sessionId: this.sessionId, message })
        .catch(() => resolve(undefined));
    });
  }
}
