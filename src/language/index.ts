export * from "./fold.js";
export * from "./keys.js";
export * from "./match.js";
export * from "./template.js";
export * from "./values/date.js";
export * from "./values/months.js";
export * from "./values/number.js";
export * from "./values/time.js";
