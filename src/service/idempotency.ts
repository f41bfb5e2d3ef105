import { createHash, createHmac } from "node:crypto";
import { queuedView, type TaskView } from "../task/index.js";
import { SurefootError, turnsByKey } from "../util/index.js";
import type { TaskService } from "./task-service.js";

export type SubmitOnce = (key: string, request: unknown) => Promise<{ view: TaskView; replayed: boolean }>;

/** Gives a repeated request the task that it first made, for as long as history keeps that task. */
export function idempotent(service: TaskService, ownSecret: string): SubmitOnce {
  const { queue } = service;
  const secret = queue.sharedKey ?? ownSecret;
  const inTurn = turnsByKey();
  /** Another server may have made the receipt, and not yet the record. */
  const viewOf = async (id: string): Promise<TaskView> =>
    (await service.surefoot.state.tasks.get(id))?.view ?? queuedView(id, (await queue.get(id))?.task.name ?? "");
  return (key, request) => {
    const name = createHash("sha256").update(key).digest("hex");
    // Keyed, because a request may hold a password that a plain hash would let someone guess.
    const digest = createHmac("sha256", secret).update(JSON.stringify(request)).digest("hex");
    return inTurn(name, async () => {
      let first = await queue.receipt(name);
      if (!first) {
        const job = await service.admit(request);
        await queue.add(job, { name, digest });
        first = await queue.receipt(name);
        if (!first || first.task_id === job.id) return { view: queuedView(job.id, job.task.name), replayed: false };
      }
      if (first.digest === digest) return { view: await viewOf(first.task_id), replayed: true };
      const message = `That Idempotency-Key already made task ${first.task_id}, from another request.`;
      throw new SurefootError("idempotency_conflict", message, "Use a new key for each new task.");
    });
  };
}
