import type { Inspection } from "../../controller/index.js";
import type { Control, PageContent } from "../../page/index.js";
import { bold, clip, count, cyan, dim, green, out, type Part, red, yellow } from "../terminal/index.js";

type Pick = Inspection["picks"][number];

const FLAGS = ["checked", "current", "disabled", "readonly", "hidden", "covered", "filled"] as const;
const BAR_WIDTH = 12;

export function showPage({ title, url, controls, collections, notices, dialog }: PageContent): void {
  out.line(bold(title || "Untitled page"), "  ", dim(`${url} · ${count(controls.length, "control")}`));
  if (dialog) out.line(yellow("Dialog: "), clip(dialog.text, 200));
  for (const notice of notices) out.line(yellow("Notice: "), notice);
  for (const region of new Set(controls.map((control) => control.region))) {
    out.line();
    out.line(cyan(region));
    out.table(controls.filter((control) => control.region === region).map(cellsOf), { indent: "  " });
  }
  if (collections.length > 0) out.line();
  for (const { kind, name, rows, columns } of collections) {
    out.line(cyan(`${kind} to extract: ${name}`), "  ", count(rows.length, "row"), "  ", dim(columns.join(", ")));
  }
}

function cellsOf(control: Control): Part[] {
  const details = [control.value && `= ${control.value}`, ...FLAGS.filter((flag) => control[flag]), control.context];
  return [
    dim(control.role),
    clip(control.label, 40) || dim("(no label)"),
    dim(clip(details.filter(Boolean).join(" · "), 60)),
  ];
}

export function showPick({ aim, choice, risk }: Pick): void {
  const { chosen, doubt, nearest } = choice;
  const verdict = doubt === "several" ? "several controls fit equally" : "nothing fits";
  out.line();
  out.line(
    bold(aim.text),
    " → ",
    chosen ? green(`${chosen.role} "${chosen.label}"`) : red(`${verdict}, so nothing would be pressed`),
  );
  if (risk) out.line("  ", yellow(`Would wait for approval: ${risk.reason}`));
  const rows = nearest.map(({ option, probability }) => [
    cyan("█".repeat(Math.round(probability * BAR_WIDTH)).padEnd(BAR_WIDTH, "·")),
    probability.toFixed(2),
    ...cellsOf(option),
  ]);
  out.table(rows, { indent: "  " });
}
