import type { TimelineEntry } from "../../task/index.js";
import { clip, cyan, dim, duration, green, magenta, type Part, type Screen, yellow } from "../terminal/index.js";

const MARKS: Record<TimelineEntry["kind"], Part> = {
  action: green("✓"),
  check: green("✓"),
  approval: yellow("◆"),
  rescue: magenta("↻"),
  note: dim("·"),
};
const DECIDER_STYLES: Record<string, (text: string) => Part> = { memory: green, rescue: magenta };
/** The room taken by everything on a line but its text. */
const COLUMNS_WIDTH = 31;
const WIDEST_LINE = 110;

/** Prints each entry as one line: its step, what was done, who decided, how sure they were and how long it took. */
export function timelinePrinter(screen: Screen): (entry: TimelineEntry) => void {
  let lastIndex: number | undefined;
  return ({ step, kind, text, decided_by = "", probability, ms }) => {
    const index = step && step.index !== lastIndex ? String(step.index) : "";
    lastIndex = step?.index ?? lastIndex;
    const start = [dim(index.padStart(3)), " ", MARKS[kind], " "];
    if (kind === "note") return screen.line(...start, dim(text));
    const room = Math.max(24, Math.min(screen.width, WIDEST_LINE) - COLUMNS_WIDTH);
    screen.line(
      ...start,
      (screen.isTerminal && kind !== "rescue" ? clip(text, room) : text).padEnd(room + 2),
      (DECIDER_STYLES[decided_by] ?? cyan)(decided_by.padEnd(8)),
      dim((probability?.toFixed(2) ?? "").padEnd(5)),
      dim(duration(ms).padStart(8)),
    );
  };
}
