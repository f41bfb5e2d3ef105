export { checkDecisionKeys } from "./check-keys.js";
export { createDecider, createRankers, type Rankers } from "./create.js";
export type * from "./decider.js";
export { createEmbedder, type Notices, progressLine } from "./embed/index.js";
export { differenceOf, wordingFor } from "./hints.js";
export { scoreControls } from "./local/controls/choose.js";
export { clickOn } from "./naming.js";
export { taskEntry } from "./task-entry.js";
