import { variableOf } from "../secrets/index.js";
import {
  type Job,
  laneOf,
  type Once,
  type QueueCounts,
  queueFull,
  type Receipt,
  recordOf,
  type Vault,
} from "../service/index.js";
import type { Settings } from "../settings/index.js";
import { publicKey } from "../store/index.js";
import { type Link, PREFIX, recordValues, STORE, type StoreContext } from "../store/redis/index.js";
import { queuedView } from "../task/index.js";
import type { Environment } from "../util/index.js";
import { keyMismatch } from "./queue-key.js";

/** A job with the variables that its secrets come from, so that workers need none of them set. */
type Parcel = Job & { variables: Environment };

/** An invitation to claim a task. `turn` counts its claims, so that each gets a ticket of its own. */
export interface Ticket {
  task: string;
  turn: number;
}

/**
 * A site's unfinished jobs stand in a lane, in the order they came, and a job may start when fewer than the limit are
 * ahead of it. One that must wait has no ticket, so it is in no other site's way.
 */
const MAY_START = `
local function may_start(task)
  local found = call('HMGET', key('task', task), 'phase', 'owner', 'site', 'site_limit')
  if found[1] ~= 'queued' or found[2] ~= '' then return false end
  return found[4] == '' or call('ZRANK', key('lane', found[3]), task) < tonumber(found[4])
end`;

const ADD = `${MAY_START}
if call('EXISTS', key('task', task)) == 1 then return 'waits' end
if call('GET', key('queue-key')) ~= fingerprint then return 'wrong_key' end
if name ~= '' and call('HEXISTS', key('receipts'), name) == 1 then return 'repeat' end
if call('SCARD', key('jobs', 'queued')) + call('SCARD', key('jobs', 'paused')) >= tonumber(room) then return 'full' end
call('HSET', key('task', task), 'job', job, 'owner', '', 'site', site, 'site_limit', site_limit, 'attempts', 0, 'turn', 0)
if name ~= '' then
  call('HSET', key('receipts'), name, receipt)
  call('HSET', key('task', task), 'receipt', name)
end
call('ZADD', key('lane', site), call('INCR', key('sequence')), task)
${STORE}
return may_start(task) and 'due' or 'waits'`;

/** Of the server's limit for a site and the worker's, the lower holds. */
const CLAIM = `${MAY_START}
local at = key('task', task)
if not holds(holder) or call('GET', key('queue-key')) ~= fingerprint then return false end
local limit = call('HGET', at, 'site_limit')
if limit and site_limit ~= '' and (limit == '' or tonumber(site_limit) < tonumber(limit)) then
  call('HSET', at, 'site_limit', site_limit)
end
if may_start(task) then
  call('HSET', at, 'owner', holder, 'public_key', public_key)
  call('HINCRBY', at, 'attempts', 1)
  call('HINCRBY', at, 'turn', 1)
end
return call('HGET', at, 'owner') == holder and call('HGET', at, 'job')`;

/** Looks at one task and the head of its lane, or at every queued job. */
const DUE = `${MAY_START}
local tasks = { around }
local lane = call('HMGET', key('task', around), 'site', 'site_limit')
if around == '' then tasks = call('SMEMBERS', key('jobs', 'queued'))
elseif lane[2] and lane[2] ~= '' then tasks = call('ZRANGE', key('lane', lane[1]), 0, lane[2] - 1) end
local due = {}
for _, task in ipairs(tasks) do
  if may_start(task) then
    local turn = call('HGET', key('task', task), 'turn')
    if call('EXISTS', tickets .. task .. '-' .. turn) == 0 then
      table.insert(due, { task, turn, call('ZSCORE', key('lane', call('HGET', key('task', task), 'site')), task) })
    end
  end
end
return due`;

const ORPHANS = `
local orphans = {}
for _, task in ipairs(call('SUNION', key('jobs', 'queued'), key('jobs', 'running'), key('jobs', 'paused'))) do
  local owner = call('HGET', key('task', task), 'owner')
  if owner ~= '' and not holds(owner) then table.insert(orphans, task) end
end
return orphans`;

/** A job is kept sealed in its task's record, and goes in the same write that ends the task. */
export class Jobs {
  readonly #link: Link;
  readonly #vault: Vault;
  readonly #settings: Settings;

  constructor(link: Link, vault: Vault, settings: Settings) {
    this.#link = link;
    this.#vault = vault;
    this.#settings = settings;
  }

  /** Stores the job, its record and its receipt together. Resolves with a ticket if it may start now. */
  async add(job: Job, room: number, once?: Once): Promise<Ticket[]> {
    const { env, site_concurrency } = this.#settings;
    const names = Object.values(job.task.secrets).flatMap((source) => variableOf(source) ?? []);
    const parcel: Parcel = { ...job, variables: Object.fromEntries(names.map((name) => [name, env[name]])) };
    const values = recordValues(recordOf(job, queuedView(job.id, job.task.name)));
    const { lane, limit } = laneOf(job, site_concurrency);
    const verdict = await this.#link.script<string>(ADD, {
      ...values,
      job: this.#vault.sealJson(parcel, values.task),
      fingerprint: this.#vault.fingerprint,
      site: lane,
      site_limit: limit ?? "",
      name: once?.name ?? "",
      receipt: JSON.stringify({ task_id: job.id, digest: once?.digest }),
      room,
    });
    if (verdict === "full") throw queueFull(room);
    if (verdict === "wrong_key") throw keyMismatch(this.#link, this.#settings);
    return verdict === "due" ? [{ task: values.task, turn: 0 }] : [];
  }

  async get(task: string): Promise<Parcel | undefined> {
    const sealed = await this.#link.call((redis) => redis.hget(`${PREFIX}task:${task}`, "job"));
    return sealed ? this.open(sealed, task) : undefined;
  }

  /** Makes the task the lease's, and gives its sealed job. Nothing, if it has been taken, has ended or must wait. */
  async claim(task: string, { lease, stopRetrying }: StoreContext): Promise<string | undefined> {
    const values = {
      task,
      holder: await lease().take(),
      public_key: publicKey(),
      site_limit: this.#settings.site_concurrency ?? "",
      fingerprint: this.#vault.fingerprint,
    };
    return (await this.#link.script<string | null>(CLAIM, values, stopRetrying)) || undefined;
  }

  open(sealed: string, task: string): Parcel | undefined {
    return this.#vault.openJson(sealed, task);
  }

  /** Jobs that may start and have no ticket under the key prefix `tickets`, oldest first. */
  async due(tickets: string, around = ""): Promise<Ticket[]> {
    const found = await this.#link.script<[string, string, string][]>(DUE, { tickets, around });
    return found.sort((a, b) => Number(a[2]) - Number(b[2])).map(([task, turn]) => ({ task, turn: Number(turn) }));
  }

  async attempts(task: string): Promise<number> {
    return Number(await this.#link.call((redis) => redis.hget(`${PREFIX}task:${task}`, "attempts")));
  }

  /** Unfinished jobs whose lease is gone. */
  orphans(): Promise<string[]> {
    return this.#link.script(ORPHANS, {});
  }

  async receipt(name: string): Promise<Receipt | undefined> {
    const text = await this.#link.call((redis) => redis.hget(`${PREFIX}receipts`, name));
    return text ? JSON.parse(text) : undefined;
  }

  async counts(): Promise<QueueCounts> {
    const count = (phase: keyof QueueCounts): Promise<number> =>
      this.#link.call((redis) => redis.scard(`${PREFIX}jobs:${phase}`));
    const [queued, running, paused] = await Promise.all([count("queued"), count("running"), count("paused")]);
    return { queued, running, paused };
  }
}
