export type { Delivery, HeldRequest, Line, LineOptions } from "./line.js";
export { Wire } from "./wire.js";
