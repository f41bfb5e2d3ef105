export type { Names, Planner, PlanQuestion, RescueQuestion, Rescuer } from "./advisers.js";
export { type Advisers, checkChatModel, createAdvisers } from "./create.js";
export { repairTaskText } from "./repair.js";
