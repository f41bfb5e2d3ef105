export { Guard } from "./guard.js";
