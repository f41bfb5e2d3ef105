export { LocalQueue, QUEUE_LIMITS, type QueueLimits } from "./local-queue.js";
export type * from "./queue.js";
export { downloadsFolder, runJob } from "./run-job.js";
