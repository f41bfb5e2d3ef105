export * from "./errors.js";
export { loadSettings } from "./settings/load.js";
export type { Environment, Settings } from "./settings/schema.js";
export { siteOf } from "./site.js";
export type * from "./snapshot.js";
export type * from "./step.js";
export type * from "./task.js";
export { fold, nearest, snakeCase } from "./text.js";
export * from "./view.js";
