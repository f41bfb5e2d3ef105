export { checkDecisionKeys } from "./check-keys.js";
export { createDecider } from "./create-decider.js";
export { createRankers, type Rankers } from "./create-rankers.js";
export type * from "./decider.js";
export { createEmbedder, type Notices, progressLine } from "./embed/index.js";
export type { Act, Move, MoveChoice, Played } from "./goal/move.js";
export { scoreControls } from "./local/index.js";
export { taskEntry } from "./task-entry.js";
