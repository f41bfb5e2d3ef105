export { chooseMoveByModel } from "./by-model.js";
export { chooseMoveLocally } from "./local/index.js";
export type * from "./move.js";
