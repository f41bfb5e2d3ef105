import { createHash } from "node:crypto";
import type { Session } from "../../browser/index.js";
import { templateNames } from "../../language/index.js";
import { allSteps, type Findings, savedNames, stepNames, type Task } from "../../task/index.js";
import { turnsByKey } from "../../util/index.js";
import type { RunOptions } from "../run-options.js";
import type { Landmarks } from "./landmarks.js";

/** A batch that has started no row for this long has ended, or has moved to another worker. */
const IDLE_MS = 60_000;

/** What is known of a context in which the setup has run. */
export interface SetUp {
  landmarks: Landmarks;
  findings: Findings;
  /** Where the steps start, when `url` shows its sign-in form even to those who are signed in. */
  landing?: string;
}

interface Batch {
  idle: (SetUp & { key: string; session: Session })[];
  /** By key: how often running the setup has failed, and how it last did. */
  failures: Map<string, { count: number; message: string }>;
  timer?: NodeJS.Timeout;
}

/** One row's place among the contexts that its batch keeps. */
export interface Lease {
  /** Rows share a context only when their setup has the same values, and so signs in as the same user. */
  key: string;
  failures: Batch["failures"];
  take(): (SetUp & { session: Session }) | undefined;
  keep(session: Session, setUp: SetUp): void;
}

/** The signed-in browser contexts that batches keep between their rows. */
export class KeptContexts {
  /** Setups take turns where two at once would do harm. */
  readonly inTurn = turnsByKey();
  readonly #batches = new Map<string, Batch>();

  /** Undefined when the run has its context to itself. A caller's proxy lasts for one task, and so does its context. */
  leaseFor(task: Task, { batch: place, proxy, facts = {} }: RunOptions): Lease | undefined {
    if (!task.setup || !place || proxy) return undefined;
    const name = place.id ?? place.file;
    const steps = allSteps(task.setup);
    // What the setup reads may depend on the page that it starts from.
    const reads = steps.flatMap(savedNames).length > 0;
    const names = [...steps.flatMap(stepNames), ...templateNames(JSON.stringify([task.httpAuth, reads && task.url]))];
    const values = names.map((one) => facts[one]);
    const key = createHash("sha256")
      .update(JSON.stringify([task, values]))
      .digest("hex");
    const batch = this.#touch(name);
    return {
      key,
      failures: batch.failures,
      take: () => {
        const at = batch.idle.findIndex((kept) => kept.key === key && kept.session.isOpen);
        // With none to take, one makes room for the context that this row opens.
        const [kept] = batch.idle.splice(Math.max(0, at), 1);
        if (at >= 0) return kept;
        void kept?.session.close();
        return undefined;
      },
      keep: (session, setUp) => void this.#touch(name, batch).idle.push({ ...setUp, key, session }),
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#batches.keys()].map((name) => this.#drop(name)));
  }

  #touch(name: string, known?: Batch): Batch {
    const batch: Batch = this.#batches.get(name) ?? known ?? { idle: [], failures: new Map() };
    clearTimeout(batch.timer);
    batch.timer = setTimeout(() => void this.#drop(name), IDLE_MS).unref();
    this.#batches.set(name, batch);
    return batch;
  }

  async #drop(name: string): Promise<void> {
    const batch = this.#batches.get(name);
    clearTimeout(batch?.timer);
    this.#batches.delete(name);
    await Promise.all(batch?.idle.splice(0).map(({ session }) => session.close()) ?? []);
  }
}
