export { continued, deservesAnother } from "./attempts.js";
export { openDownload, pruneDownloads } from "./downloads.js";
export { openKeptQueue, openLocalQueue } from "./local-queue.js";
export * from "./queue.js";
export { approvedStepsOf, recordOf, runJob } from "./run-job.js";
export { Vault } from "./vault.js";
