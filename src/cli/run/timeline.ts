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
/** In characters. A line narrower than `withStep` has no room for the step's own words. */
const WIDTHS = { line: 120, withStep: 100, step: 26, fixedColumns: 30, leastAction: 24 };

/** Prints each entry as one line: its step, what was done, who decided, how sure they were and how long it took. */
export function timelinePrinter(screen: Screen): (entry: TimelineEntry) => void {
  let lastIndex: number | undefined;
  return ({ step, kind, text, decided_by = "", probability, ms }) => {
    const begun = step?.index === lastIndex ? null : step;
    lastIndex = step?.index ?? lastIndex;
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
