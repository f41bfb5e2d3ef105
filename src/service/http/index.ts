export type { Keys } from "./access.js";
export { createApp } from "./app.js";
