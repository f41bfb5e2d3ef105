import type { Pending, TaskView } from "../../task/index.js";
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

const LONGEST_NAME = 32;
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

/** Everything that an approval is given for. Values are never shortened. */
export function showApproval(screen: Screen, pending: Pending, about: string, options = { commands: true }): void {
  const { action, target, reason, url, fields, request, token } = pending;
  const rows: Row[] = [
    ["Action", `${action} "${target}"`, bold],
    ["Why", reason],
    ["Page", url],
    ...Object.entries(fields).map(
      ([name, value], at): Row => [at ? "" : "Fields", `${clip(name, LONGEST_NAME)}: ${value}`],
    ),
  ];
  if (request) rows.push(["Request", `${request.method} ${request.url}`]);
  if (request?.body) rows.push(["Body", request.body]);
  rows.push(["Expires", fromNow(pending.expires_at)]);
  const commands: Row[] = [
    ["Approve", `${SUREFOOT} approve ${token}`],
    ["Deny", `${SUREFOOT} deny ${token}`],
  ];
  card(screen, ["Approval needed", about], rows, options.commands ? commands : []);
}

export function showNeeds(screen: Screen, view: TaskView, about: string): void {
  const facts = view.needs?.facts.map((name) => ` --fact ${shellWord(name)}=VALUE`).join("") ?? "";
  card(
    screen,
    [view.status === "needs_input" ? "Input needed" : "A person is needed", about],
    [["Why", view.needs?.message ?? view.summary]],
    [
      ["Go on", `${SUREFOOT} continue ${view.id}${facts}`],
      ["Give up", `${SUREFOOT} cancel ${view.id}`],
    ],
  );
}

export function showPause(screen: Screen, view: TaskView, about = placeOf(view), options = { commands: true }): void {
  if (view.pending) showApproval(screen, view.pending, about, options);
  else showNeeds(screen, view, about);
}

export function placeOf({ step }: Pick<TaskView, "step">): string {
  return step ? `step ${step.index}: ${step.text}` : "before step 1";
}
