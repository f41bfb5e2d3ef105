export type { Delivery, HeldRequest } from "./held.js";
export type { Line, LineOptions } from "./line.js";
export type { Shot, Spot } from "./screenshot.js";
export { Wire } from "./wire.js";
