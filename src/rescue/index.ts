export { replacementFrom } from "./advice.js";
export type { Advice, Names, Planner, PlanQuestion, RescueQuestion, Rescuer } from "./advisers.js";
export { Unacceptable } from "./ask.js";
export { checkChatModel, createAdvisers } from "./create.js";
export { untrustedPage } from "./page-text.js";
export { type Repair, repairTaskText } from "./repair.js";
