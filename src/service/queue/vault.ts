import { createHmac, scryptSync } from "node:crypto";
import { keyFor } from "../../keys.js";
import type { Settings } from "../../settings/index.js";
import { decrypt, encrypt } from "../../store/index.js";

/** Encrypts jobs, and what else servers and workers pass each other, with `queue_key`. */
export class Vault {
  /** All that Redis sees of the key. */
  readonly fingerprint: string;
  /** For keyed hashes that every server must agree on. */
  readonly digestKey: string;
  readonly #key: Buffer;

  constructor(settings: Settings) {
    const root = scryptSync(keyFor(settings, "queue_key"), "surefoot queue", 32);
    const derived = (purpose: string): Buffer => createHmac("sha256", root).update(purpose).digest();
    this.#key = derived("cipher");
    this.fingerprint = derived("fingerprint").toString("hex");
    this.digestKey = derived("digest").toString("hex");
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

  sealJson(value: object, label: string): string {
    return this.seal(Buffer.from(JSON.stringify(value)), label);
  }

  openJson<Value>(sealed: string, label: string): Value | undefined {
    const content = this.open(sealed, label);
    return content && JSON.parse(content.toString());
  }
}
