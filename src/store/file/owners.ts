import { randomUUID } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { publicKey } from "../seal.js";
import { hasCode, modifiedAt, namesIn, readJson, remove, touch, unlessNewer, writeJson } from "./disk.js";

const HEARTBEAT_MS = 5_000;
const SILENT_FOR_DEAD_MS = 60_000;

interface Owner {
  pid: number;
  /** Where that pid means this process: a boot and pid namespace on Linux, else a host. */
  scope: string;
  /** On Linux, the tick at which it started, which tells it from a later process with the same pid. */
  started?: string;
  public_key: string;
}

function startOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

function scopeHere(): string {
  try {
    return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${readlinkSync("/proc/self/ns/pid")}`;
  } catch {
    return hostname();
  }
}

function pidExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}

/** Tells whether whoever holds a task or a token is still there. */
export class Owners {
  readonly id = randomUUID();
  readonly #folder: string;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(home: string) {
    this.#folder = join(home, "owners");
  }

  /** This holder's id. It counts as alive from the first call until `close`. */
  self(): string {
    if (this.#heartbeat) return this.id;
    const path = this.#path(this.id);
    const { pid } = process;
    writeJson(path, { pid, scope: scopeHere(), started: startOf(pid), public_key: publicKey() } satisfies Owner);
    this.#heartbeat = setInterval(() => {
      try {
        touch(path, new Date());
      } catch {
        // A disk that fails is reported by the next write that matters.
      }
    }, HEARTBEAT_MS).unref();
    return this.id;
  }

  isAlive(id: string): boolean {
    if (id === this.id) return this.#heartbeat !== undefined;
    const owner = readJson<Owner>(this.#path(id));
    if (!owner) return false;
    if (owner.scope === scopeHere()) {
      if (owner.started) return startOf(owner.pid) === owner.started;
      if (!pidExists(owner.pid)) return false;
    }
    // Another container, or a system that cannot tell a reused pid.
    return Date.now() - (modifiedAt(this.#path(id)) ?? 0) < SILENT_FOR_DEAD_MS;
  }

  publicKeyOf(id: string): string | undefined {
    return readJson<Owner>(this.#path(id))?.public_key;
  }

  prune(): void {
    for (const name of namesIn(this.#folder, ".json")) {
      const id = name.slice(0, -".json".length);
      if (unlessNewer(() => this.isAlive(id)) === false) remove(this.#path(id));
    }
  }

  close(): void {
    if (!this.#heartbeat) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    remove(this.#path(this.id));
  }

  #path(id: string): string {
    return join(this.#folder, `${id}.json`);
  }
}
