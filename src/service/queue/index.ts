export { openDownload, pruneDownloads } from "./downloads.js";
export { openLocalQueue } from "./local-queue.js";
export * from "./queue.js";
export { recordOf, runJob } from "./run-job.js";
