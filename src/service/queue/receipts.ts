import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Runner } from "../../surefoot.js";
import type { Receipt } from "./queue.js";

/** One file a receipt. */
export class FileReceipts {
  readonly #tasks: Runner["state"]["tasks"];
  readonly #folder: string;
  /** Written since the last pruning began, so their tasks may not be in the history yet. */
  #fresh = new Set<string>();

  constructor({ state, settings }: Runner) {
    this.#tasks = state.tasks;
    this.#folder = join(settings.home, "idempotency");
  }

  async write(name: string, receipt: Receipt): Promise<void> {
    this.#fresh.add(name);
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFile(this.#path(name), JSON.stringify({ version: 1, ...receipt }), { mode: 0o600, flush: true });
  }

  /** Nothing, for a receipt that is torn or whose task was never taken or has been pruned. */
  async read(name: string): Promise<Receipt | undefined> {
    const receipt: Receipt | undefined = await readFile(this.#path(name), "utf8")
      .then(JSON.parse)
      .catch((error) => (error.code === "ENOENT" || error instanceof SyntaxError ? undefined : Promise.reject(error)));
    return receipt && (await this.#tasks.get(receipt.task_id)) && { task_id: receipt.task_id, digest: receipt.digest };
  }

  async prune(): Promise<void> {
    const earlier = this.#fresh;
    this.#fresh = new Set();
    for (const name of (await readdir(this.#folder).catch(() => [])).map((file) => basename(file, ".json"))) {
      const kept = (await this.read(name)) || earlier.has(name) || this.#fresh.has(name);
      if (!kept) await rm(this.#path(name), { force: true });
    }
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }
}
