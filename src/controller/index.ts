export { type Inspection, inspectPage } from "./inspect.js";
export { type Attend, type ByHand, inInbox } from "./live/by-hand.js";
export { LiveSession } from "./live-session.js";
export type { Parts } from "./parts.js";
export { type Recording, type RecordOptions, recordChore } from "./record/record.js";
export type { RunOptions } from "./run-options.js";
export { runTask } from "./run-task.js";
export { KeptContexts } from "./setup/kept-contexts.js";
