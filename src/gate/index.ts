export type { ActionRecord } from "./guard/action-log.js";
export { describeRequest, type Exchange } from "./guard/exchanges.js";
export { Guard } from "./guard/guard.js";
export { mintToken } from "./guard/offer.js";
export type * from "./guard/ports.js";
export { actsAtOnce, intentOf } from "./press/intent.js";
export { judgeConfirm, judgePress, riskOf } from "./press/judge.js";
export {
  activated,
  type Gesture,
  leavesPage,
  type PlannedAction,
  type Risk,
  type WriteEffect,
} from "./press/planned-action.js";
export { impostorIn } from "./reply/file.js";
export { judgeRequest } from "./request/judge.js";
export { requestShape } from "./request/shape.js";
export { AllowedSites } from "./sites.js";
