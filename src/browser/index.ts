export { type Action, isObstacle } from "./action.js";
export { Chromium } from "./chromium.js";
export type { LaunchOptions } from "./launch.js";
export { signInByHand } from "./login.js";
export type { Delivery, HeldRequest, Shot, Spot } from "./network/index.js";
export type { Origin } from "./page/activity/announce.js";
export type { FieldState, Obstacle, Pieces, WaitUntil } from "./page/protocol.js";
export { Clock, Progress } from "./progress.js";
export type { Session, SessionOptions } from "./session.js";
