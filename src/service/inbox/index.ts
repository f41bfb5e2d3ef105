export { INBOX_FILES, reportHtml } from "./documents.js";
export { Overview } from "./overview.js";
