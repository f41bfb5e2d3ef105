export { authorityOf, endpointOf, isPublicAddress } from "./addresses.js";
export { allowEntry, type EgressPolicy, routeTo } from "./egress-policy.js";
export { openProxy } from "./proxy.js";
export { type Resolve, resolverFor } from "./resolver.js";
