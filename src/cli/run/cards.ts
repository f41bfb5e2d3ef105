import { briefPending, type Candidate, type Pending, type TaskView } from "../../task/index.js";
import {
  bold,
  clip,
  cyan,
  dim,
  fromNow,
  inert,
  type Part,
  type Screen,
  SUREFOOT,
  shellWord,
  yellow,
} from "../terminal/index.js";

// The cards that show what a paused task waits for.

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
    ...under("Request", request ? [`${request.method} ${request.url} (not sent yet)`] : []),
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

export const candidateText = ({ role, label, context }: Candidate): string =>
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

export function showPause(screen: Screen, view: TaskView, about = placeOf(view), options: CardOptions = {}): void {
  if (view.pending) showApproval(screen, view.pending, about, options);
  else showNeeds(screen, view, about, options);
}

export function placeOf({ step }: Pick<TaskView, "step">): string {
  return step ? `step ${step.index}: ${step.text}` : "before step 1";
}
