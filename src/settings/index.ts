export { loadSettings } from "./load.js";
export type { Settings } from "./schema.js";
