export { authorityOf, endpointOf, isPublicAddress } from "./addresses.js";
export { openProxy } from "./proxy.js";
export { allowEntry, type Reach, routeTo } from "./reach.js";
export { type Resolve, resolverFor } from "./resolver.js";
