export type * from "./decider.js";
export { createEmbedder, type Notices, progressLine } from "./embed/index.js";
