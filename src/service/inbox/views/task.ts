import { reasonOf } from "../../../task/brief.js";
import type { SavedValue, StopPage, TaskView, TimelineEntry } from "../../../task/index.js";
import { type Content, h } from "./markup.js";
import { timelineView } from "./timeline.js";
import { asLabel, counted, dollars, span } from "./words.js";

const ROWS_SHOWN = 100;
const WITHHELD_SHOWN = 10;

/** What the inbox and a report each show in their own way. */
export interface Attachments {
  /** The page on which the task stopped. */
  picture?: Content;
  file(path: string, index: number): Content;
  /** Goes under an extracted table. */
  table?(name: string): Content;
}

export function pairsView(pairs: [name: string, value: Content][]): Content {
  const items = pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return items.length > 0 && h("dl.pairs", {}, items);
}

export function tableView(name: string, columns: string[], rows: Content[][]): Content {
  const header = h(
    "tr",
    {},
    columns.map((column) => h("th", { scope: "col" }, column)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const table = h("table", {}, h("thead", {}, header), h("tbody", {}, body));
  return h("div.table", {}, h("div.scrolls", { tabindex: 0, role: "group", "aria-label": name }, table));
}

function stopPageView({ url, candidates = [] }: StopPage, picture: Content): Content {
  const items = candidates.map(({ role, label, context }) =>
    h("li", {}, `${role} `, h("b", {}, label), context && h("span.hint", {}, ` ${context}`)),
  );
  return [
    pairsView(url ? [["Page", url]] : []),
    picture,
    items.length > 0 && [h("p.hint", {}, "What the step may have meant:"), h("ol.numbered", {}, items)],
  ];
}

/** Why a task has ended short of done, and where. */
export function problemView(view: TaskView, { picture }: Attachments): Content {
  const { error, status, step } = view;
  if (!error && status !== "checkpoint") return undefined;
  const at = step && step.index > 0 && h("p.hint", {}, `Step ${step.index}: ${step.text}`);
  const isFault = status === "failed" || status === "outcome_unknown";
  return [
    h(
      isFault ? "div.problem" : "div.reason",
      {},
      at,
      h("p", {}, reasonOf(view)),
      error?.hint && h("p.hint", {}, error.hint),
    ),
    error && stopPageView(error, picture),
  ];
}

export function resultsView({ values, downloads, withheld }: TaskView, attached: Attachments): Content {
  return pairsView([
    ...Object.entries(values).map(([name, value]): [string, Content] => [
      asLabel(name),
      valueView(name, value, attached),
    ]),
    ...downloads.map((path, at): [string, Content] => ["File", attached.file(path, at)]),
    ...withheldPairs(withheld),
  ]);
}

export function stepsView(view: TaskView, timeline: TimelineEntry[]): Content {
  const { usage } = view;
  const figures = [
    span(usage.ms),
    counted(usage.actions, "action"),
    counted(usage.decisions, "decision"),
    `${usage.remembered} remembered`,
    usage.rescues > 0 && counted(usage.rescues, "rescue"),
    `${dollars(usage.cost_usd)} spent`,
  ].map((figure) => figure && h("li", {}, figure));
  return [h("ul.figures", {}, figures), timelineView(timeline, view)];
}

function withheldPairs(withheld: TaskView["withheld"]): [string, Content][] {
  const lines = withheld.slice(0, WITHHELD_SHOWN).map(({ method, url }) => `${method} ${url}`);
  if (withheld.length > lines.length) lines.push(`and ${withheld.length - lines.length} more`);
  return lines.length > 0 ? [["Withheld", lines.join("\n")]] : [];
}

function valueView(name: string, value: SavedValue, attached: Attachments): Content {
  if (typeof value === "string") return value;
  const all = Array.isArray(value) ? value : [value];
  const rows = all.slice(0, ROWS_SHOWN);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => columns.map((column) => row[column]));
  const count = h(
    "span.hint",
    {},
    all.length > rows.length && `The first ${rows.length} of `,
    counted(all.length, "row"),
  );
  return [rows.length > 0 && tableView(name, columns, cells), h("p.spread", {}, count, attached.table?.(name))];
}
