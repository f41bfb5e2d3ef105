import { createHash, createHmac } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SurefootError, type TaskView } from "../task/index.js";
import type { Desk } from "./desk.js";

interface Receipt {
  version: 1;
  task_id: string;
  /** Keyed, because a request may hold a password that a plain hash would let someone guess. */
  digest: string;
}

export interface Submitted {
  view: TaskView;
  replayed: boolean;
}

/** Gives a repeated request the task that it first made, for as long as history keeps that task. */
export class Idempotency {
  readonly #desk: Desk;
  readonly #secret: string;
  readonly #folder: string;
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(desk: Desk, secret: string) {
    this.#desk = desk;
    this.#secret = secret;
    this.#folder = join(desk.surefoot.settings.home, "idempotency");
  }

  submit(key: string, request: unknown): Promise<Submitted> {
    const path = join(this.#folder, `${createHash("sha256").update(key).digest("hex")}.json`);
    const digest = createHmac("sha256", this.#secret).update(JSON.stringify(request)).digest("hex");
    return this.#inTurn(path, async () => {
      const first = await this.#read(path);
      if (first?.digest === digest) return { view: first.view, replayed: true };
      if (first) {
        const message = `That Idempotency-Key already made task ${first.view.id}, from another request.`;
        throw new SurefootError("idempotency_conflict", message, "Use a new key for each new task.");
      }
      // The receipt comes first, so that no crash leaves a task that a retry would make again.
      const view = await this.#desk.submit(request, async (task_id) => {
        await mkdir(this.#folder, { recursive: true, mode: 0o700 });
        await writeFile(path, JSON.stringify({ version: 1, task_id, digest } satisfies Receipt), {
          mode: 0o600,
          flush: true,
        });
      });
      return { view, replayed: false };
    });
  }

  async prune(): Promise<void> {
    for (const path of (await readdir(this.#folder).catch(() => [])).map((name) => join(this.#folder, name)))
      await this.#inTurn(path, async () => (await this.#read(path)) ?? rm(path, { force: true }));
  }

  /** Nothing, for a receipt that is torn or whose task was never taken or has been pruned. */
  async #read(path: string): Promise<{ digest: string; view: TaskView } | undefined> {
    const receipt: Receipt | undefined = await readFile(path, "utf8")
      .then(JSON.parse)
      .catch((error) => (error.code === "ENOENT" || error instanceof SyntaxError ? undefined : Promise.reject(error)));
    const record = receipt && (await this.#desk.surefoot.state.tasks.get(receipt.task_id));
    return receipt && record && { digest: receipt.digest, view: record.view };
  }

  #inTurn<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#turns.get(path)).then(work);
    const turn: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.#turns.get(path) === turn && this.#turns.delete(path));
    this.#turns.set(path, turn);
    return result;
  }
}
