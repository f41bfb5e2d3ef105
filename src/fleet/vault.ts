import { createHmac, scryptSync } from "node:crypto";
import { join } from "node:path";
import { keyFor } from "../keys.js";
import type { Settings } from "../settings/index.js";
import { decrypt, encrypt } from "../store/index.js";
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

/** Encrypts what servers and workers pass each other through Redis, which sees only a fingerprint of the key. */
export class Vault {
  readonly fingerprint: string;
  /** For keyed hashes that every server must agree on. */
  readonly digestKey: string;
  readonly #key: Buffer;
  readonly #source: string;

  constructor(settings: Settings) {
    const root = scryptSync(keyFor(settings, "queue_key"), "surefoot queue", 32);
    const derived = (purpose: string): Buffer => createHmac("sha256", root).update(purpose).digest();
    this.#key = derived("cipher");
    this.fingerprint = derived("fingerprint").toString("hex");
    this.digestKey = derived("digest").toString("hex");
    this.#source = settings.queue_key
      ? "The setting queue_key"
      : `queue_key is not set, and the key in ${join(settings.home, "queue_key")}`;
  }

  /** Marks this key as the one in use for the next `ms`. Throws when another is. */
  async adopt(link: Link, ms: number): Promise<void> {
    if (!(await link.script(ADOPT, { fingerprint: this.fingerprint, ms: Math.ceil(ms) }))) throw this.mismatch(link);
  }

  mismatch(link: Link): SurefootError {
    return new SurefootError(
      "invalid_queue_key",
      `${this.#source} is not the key that the jobs in Redis at ${link.address} are encrypted with.`,
      "Give every server and worker the same SUREFOOT_QUEUE_KEY. If the first had none, it made one: the file queue_key in its SUREFOOT_HOME.",
    );
  }

  seal(content: Buffer, label: string): string {
    return encrypt(this.#key, content, label);
  }

  /** Nothing, for what was sealed with another key or label, or has been altered. */
  open(sealed: string, label: string): Buffer | undefined {
    try {
      return decrypt(this.#key, sealed, label);
    } catch {
      return undefined;
    }
  }
}
