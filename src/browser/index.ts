export { type Action, type Effect, isObstacle } from "./action.js";
export { Chromium } from "./chromium.js";
export type { LaunchOptions } from "./launch.js";
export { signInByHand } from "./login.js";
export type { Origin } from "./page/activity/announce.js";
export type { Obstacle, Patience } from "./page/protocol.js";
export { Clock, Progress } from "./progress.js";
export type { Session, SessionOptions } from "./session.js";
export type { Delivery, HeldRequest, Shot, Spot } from "./wire/index.js";
