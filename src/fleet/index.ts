export { openFleetQueue } from "./queue.js";
export { FleetWorker } from "./worker.js";
