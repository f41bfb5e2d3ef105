export { type Inspection, inspectPage } from "./inspect.js";
export type { Parts } from "./parts.js";
export type { Repair, RunOptions } from "./run-options.js";
export { runTask } from "./run-task.js";
