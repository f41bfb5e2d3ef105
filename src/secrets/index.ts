export * from "./names.js";
export * from "./redactor.js";
export * from "./sources.js";
