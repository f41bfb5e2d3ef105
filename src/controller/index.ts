export { withPasswordLifted } from "./goal/index.js";
export { type Inspection, inspectPage } from "./inspect.js";
export type { Parts } from "./run.js";
export type { ApprovalReply, Repair, RunOptions } from "./run-options.js";
export { runTask } from "./run-task.js";
