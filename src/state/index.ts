export { openState } from "./file-state.js";
export { HISTORY_KEPT } from "./history.js";
export { interruptedView } from "./interrupted.js";
export { harmlessRefusal, messageRefusal, tokenRefusal } from "./refusals.js";
export type * from "./state.js";
