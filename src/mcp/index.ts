export { type McpDoor, type McpOptions, openMcp } from "./server.js";
