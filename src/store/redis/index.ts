export { checkDurability } from "./checks.js";
export { Lease, revokeLapsed, type StoreContext, writeAsHolder } from "./lease.js";
export { type Link, PREFIX } from "./link.js";
export { readTask, recordValues, STORE } from "./records.js";
export { RedisSiteStore } from "./site-store.js";
export { connect, openRedisState, stateIn } from "./state.js";
