export { affirmative, leastCommittal } from "./press/answers.js";
export { judgeConfirm, judgePress } from "./press/judge.js";
export type { Gesture, Press, Risk } from "./press/press.js";
export { namesMoney } from "./press/words.js";
export { asksForFile, carries, isChatter, requestIdentity, shownRequest } from "./request/content.js";
export { judgeRequest, type Verdict } from "./request/judge.js";
export { requestShape } from "./request/shape.js";
export { AllowedSites } from "./sites.js";
export { mintToken } from "./token.js";
