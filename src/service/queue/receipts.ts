import { open, readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { State } from "../../store/index.js";
import type { Runner } from "../../surefoot.js";
import { claimFile, parseJson } from "../../util/index.js";
import type { Receipt } from "./queue.js";

/** One file a receipt, which only one process can create. */
export class FileReceipts {
  readonly #state: State;
  readonly #folder: string;

  constructor({ state, settings }: Runner) {
    this.#state = state;
    this.#folder = join(settings.home, "idempotency");
  }

  /** False if the name has a receipt already. */
  claim(name: string, receipt: Receipt): boolean {
    return claimFile(this.#path(name), JSON.stringify({ version: 1, ...receipt }));
  }

  async flush(name: string): Promise<void> {
    const file = await open(this.#path(name), "r+");
    await file.sync().finally(() => file.close());
  }

  /** One that is torn, or whose task was never taken or has been pruned, is removed. */
  async read(name: string): Promise<Receipt | undefined> {
    const text = await readFile(this.#path(name), "utf8").catch((error) =>
      error.code === "ENOENT" ? undefined : Promise.reject(error),
    );
    if (text === undefined) return undefined;
    const { task_id, digest = "" } = (parseJson(text) ?? {}) as Partial<Receipt>;
    // A job is kept before its receipt is made, and dropped only after its record is.
    if (task_id && (this.#state.jobs?.sealed(task_id) || (await this.#state.tasks.get(task_id))))
      return { task_id, digest };
    await rm(this.#path(name), { force: true });
    return undefined;
  }

  async prune(): Promise<void> {
    const files = (await readdir(this.#folder).catch(() => [])).filter((file) => file.endsWith(".json"));
    for (const file of files) await this.read(basename(file, ".json"));
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }
}
