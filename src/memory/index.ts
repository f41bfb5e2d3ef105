export { FileSiteStore } from "./file-store.js";
export { FORMAT_VERSION, type SiteFile, siteFileSchema } from "./format.js";
export type * from "./memory.js";
export { blankNotebook } from "./notebook.js";
export { openMemory, SiteMemory } from "./site-memory.js";
export type * from "./store.js";
