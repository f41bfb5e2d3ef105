export { bundle, iconSvg, inboxHtml, reportHtml } from "./documents.js";
export { overviewOf, type Snapshot, snapshotSchema } from "./overview.js";
