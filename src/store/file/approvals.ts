import { existsSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../util/index.js";
import { type AuditEvent, answerEvent, auditEntry, lapseOf } from "../audit.js";
import type { Answer, Approval, Approvals, Outcome } from "../contracts.js";
import { currentPending } from "../lifecycle.js";
import { nameFor, taskKey } from "../names.js";
import { tokenRefusal } from "../refusals.js";
import type { StoreContext } from "./context.js";
import * as disk from "./disk.js";
import { noteCancelled } from "./records.js";
import { announce, watch } from "./watch.js";

interface Waiting {
  approval: Approval;
  owner: string;
  /** Wall-clock order, finer than a millisecond. */
  opened: number;
}

const WAITING = ".waiting";
const OUTCOME = ".outcome";
const SCREENSHOT = ".screenshot";

/**
 * A token is settled by creating its outcome file, which only one process can do. Answers, expiry and withdrawal all
 * go through that one door, so they cannot disagree.
 */
export class FileApprovals implements Approvals {
  readonly #context: StoreContext;
  readonly #folder: string;

  constructor(context: StoreContext) {
    this.#context = context;
    this.#folder = join(context.home, "approvals");
  }

  async open(approval: Approval, screenshot?: Uint8Array): Promise<void> {
    const base = this.#base(approval.token);
    const owner = this.#context.owners.self();
    this.#audit(approval, { event: "opened" });
    if (screenshot) disk.writeBytes(base + SCREENSHOT, screenshot);
    const opened = performance.timeOrigin + performance.now();
    disk.writeJson(base + WAITING, { approval, owner, opened } satisfies Waiting);
  }

  async list(): Promise<Approval[]> {
    return this.#allLive()
      .sort((a, b) => a.opened - b.opened)
      .map(({ approval }) => approval);
  }

  async screenshot(token: string): Promise<Uint8Array | undefined> {
    const base = this.#base(token);
    return this.#live(base) && disk.readBytes(base + SCREENSHOT);
  }

  async answer(token: string, answer: Answer): Promise<Approval> {
    const base = this.#base(token);
    const approval = this.#live(base)?.approval;
    if (approval && this.#settle(approval, { kind: "answered", answer }, answerEvent(approval, answer)))
      return approval;
    throw tokenRefusal(disk.readJson<Outcome>(base + OUTCOME));
  }

  async outcome(token: string, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const base = this.#base(token);
    const { closed } = this.#context;
    const over = new AbortController();
    return new Promise<Outcome>((resolve, reject) => {
      const look = (): void => {
        try {
          signal.throwIfAborted();
          if (closed.aborted || !this.#live(base)) resolve(disk.readJson<Outcome>(base + OUTCOME) ?? { kind: "void" });
        } catch (error) {
          reject(error);
        }
      };
      signal.addEventListener("abort", look, { signal: over.signal });
      watch(base, look, [over.signal]);
    }).finally(() => over.abort());
  }

  async withdraw(token: string, reason: string): Promise<void> {
    const waiting = this.#live(this.#base(token));
    if (waiting) this.#settle(waiting.approval, { kind: "void" }, { event: "voided", why: reason });
  }

  /** Settles what has lapsed. An outcome stays for a day, to tell a late answer what became of its token. */
  prune(): void {
    this.#allLive();
    for (const name of disk.namesIn(this.#folder)) {
      const path = join(this.#folder, name);
      const stillWaiting = existsSync(path.replace(/\.\w+$/, WAITING));
      if (!stillWaiting && Date.now() - (disk.modifiedAt(path) ?? 0) > DAY_MS) disk.remove(path);
    }
  }

  #base(token: string): string {
    return join(this.#folder, nameFor(token));
  }

  #allLive(): Waiting[] {
    return disk.namesIn(this.#folder, WAITING).flatMap((name) => {
      return disk.unlessNewer(() => this.#live(join(this.#folder, name.slice(0, -WAITING.length)))) ?? [];
    });
  }

  /** The approval, if it can still be answered. One that has expired or lost its process is settled here. */
  #live(base: string): Waiting | undefined {
    const waiting = disk.readJson<Waiting>(base + WAITING);
    if (!waiting) return undefined;
    const { approval, owner } = waiting;
    if (existsSync(base + OUTCOME)) {
      this.#clear(base);
      return undefined;
    }
    const lapse = lapseOf(approval, this.#context.owners.isAlive(owner), this.#context.now());
    if (!lapse) return { ...waiting, approval: currentPending(approval) };
    this.#settle(approval, ...lapse);
    return undefined;
  }

  #settle(approval: Approval, outcome: Outcome, event: AuditEvent): boolean {
    const base = this.#base(approval.token);
    if (!disk.claimJson(base + OUTCOME, outcome)) return false;
    if (event.event === "denied") noteCancelled(this.#context.home, taskKey(approval.task_id));
    this.#audit(approval, event);
    this.#clear(base);
    announce(base);
    return true;
  }

  #audit(approval: Approval, event: AuditEvent): void {
    disk.appendLine(join(this.#context.home, "audit.jsonl"), auditEntry(approval, event, this.#context.now()));
  }

  #clear(base: string): void {
    disk.remove(base + WAITING);
    disk.remove(base + SCREENSHOT);
  }
}
