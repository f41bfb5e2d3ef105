import type { Pending, TaskView } from "../../task/index.js";
import { bold, clip, cyan, dim, fromNow, type Part, type Screen, yellow } from "../terminal/index.js";

const BAR = yellow("│ ");
const LONGEST_NAME = 32;

function card(screen: Screen, title: string, about: string, rows: Part[][]): void {
  screen.line();
  screen.line("    ", yellow("╭ "), bold(title), "  ", dim(about));
  screen.table([], rows, ["    ", BAR]);
  screen.line("    ", yellow("╰"));
}

/** Everything that an approval is given for. Values are never shortened. */
export function showApproval(screen: Screen, pending: Pending, about: string, options = { commands: true }): void {
  const { action, target, reason, url, fields, request, token } = pending;
  const commands = [
    [dim("Approve"), cyan(`surefoot approve ${token}`)],
    [dim("Deny"), cyan(`surefoot deny ${token}`)],
  ];
  card(screen, "Approval needed", about, [
    [dim("Action"), bold(`${action} "${target}"`)],
    [dim("Why"), reason],
    [dim("Page"), url],
    ...Object.entries(fields).map(([name, value], at) => [
      dim(at ? "" : "Fields"),
      `${clip(name, LONGEST_NAME)}: ${value}`,
    ]),
    ...(request ? [[dim("Request"), `${request.method} ${request.url}`]] : []),
    ...(request?.body ? [[dim("Body"), request.body]] : []),
    [dim("Expires"), fromNow(pending.expires_at)],
    ...(options.commands ? commands : []),
  ]);
}

export function showNeeds(screen: Screen, view: TaskView, about: string): void {
  const facts = view.needs?.facts.map((name) => ` --fact ${name}=…`).join("") ?? "";
  card(screen, view.status === "needs_input" ? "Input needed" : "A person is needed", about, [
    [dim("Why"), view.needs?.message ?? view.summary],
    [dim("Go on"), cyan(`surefoot continue ${view.id}${facts}`)],
    [dim("Give up"), cyan(`surefoot cancel ${view.id}`)],
  ]);
}

export function showPause(screen: Screen, view: TaskView, about = placeOf(view), options = { commands: true }): void {
  if (view.pending) showApproval(screen, view.pending, about, options);
  else showNeeds(screen, view, about);
}

export function placeOf({ step }: Pick<TaskView, "step">): string {
  return step ? `step ${step.index}: ${step.text}` : "";
}
