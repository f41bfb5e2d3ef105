export { choreSchema, choresOf } from "./chores.js";
export { iconSvg, inboxHtml, reportHtml } from "./documents.js";
export { History, pageSchema, rowSchema, searchSchema } from "./history.js";
export { overviewOf, snapshotSchema } from "./overview.js";
