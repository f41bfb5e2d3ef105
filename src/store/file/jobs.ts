import { existsSync } from "node:fs";
import { join } from "node:path";
import { isFinal } from "../../task/index.js";
import type { KeptJobs, TaskRecord } from "../contracts.js";
import { cancelledView, mayHaveSent, requeuedView, withView } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { type StoreContext, taskPaths } from "./context.js";
import { flush, move, namesIn, readJson, remove, unlessNewer, writeJson } from "./disk.js";
import { commitsIn, liftFence, raiseFence } from "./journal.js";
import { fateOf, type JobFile, jobFileName, jobFileOf, lossesOf, storedTask, writeTask } from "./records.js";

/** The owner of a job that has been let go. It is never alive. */
const NOBODY = "nobody";

interface Stored {
  id: string;
  sealed: string;
  /** Wall-clock order, finer than a millisecond. */
  accepted: number;
}

export function fileJobs(context: StoreContext): KeptJobs {
  const { home, owners, now } = context;
  const pathOf = (key: string, file: JobFile): string => join(taskPaths(home, key).job, jobFileName(file));
  /** Those that this process holds, which a look for abandoned ones need not open. */
  const own = new Set<string>();

  function read(key: string): (Stored & JobFile) | undefined {
    const file = jobFileOf(home, key);
    const stored = file && unlessNewer(() => readJson<Stored>(pathOf(key, file)));
    // It has just changed hands.
    if (file && !stored && jobFileOf(home, key)?.owner !== file.owner) return read(key);
    return stored && { ...stored, ...file };
  }

  /** One that bears this process's name and is not among its own was left half taken, as when the disk was full. */
  const isAbandoned = (key: string, file?: JobFile): boolean =>
    file?.owner === owners.id ? !own.has(key) : !owners.isAlive(file?.owner ?? NOBODY);

  function takeRecord(key: string, file: JobFile): TaskRecord | undefined {
    const stored = storedTask(home, key);
    if (!stored || isFinal(stored.view.status)) return stored;
    const { owner = NOBODY, ...earlier } = stored;
    raiseFence(home, key, owner);
    liftFence(home, key, owners.id);
    let record = withView(earlier, fateOf(home, key, stored, file), now());
    remove(taskPaths(home, key).mail);
    writeTask(context, key, record);
    // A cancellation is noted and then looks for an owner to tell, so one of the two sees the other.
    if (!isFinal(record.view.status) && existsSync(taskPaths(home, key).cancelled)) {
      record = withView(record, cancelledView(record.view), now());
      writeTask(context, key, record);
    }
    return record;
  }

  return {
    keep(id, sealed): Promise<void> {
      const key = taskKey(id);
      const path = pathOf(key, { owner: owners.self(), lost: 0 });
      writeJson(path, { id, sealed, accepted: performance.timeOrigin + performance.now() } satisfies Stored);
      own.add(key);
      return flush(path).catch((error) => (own.has(key) ? Promise.reject(error) : undefined));
    },

    sealed: (id) => read(taskKey(id))?.sealed,

    abandoned: () =>
      namesIn(join(home, "jobs"))
        .filter((key) => !own.has(key) && isAbandoned(key, jobFileOf(home, key)))
        .flatMap((key) => read(key) ?? [])
        .sort((a, b) => a.accepted - b.accepted)
        .map(({ id }) => id),

    adopt(id): { record?: TaskRecord } | undefined {
      const key = taskKey(id);
      const file = jobFileOf(home, key);
      if (!file || !isAbandoned(key, file)) return undefined;
      const seen = storedTask(home, key);
      const taken = {
        owner: owners.self(),
        lost: seen && seen.owner === file.owner ? lossesOf(file, seen.view) : file.lost,
      };
      if (!move(pathOf(key, file), pathOf(key, taken))) return undefined;
      const record = takeRecord(key, file);
      own.add(key);
      return { record };
    },

    release(id): void {
      const key = taskKey(id);
      const [file, stored] = [jobFileOf(home, key), storedTask(home, key)];
      if (!own.delete(key) || file?.owner !== owners.id) return;
      const runsAgain = stored && !isFinal(stored.view.status) && !mayHaveSent(commitsIn(home, key));
      if (stored)
        writeTask(context, key, runsAgain ? withView(stored, requeuedView(stored.view), now()) : stored, NOBODY);
      move(pathOf(key, file), pathOf(key, { ...file, owner: NOBODY }));
    },

    drop(id): void {
      const key = taskKey(id);
      if (own.delete(key) && jobFileOf(home, key)?.owner === owners.id) remove(taskPaths(home, key).job);
    },
  };
}
