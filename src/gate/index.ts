export { Guard } from "./guard/guard.js";
export { mintToken } from "./guard/offer.js";
export type * from "./guard/ports.js";
export { judgeConfirm, judgePress, riskOf } from "./press/judge.js";
export type { PlannedAction, Risk } from "./press/planned-action.js";
export { judgeRequest } from "./request/judge.js";
export { requestShape } from "./request/shape.js";
export { AllowedSites } from "./sites.js";
