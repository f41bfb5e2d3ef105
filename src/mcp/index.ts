export { openMcp } from "./server.js";
