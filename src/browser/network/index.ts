export { CANNOT_COMMIT, type CannotCommit, canCloseConnections } from "./connections.js";
export type { ContextNetwork, NetworkOptions } from "./context-network.js";
export type { Delivery, HeldRequest } from "./held.js";
export { briefly } from "./held.js";
export { NetworkInterceptor } from "./interceptor.js";
export { checkWorkers } from "./workers.js";
