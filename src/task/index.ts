export * from "./errors.js";
export type * from "./snapshot.js";
export type * from "./step.js";
export type * from "./task.js";
export * from "./view.js";
