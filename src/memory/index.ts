export { FileSiteStore } from "./file-store.js";
export { FORMAT_VERSION, type SiteFile, siteFileSchema } from "./format.js";
export type * from "./memory.js";
export { noCache } from "./session.js";
export { openMemory, SiteMemory } from "./site-memory.js";
