import { randomUUID } from "node:crypto";
import { DAY_MS } from "../../util/index.js";
import { type AuditEvent, answerEvent, auditEntry, lapseOf } from "../audit.js";
import type { Answer, Approval, Approvals, Outcome } from "../contracts.js";
import { currentPending } from "../lifecycle.js";
import { nameFor, taskKey } from "../names.js";
import { tokenRefusal } from "../refusals.js";
import { revokeLapsed, type StoreContext, writeAsHolder } from "./lease.js";
import { PREFIX } from "./link.js";

const OPEN = `
local at = key('approval', name)
if call('EXISTS', at) == 0 then
  call('HSET', at, 'approval', approval, 'task', task, 'owner', holder, 'screenshot', screenshot)
  call('ZADD', key('approvals'), call('INCR', key('sequence')), name)
  call('XADD', key('audit'), '*', 'entry', entry)
end`;

/** A task that ended while Redis was away could not withdraw its token, and its process may live on. */
const FIND = `
local at = key('approval', name)
local approval, settled, settled_by, owner, task = unpack(call('HMGET', at, 'approval', 'outcome', 'nonce', 'owner', 'task'))
local awaited = holds(owner) and call('HGET', key('task', task), 'phase') ~= 'ended'`;

const READ = `${FIND}
return { approval, settled, awaited and 1 or 0 }`;

/**
 * The nonce tells a call that was sent twice from a second answer. A denial is noted on the task, so that it is not run
 * again if its worker dies before acting on it. An outcome stays a day, for late answers.
 */
const SETTLE = `${FIND}
if not approval then return settled_by == nonce and 1 or 0 end
if (event == 'approved' or event == 'denied') and not awaited then return 0 end
if event == 'denied' and call('EXISTS', key('task', task)) == 1 then call('HSET', key('task', task), 'cancelled', 1) end
call('DEL', at)
call('HSET', at, 'outcome', outcome, 'nonce', nonce)
call('PEXPIRE', at, ${DAY_MS})
call('ZREM', key('approvals'), name)
call('XADD', key('audit'), '*', 'entry', entry)
wake('approval:' .. name)
return 1`;

/** Answers, expiry and withdrawal all go through one script, which settles a token once. */
export class RedisApprovals implements Approvals {
  readonly #context: StoreContext;

  constructor(context: StoreContext) {
    this.#context = context;
  }

  open(approval: Approval, screenshot?: Uint8Array): Promise<void> {
    return writeAsHolder(this.#context, OPEN, {
      task: taskKey(approval.task_id),
      name: nameFor(approval.token),
      approval: JSON.stringify(approval),
      screenshot: Buffer.from(screenshot ?? []),
      entry: this.#entry(approval, { event: "opened" }),
    });
  }

  async list(): Promise<Approval[]> {
    await revokeLapsed(this.#context);
    const names = await this.#context.link.call((redis) => redis.zrange(`${PREFIX}approvals`, "0", "-1"));
    return (await Promise.all(names.map((name) => this.#read(name)))).flatMap(({ waiting }) => waiting ?? []);
  }

  async screenshot(token: string): Promise<Uint8Array | undefined> {
    const name = nameFor(token);
    if (!(await this.#read(name)).waiting) return undefined;
    const image = await this.#context.link.call((redis) => redis.hgetBuffer(`${PREFIX}approval:${name}`, "screenshot"));
    return image?.length ? image : undefined;
  }

  async answer(token: string, answer: Answer): Promise<Approval> {
    await revokeLapsed(this.#context);
    const { waiting } = await this.#read(nameFor(token));
    if (waiting && (await this.#settle(waiting, { kind: "answered", answer }, answerEvent(waiting, answer))))
      return waiting;
    throw tokenRefusal((await this.#read(nameFor(token))).outcome);
  }

  outcome(token: string, signal: AbortSignal): Promise<Outcome> {
    const name = nameFor(token);
    const over = new AbortController();
    return new Promise<Outcome>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      const look = async (): Promise<void> => {
        const { waiting, outcome } = await this.#read(name);
        if (!waiting) resolve(outcome ?? { kind: "void" });
      };
      this.#context.link.watch(`approval:${name}`, look, over.signal).then(() => resolve({ kind: "void" }));
    }).finally(() => over.abort());
  }

  async withdraw(token: string, reason: string): Promise<void> {
    const { waiting } = await this.#read(nameFor(token));
    if (waiting) await this.#settle(waiting, { kind: "void" }, { event: "voided", why: reason });
  }

  /** The approval if it can still be answered, else its outcome. One that has expired or lost its task is settled. */
  async #read(name: string): Promise<{ waiting?: Approval; outcome?: Outcome }> {
    const { link, now } = this.#context;
    const [text, outcome, awaited] = await link.script<[string | null, string | null, number]>(READ, { name });
    if (!text) return { outcome: outcome ? JSON.parse(outcome) : undefined };
    const waiting = currentPending<Approval>(JSON.parse(text));
    const lapse = lapseOf(waiting, awaited === 1, now());
    if (!lapse) return { waiting };
    await this.#settle(waiting, ...lapse);
    return this.#read(name);
  }

  async #settle(approval: Approval, outcome: Outcome, event: AuditEvent): Promise<boolean> {
    const settled = await this.#context.link.script<number>(SETTLE, {
      name: nameFor(approval.token),
      event: event.event,
      outcome: JSON.stringify(outcome),
      nonce: randomUUID(),
      entry: this.#entry(approval, event),
    });
    return settled === 1;
  }

  #entry(approval: Approval, event: AuditEvent): string {
    return JSON.stringify(auditEntry(approval, event, this.#context.now()));
  }
}
