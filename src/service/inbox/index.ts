export { INBOX_FILES, reportHtml } from "./documents.js";
export { Overview, snapshotSchema } from "./overview.js";
