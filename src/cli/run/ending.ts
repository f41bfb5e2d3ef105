import type { FinalStatus, Status, TaskView, Usage } from "../../task/index.js";
import {
  bold,
  clip,
  count,
  cyan,
  dim,
  duration,
  green,
  type Part,
  red,
  type Screen,
  yellow,
} from "../terminal/index.js";

const EXIT_CODES: Record<FinalStatus, number> = {
  done: 0,
  failed: 1,
  cancelled: 3,
  checkpoint: 4,
  outcome_unknown: 5,
};

const LOOKS: Partial<Record<Status, [style: (text: string) => Part, heading: string]>> = {
  done: [green, "✓ Done"],
  failed: [red, "✗ Failed"],
  cancelled: [dim, "■ Cancelled"],
  checkpoint: [cyan, "◆ Checkpoint"],
  outcome_unknown: [red, "? Outcome unknown"],
  queued: [dim, "Queued"],
  running: [cyan, "Running"],
};
const ROWS_SHOWN = 20;
const WIDEST_CELL = 40;

export function exitCodeOf(status: Status): number {
  return EXIT_CODES[status as FinalStatus] ?? EXIT_CODES.failed;
}

export function styledStatus(status: Status, text: string = status): Part {
  return (LOOKS[status]?.[0] ?? yellow)(text);
}

export function showEnding(screen: Screen, view: TaskView): void {
  const { status, error, summary, values, downloads } = view;
  screen.line();
  screen.line(styledStatus(status, LOOKS[status]?.[1] ?? "Paused"), "  ", dim(usageLine(view.usage)));
  if (status !== "done") screen.line("  ", error?.message ?? summary);
  if (error?.hint) screen.line("  ", dim(error.hint));
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "string") screen.line("  ", dim(`${name}: `), bold(value));
    else showRows(screen, name, [value].flat());
  }
  for (const path of downloads) screen.line("  ", dim("downloaded "), path);
}

function usageLine({ ms, actions, decisions, remembered, rescues, cost_usd }: Usage): string {
  return [
    duration(ms),
    count(actions, "action"),
    count(decisions, "decision"),
    remembered > 0 && `${remembered} from memory`,
    rescues > 0 && count(rescues, "rescue"),
    cost_usd > 0 && `$${cost_usd.toPrecision(2)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function showRows(screen: Screen, name: string, rows: Record<string, string>[]): void {
  const shown = rows.slice(0, ROWS_SHOWN);
  const columns = [...new Set(shown.flatMap(Object.keys))];
  screen.line("  ", dim(`${name}: `), count(rows.length, "row"));
  screen.table(
    columns,
    shown.map((row) => columns.map((column) => clip(row[column] ?? "", WIDEST_CELL))),
    ["    "],
  );
  if (rows.length > shown.length)
    screen.line("    ", dim(`and ${rows.length - shown.length} more; --json gives them all`));
}
