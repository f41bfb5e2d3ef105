import { join } from "node:path";
import type { Vault } from "../service/index.js";
import type { Settings } from "../settings/index.js";
import type { Link } from "../store/redis/index.js";
import { SurefootError } from "../util/index.js";

/** The key can change only when no job is sealed with the old one, and nobody who has that one is running. */
const ADOPT = `
local present = call('GET', key('queue-key'))
if present ~= fingerprint then
  local needed = call('EXISTS', key('queue-key-in-use'), key('jobs', 'queued'), key('jobs', 'running'), key('jobs', 'paused'))
  if present and needed > 0 then return 0 end
  call('SET', key('queue-key'), fingerprint)
end
call('SET', key('queue-key-in-use'), 1, 'PX', ms)
return 1`;

/** Marks this key as the one in use for the next lease. Throws when another is. */
export async function adoptKey(link: Link, { fingerprint }: Vault, settings: Settings): Promise<void> {
  const ms = Math.ceil(settings.lease_seconds * 1000);
  if (!(await link.script(ADOPT, { fingerprint, ms }))) throw keyMismatch(link, settings);
}

export function keyMismatch(link: Link, { queue_key, home }: Settings): SurefootError {
  const source = queue_key
    ? "The setting queue_key"
    : `queue_key is not set, and the key in ${join(home, "queue_key")}`;
  return new SurefootError(
    "invalid_queue_key",
    `${source} is not the key that the jobs in Redis at ${link.address} are encrypted with.`,
    "Give every server and worker the same SUREFOOT_QUEUE_KEY. If the first had none, it made one: the file queue_key in its SUREFOOT_HOME.",
  );
}
