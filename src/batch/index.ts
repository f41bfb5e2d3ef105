export { type Attempt, type Ending, Ledger, ledgerPath, type RowLog, refusal } from "./ledger.js";
export { matchVanished } from "./lookalikes.js";
export { firstResults } from "./marks.js";
export { OTHER_WORKBOOK } from "./read-sheet.js";
export { ResultsFile, resultsBytes, resultsText } from "./results.js";
export * from "./resume.js";
export { type Rows, readRows } from "./rows.js";
export { columnKey, columnKeys, leftOutNotes } from "./sheet.js";
