export { factsSchema } from "./admit.js";
export { Desk, type DeskOptions, DRAIN_MS } from "./desk.js";
export { reportHtml } from "./inbox/index.js";
export { jsonLog, type Log, logStatus } from "./log.js";
export { keepPruning } from "./pruning.js";
export * from "./queue/index.js";
export { callerFacts } from "./saved-tasks.js";
export { type Service, type ServiceOptions, startService } from "./server.js";
