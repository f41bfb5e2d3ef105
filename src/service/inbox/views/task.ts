import type { SavedValue, StopPage, TaskView, TimelineEntry } from "../../../task/index.js";
import { type Content, h } from "./markup.js";
import { timelineView } from "./timeline.js";
import { asLabel, counted, dollars, span } from "./words.js";

const ROWS_SHOWN = 100;
const WITHHELD_SHOWN = 10;

export function pairsView(pairs: [name: string, value: Content][]): Content {
  const items = pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return items.length > 0 && h("dl.pairs", {}, items);
}

function stopPageView({ url, candidates = [] }: StopPage, picture: string | undefined): Content {
  const items = candidates.map(({ role, label, context }) =>
    h("li", {}, `${role} `, h("b", {}, label), context && h("span.hint", {}, ` ${context}`)),
  );
  return [
    picture && url
      ? h("figure", {}, h("figcaption", {}, h("span", {}, url)), h("img", { src: picture, alt: "The page as it was" }))
      : pairsView(url ? [["Page", url]] : []),
    items.length > 0 && [h("p.hint", {}, "What the step may have meant:"), h("ol", {}, items)],
  ];
}

/** The body of a task, the same in the inbox and in a report. `picture` is the address of a failure's screenshot. */
export function taskDetail(view: TaskView, timeline: TimelineEntry[], picture?: string): Content {
  const { usage, error, values, downloads, withheld } = view;
  const figures = [
    span(usage.ms),
    counted(usage.actions, "action"),
    counted(usage.decisions, "decision"),
    `${usage.remembered} remembered`,
    usage.rescues > 0 && counted(usage.rescues, "rescue"),
    `${dollars(usage.cost_usd)} spent`,
  ].map((figure) => figure && h("li", {}, figure));
  return [
    h("ul.figures", {}, figures),
    timelineView(timeline, view),
    error && h("div.problem", {}, h("p", {}, error.message), error.hint && h("p.hint", {}, error.hint)),
    error && stopPageView(error, picture),
    pairsView([
      ...Object.entries(values).map(([name, value]): [string, Content] => [asLabel(name), valueView(name, value)]),
      ...downloads.map((path): [string, Content] => ["File", path]),
      ...withheldPairs(withheld),
    ]),
  ];
}

function withheldPairs(withheld: TaskView["withheld"]): [string, Content][] {
  const lines = withheld.slice(0, WITHHELD_SHOWN).map(({ method, url }) => `${method} ${url}`);
  if (withheld.length > lines.length) lines.push(`and ${withheld.length - lines.length} more`);
  return lines.length > 0 ? [["Withheld", lines.join("\n")]] : [];
}

function valueView(name: string, value: SavedValue): Content {
  if (typeof value === "string") return value;
  const all = Array.isArray(value) ? value : [value];
  const rows = all.slice(0, ROWS_SHOWN);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (cell: (column: string) => Content): Content => h("tr", {}, columns.map(cell));
  const header = line((column) => h("th", { scope: "col" }, column));
  const body = rows.map((row) => line((column) => h("td", {}, row[column])));
  const table = h("table", {}, h("thead", {}, header), h("tbody", {}, body));
  return [
    rows.length > 0 && h("div.scrolls", { tabindex: 0, role: "group", "aria-label": name }, table),
    h("p.hint", {}, all.length > rows.length && `The first ${rows.length} of `, counted(all.length, "row")),
  ];
}
