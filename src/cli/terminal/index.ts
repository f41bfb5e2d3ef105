export * from "./screen.js";
export * from "./text.js";
