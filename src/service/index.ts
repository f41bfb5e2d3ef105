export { reportHtml } from "./inbox/index.js";
export { jsonLog, type Log, logStatus, noticesTo } from "./log.js";
export { keepPruning } from "./pruning.js";
export * from "./queue/index.js";
export { AGENTS_FOLDER, callerFacts, isAgents } from "./saved-tasks.js";
export { type Service, type ServiceOptions, startService } from "./server.js";
export { DRAIN_MS, TaskService, type TaskServiceOptions } from "./task-service.js";
