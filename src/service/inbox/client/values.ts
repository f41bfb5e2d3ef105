import { briefChange, briefLines, briefText } from "../../../task/brief.js";
import type { Change } from "../../../task/index.js";
import { type Content, h } from "../views/markup.js";
import { pairsView } from "../views/task.js";
import { counted } from "../views/words.js";

const ROOM = { characters: 200, lines: 8 };

/** The brief form, which gives way to the whole when it is opened. */
function expandable(brief: Content, label: string, whole: Content): Content {
  const summary = h("summary", {}, h("span.shut", {}, label), h("span.opened", {}, "Show less"));
  return h("div.expands", {}, h("div.brief", {}, brief), h("details", {}, summary, whole));
}

/** A row breaks between its cells, and not inside a date or a number. */
function cellsOf(line: string): Content {
  const cells = line.split(" | ");
  return cells.length > 1 ? cells.map((cell, at) => [at > 0 && " · ", h("span.cell", {}, cell)]) : line;
}

export function subjectView(subject: string): Content {
  const view = (text: string): Content => text.split("\n").map((line) => h("p", { dir: "auto" }, cellsOf(line)));
  const brief = briefLines(subject, ROOM);
  return h("div.subject", {}, brief === subject ? view(subject) : expandable(view(brief), "Show all", view(subject)));
}

function changeView({ from, to }: Change): Content {
  return h(
    "p",
    {},
    from ? h("del", { dir: "auto" }, from) : h("i", {}, "empty"),
    " → ",
    to ? h("ins", { dir: "auto" }, to) : h("i", {}, "empty"),
  );
}

export function changesView(changes: Change[]): Content {
  const items = changes.map((change) => {
    const brief = briefChange(change, ROOM);
    const isWhole = brief.from === change.from && brief.to === change.to;
    const values = isWhole ? changeView(change) : expandable(changeView(brief), "Show in full", changeView(change));
    return h("li", {}, h("bdi.hint", {}, change.field), values);
  });
  return items.length > 0 && [h("h4", {}, "Changes"), h("ul.changes", {}, items)];
}

export function fieldsView(fields: [name: string, value: string][]): Content {
  const pairs = fields.map(([name, value]): [string, Content] => {
    const brief = briefText(value, ROOM);
    return [name, brief === value ? value : expandable(brief, "Show in full", value)];
  });
  const rest = pairs.length > ROOM.lines + 1 ? pairs.splice(ROOM.lines) : [];
  return [
    pairsView(pairs),
    rest.length > 0 && expandable([], `Show ${counted(rest.length, "more field")}`, pairsView(rest)),
  ];
}
