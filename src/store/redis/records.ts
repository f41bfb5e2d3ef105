import type { TaskView } from "../../task/index.js";
import type { Commit, Journal, TaskRecord } from "../contracts.js";
import { currentView, latestOf, MOST_ATTEMPTS, orphanedView, phaseOf, withView } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { type StoreContext, writeAsHolder } from "./lease.js";
import { type Link, PREFIX, type ScriptArguments } from "./link.js";

/** Changes of status that are kept while no server is there to announce them. */
const NEWS_KEPT = 10_000;

/** Lua that stores a record, given `recordValues`. For a job it also keeps the queue's books. */
export const STORE = `
local at = key('task', task)
local before = call('HMGET', at, 'phase', 'mark', 'site')
call('HSET', at, 'record', record, 'phase', phase, 'mark', mark)
call('ZADD', key('tasks'), 'NX', created, task)
if call('HEXISTS', at, 'job') == 1 then
  if before[1] ~= phase then
    if before[1] then call('SREM', key('jobs', before[1]), task) end
    if phase ~= 'ended' then call('SADD', key('jobs', phase), task) end
  end
  if before[2] and before[2] ~= mark then
    call('RPUSH', key('news'), view)
    call('LTRIM', key('news'), -${NEWS_KEPT}, -1)
    wake('news')
  end
  if phase == 'ended' then
    call('HDEL', at, 'job')
    call('ZREM', key('lane', before[3]), task)
  end
end
if phase == 'ended' then call('DEL', key('mail', task)) end
`;

export function recordValues(record: TaskRecord): ScriptArguments & { task: string } {
  const { id, status, pending } = record.view;
  return {
    task: taskKey(id),
    record: JSON.stringify(record),
    view: JSON.stringify(record.view),
    phase: phaseOf(status),
    mark: `${status} ${pending?.expires_at ?? ""}`,
    created: Date.parse(record.created_at),
  };
}

async function commitsOf(link: Link, task: string): Promise<Commit[]> {
  const lines = await link.call((redis) => redis.lrange(`${PREFIX}journal:${task}`, 0, -1));
  return latestOf(lines.map((line) => JSON.parse(line)));
}

export function redisJournal(context: StoreContext): Journal {
  return {
    record: (taskId, commit) =>
      writeAsHolder(context, "call('RPUSH', key('journal', task), commit)", {
        task: taskKey(taskId),
        commit: JSON.stringify(commit),
      }),
    commits: (taskId) => commitsOf(context.link, taskKey(taskId)),
  };
}

export interface StoredTask {
  record: TaskRecord;
  /** The lease that it is held under. Empty while it waits in the queue. */
  owner: string;
  /** What facts for it are encrypted to. */
  publicKey: string;
  /** "1" once someone has asked to cancel it, or has denied its step. */
  cancelled: string;
}

type Reader = Pick<StoreContext, "link" | "now">;

const READ = `
local at = key('task', task)
local found = call('HMGET', at, 'record', 'owner', 'public_key', 'cancelled', 'attempts', 'phase')
local orphaned = found[6] ~= 'ended' and found[2] and found[2] ~= '' and not holds(found[2])
found[6] = orphaned and 1 or 0
found[7] = call('HEXISTS', at, 'job')
return found`;
type Found = [string | null, string, string | null, string | null, string | null, orphaned: number, isJob: number];

/** Reads a task. One whose lease is gone is first queued again, or given its true ending. */
export async function readTask(reader: Reader, task: string): Promise<StoredTask | undefined> {
  const { link } = reader;
  const [text, owner, publicKey, cancelled, attempts, orphaned, isJob] = await link.script<Found>(READ, { task });
  if (!text) return undefined;
  const record: TaskRecord = JSON.parse(text);
  record.view = currentView(record.view);
  const stored: StoredTask = { record, owner, publicKey: publicKey ?? "", cancelled: cancelled ?? "" };
  if (!orphaned) return stored;
  const fate = { cancelled: Boolean(cancelled), mayRunAgain: isJob === 1 && Number(attempts) < MOST_ATTEMPTS };
  await replaceView(reader, stored, orphanedView(record.view, await commitsOf(link, task), fate));
  return readTask(reader, task);
}

/** Changes a task that nobody holds, unless it has changed hands since it was read. */
export async function replaceView({ link, now }: Reader, seen: StoredTask, view: TaskView): Promise<boolean> {
  const { owner, cancelled, record } = seen;
  const replaced = await link.script<number>(
    `local found = call('HMGET', key('task', task), 'owner', 'cancelled', 'phase')
    if found[1] ~= owner or (found[2] or '') ~= cancelled or found[3] == 'ended' then return 0 end
    call('HSET', key('task', task), 'owner', '')
    if phase == 'queued' then call('DEL', key('mail', task), key('journal', task), key('downloads', task)) end
    if call('HEXISTS', key('task', task), 'job') == 0 then call('SADD', key('killed'), task) end
    ${STORE}
    return 1`,
    { ...recordValues(withView(record, view, now())), owner, cancelled },
  );
  return replaced === 1;
}
