import {
  briefPending,
  type Candidate,
  type Pending,
  type Status,
  type StopPage,
  type TaskView,
  type TimelineEntry,
  type Usage,
} from "../../task/index.js";
import { listed } from "../../util/index.js";
import {
  bold,
  clip,
  count,
  cyan,
  dim,
  duration,
  fromNow,
  green,
  inert,
  magenta,
  type Part,
  red,
  type Screen,
  SUREFOOT,
  shellWord,
  yellow,
} from "../terminal/index.js";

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

/** Prints each entry as one line: its step, what was done, who decided, how sure they were and how long it took. */
/** In a live session, another step may take the number of one that failed. */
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

const LONGEST_NAME = 60;
const LABEL_WIDTH = 9;
const MARGIN = "    ";

type Row = [label: string, text: string, style?: (text: string) => Part];

/** Long text is folded inside the card, where the terminal's own wrapping could pass it off as a line of ours. */
function card(screen: Screen, heading: [title: string, about: string], rows: Row[], commands: Row[]): void {
  const room = Math.max(20, screen.width - MARGIN.length - LABEL_WIDTH - 3);
  const pieces = (text: string): string[] =>
    screen.isTerminal ? (inert(text).match(new RegExp(`.{1,${room}}(?: |$)|.{${room}}`, "gu")) ?? []) : [text];
  const line = (label: string, text: Part): void =>
    screen.line(MARGIN, yellow("│ "), dim(label.padEnd(LABEL_WIDTH)), text);
  screen.line();
  screen.line(MARGIN, yellow("╭ "), bold(heading[0]), "  ", dim(heading[1]));
  for (const [label, text, style = String] of rows) {
    for (const [at, piece] of pieces(text).entries()) line(at === 0 ? label : "", style(piece));
  }
  for (const [label, command] of commands) line(label, cyan(command));
  screen.line(MARGIN, yellow("╰"));
}

const CARD_ROOM = { characters: 300, lines: 12 };

interface CardOptions {
  /** Without the commands that answer it, when this is false. */
  commands?: boolean;
  full?: boolean;
}

/** Its card leaves something out. */
export const isShortened = (pending: Pending): boolean => briefPending(pending, CARD_ROOM) !== pending;

/** Everything that an approval is given for, beginning with what it is about. */
export function showApproval(screen: Screen, whole: Pending, about: string, options: CardOptions = {}): void {
  const pending = options.full ? whole : briefPending(whole, CARD_ROOM);
  const { action, target, subject, changes, reason, url, fields, request, token } = pending;
  const under = (label: string, texts: string[], style?: Row[2]): Row[] =>
    texts.map((text, at) => [at ? "" : label, text, style]);
  const named = (name: string, text: string): string => `${options.full ? name : clip(name, LONGEST_NAME)}: ${text}`;
  const value = (text: string): string => (text ? `"${text}"` : "empty");
  const rows: Row[] = [
    ["Action", `${action} "${target}"`, bold],
    ...under("Was", pending.replaces?.before ?? []),
    ...under("Is now", pending.replaces?.after ?? [], bold),
    ...under("About", subject?.split("\n") ?? [], bold),
    ...under(
      "Changes",
      changes.map(({ field, from, to }) => named(field, `${value(from)} → ${value(to)}`)),
    ),
    ["Why", reason],
    ["Page", url],
    ...under(
      "Fields",
      Object.entries(fields).map(([name, text]) => named(name, text)),
    ),
    ...under("Request", request ? [`${request.method} ${request.url}`] : []),
    ...under("Body", request?.body?.split("\n") ?? []),
    ["Expires", fromNow(pending.expires_at)],
  ];
  const commands: Row[] = [
    ...under("In full", pending === whole ? [] : [`${SUREFOOT} pending --full`]),
    ["Approve", `${SUREFOOT} approve ${token}`],
    ["Deny", `${SUREFOOT} deny ${token}`],
  ];
  card(screen, ["Approval needed", about], rows, options.commands === false ? [] : commands);
}

const candidateText = ({ role, label, context }: Candidate): string =>
  `${role} ${label ? `"${label}"` : "with no name"}${context && `  ${context}`}`;

export function showNeeds(screen: Screen, view: TaskView, about: string, options: CardOptions = {}): void {
  const { message = view.summary, facts = [], candidates, plan, url, screenshot } = view.needs ?? {};
  const goOn = `${SUREFOOT} continue ${view.id}`;
  const listed = candidates?.map(candidateText) ?? plan ?? [];
  const rows: Row[] = [
    ["Why", message],
    ...listed.map((text, at): Row => [String(at + 1).padStart(LABEL_WIDTH - 2), text, bold]),
    ...(url ? [["Page", url] as Row] : []),
  ];
  const commands: Row[] = [
    candidates
      ? ["Answer", `${goOn} ${candidates.length > 0 ? "--pick N | " : ""}--step "…" | --skip | --retry`]
      : ["Go on", goOn + facts.map((name) => ` --fact ${shellWord(name)}=VALUE`).join("")],
    ["Give up", `${SUREFOOT} cancel ${view.id}`],
  ];
  const asks = candidates ? "A step is stuck" : plan ? "A plan is ready" : "A person is needed";
  // A path is not folded, so that it can be opened or copied.
  const picture: Row[] = screenshot ? [["Picture", screenshot]] : [];
  const title = view.status === "needs_input" ? "Input needed" : asks;
  card(screen, [title, about], rows, [...picture, ...(options.commands === false ? [] : commands)]);
}

export function showStopPage(screen: Screen, { url, screenshot, candidates = [] }: StopPage): void {
  for (const candidate of candidates)
    screen.line("  ", bold(String(candidate.number).padStart(2)), "  ", candidateText(candidate));
  if (url) screen.line("  ", dim("page     "), url);
  if (screenshot) screen.line("  ", dim("picture  "), screenshot);
}

export function showPause(screen: Screen, view: TaskView, about = placeOf(view), options: CardOptions = {}): void {
  if (view.pending) showApproval(screen, view.pending, about, options);
  else showNeeds(screen, view, about, options);
}

export function placeOf({ step }: Pick<TaskView, "step">): string {
  return step ? `step ${step.index}: ${step.text}` : "before step 1";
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
