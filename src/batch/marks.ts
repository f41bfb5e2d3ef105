import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FINAL_STATUSES, isTaskId, taskIdsIn } from "../task/index.js";
import { unguarded } from "../util/index.js";
import { type Ending, ledgerPath } from "./ledger.js";
import { columnKey, type Sheet } from "./sheet.js";

// A results file may be given as the rows, and then says of each row what became of it.

/** What a results file says of a row. With no `ending`, only the task's journal can tell. */
export interface Mark {
  task_id?: string;
  ending?: Ending;
}

const STATUSES: string[] = [...FINAL_STATUSES, "running", "not_run"];
const OWN_COLUMNS = {
  status: (cell: string): boolean => STATUSES.includes(cell),
  committed: (cell: string): boolean => /^(yes|no|maybe)$/.test(cell),
  error: (): boolean => true,
  taskid: isTaskId,
};

const tidy = (cell = ""): string => cell.trim().toLowerCase();

function markOf(said: { status: string; committed: string; error: string; id: string }): Mark | undefined {
  const task_id = isTaskId(said.id) ? said.id : undefined;
  const status = FINAL_STATUSES.find((one) => one === said.status);
  const committed = /^(yes|maybe)$/.test(said.committed) || status === "outcome_unknown";
  if (committed || status === "done") {
    const ending = { status: status ?? "outcome_unknown", error: said.error, values: {}, downloads: [] };
    return { task_id, ending: { ...ending, committed: committed || said.committed !== "no" } };
  }
  if (said.committed === "no" || said.status === "not_run") return undefined;
  return task_id || status || said.status === "running" ? { task_id } : undefined;
}

/** Parts a results file into its rows as they were given, and their marks by line. Undefined for any other file. */
export function readMarks(
  sheet: Sheet,
  facts: string[],
): { sheet: Sheet; marks: Map<number, Mark>; taskIds: string[] } | undefined {
  const keys = sheet.header.map(columnKey);
  const used = facts.map(columnKey);
  const places = Object.entries(OWN_COLUMNS).map(([name, fits]) => {
    // Where the rows had that name, the results' own column has `run_` in front.
    const [at = -1] = [...keys.keys()]
      .filter((one) => keys[one]?.replace(/^(run)+/, "") === name && !used.includes(keys[one] ?? ""))
      .sort((a, b) => (keys[b]?.length ?? 0) - (keys[a]?.length ?? 0));
    return at >= 0 && sheet.rows.some(({ cells }) => fits(tidy(cells[at]))) ? at : -1;
  });
  const [status = -1, committed = -1, error = -1, id = -1] = places;
  if (id < 0 && [status, committed, error].filter((at) => at >= 0).length < 2) return undefined;
  const marks = new Map<number, Mark>();
  for (const { line, cells } of sheet.rows) {
    const said = { status: tidy(cells[status]), committed: tidy(cells[committed]), id: tidy(cells[id]) };
    const mark = markOf({ ...said, error: cells[error] ?? "" });
    if (mark) marks.set(line, mark);
  }
  // A column of the results that is empty so far is theirs all the same.
  const isOwn = (at: number): boolean =>
    places.includes(at) ||
    (status >= 0 && at > status && Object.keys(OWN_COLUMNS)[at - status] === keys[at]?.replace(/^(run)+/, ""));
  const given = (cells: string[]): string[] => cells.filter((_, at) => !isOwn(at)).map(unguarded);
  return {
    sheet: {
      ...sheet,
      header: given(sheet.header),
      rows: sheet.rows.map(({ line, cells }) => ({ line, cells: given(cells) })),
    },
    marks,
    taskIds: sheet.rows.map(({ cells }) => tidy(cells[id])).filter(isTaskId),
  };
}

/** The results whose ledger covers a results file, which may be a renamed copy of them or follow from them. */
export function firstResults(file: string, taskIds: string[], task: string): string | undefined {
  const ids = new Set(taskIds);
  const beside = readdirSync(dirname(file)).flatMap((name) => {
    const results = join(dirname(file), name.replace(/\.[^.]*$/, ""));
    return ledgerPath(results) === join(dirname(file), name) ? results : [];
  });
  return [...(existsSync(ledgerPath(file)) ? [file] : []), ...beside].find((results) => {
    const text = readFileSync(ledgerPath(results), "utf8");
    const isOfTask = text.slice(0, text.indexOf("\n")).includes(`"task":${JSON.stringify(task)}`);
    return isOfTask && (results === file || taskIdsIn(text).some((id) => ids.has(id)));
  });
}
