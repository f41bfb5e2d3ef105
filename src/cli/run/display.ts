import type { Status, StopPage, TaskView, TimelineEntry, Usage } from "../../task/index.js";
import { listed } from "../../util/index.js";
import {
  bold,
  clip,
  count,
  cyan,
  dim,
  duration,
  green,
  magenta,
  type Part,
  red,
  type Screen,
  yellow,
} from "../terminal/index.js";
import { candidateText } from "./cards.js";

const MARKS: Record<TimelineEntry["kind"], Part> = {
  action: green("✓"),
  check: green("✓"),
  approval: yellow("◆"),
  rescue: magenta("↻"),
  note: dim("·"),
};
const DECIDER_STYLES: Record<string, (text: string) => Part> = { memory: green, rescue: magenta, person: magenta };
/** In characters. A line narrower than `withStep` has no room for the step's own words. */
const WIDTHS = { line: 120, withStep: 100, step: 26, fixedColumns: 30, leastAction: 24 };

/**
 * Prints each entry as one line: its step, what was done, who decided, how sure they were and how long it took.
 * In a live session, another step may take the number of one that failed.
 */
export function timelinePrinter(screen: Screen, isLive = false): (entry: TimelineEntry) => void {
  let last: TimelineEntry["step"] = null;
  return ({ step, kind, text, decided_by = "", probability, ms }) => {
    const begun = step?.index === last?.index && !(isLive && step?.text !== last?.text) ? null : step;
    last = step ?? last;
    const width = Math.min(screen.width, WIDTHS.line);
    const words = width < WIDTHS.withStep ? "" : clip(begun?.text ?? "", WIDTHS.step).padEnd(WIDTHS.step + 1);
    const start = [dim(String(begun?.index ?? "").padStart(3)), " ", words, MARKS[kind], " "];
    if (kind === "note") return screen.line(...start, dim(text));
    const room = Math.max(WIDTHS.leastAction, width - WIDTHS.fixedColumns - words.length);
    screen.line(
      ...start,
      (screen.isTerminal && kind !== "rescue" ? clip(text, room) : text).padEnd(room),
      "  ",
      (DECIDER_STYLES[decided_by] ?? cyan)(decided_by.padEnd(8)),
      dim((probability?.toFixed(2) ?? "").padEnd(5)),
      dim(duration(ms).padStart(8)),
    );
  };
}

export function showStopPage(screen: Screen, { url, screenshot, candidates = [] }: StopPage): void {
  for (const candidate of candidates)
    screen.line("  ", bold(String(candidate.number).padStart(2)), "  ", candidateText(candidate));
  if (url) screen.line("  ", dim("page     "), url);
  if (screenshot) screen.line("  ", dim("picture  "), screenshot);
}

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

export function styledStatus(status: Status, text: string = status): Part {
  return (LOOKS[status]?.[0] ?? yellow)(text);
}

export function showEnding(screen: Screen, view: TaskView): void {
  const { status, error, summary, values, downloads } = view;
  screen.line();
  screen.line(styledStatus(status, LOOKS[status]?.[1] ?? "Paused"), "  ", dim(usageLine(view.usage)));
  if (status !== "done") screen.line("  ", error?.message ?? summary);
  if (error?.hint) screen.line("  ", dim(error.hint));
  if (error && status !== "cancelled") showStopPage(screen, error);
  showValues(screen, values);
  for (const path of downloads) screen.line("  ", dim("downloaded "), path);
  showWithheld(screen, view.withheld);
}

export function showValues(screen: Screen, values: TaskView["values"]): void {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "string") screen.line("  ", dim(`${name}: `), bold(value));
    else showRows(screen, name, [value].flat());
  }
}

export function showWithheld(screen: Screen, withheld: TaskView["withheld"]): void {
  const requests = [...new Set(withheld.map(({ method, url }) => `${method} ${url}`))];
  if (requests.length > 0) screen.line("  ", dim("withheld "), listed(requests));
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
  const cells = shown.map((row) => columns.map((column) => clip(row[column] ?? "", WIDEST_CELL)));
  screen.table(cells, { header: columns, indent: "    " });
  if (rows.length > shown.length)
    screen.line("    ", dim(`and ${rows.length - shown.length} more; --json gives them all`));
}
