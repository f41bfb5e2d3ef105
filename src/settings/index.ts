export { loadSettings } from "./load.js";
export { type Settings, settingsSchema } from "./schema.js";
