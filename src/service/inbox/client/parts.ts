import type { BatchPlace, StepPlace } from "../../../task/index.js";
import type { Row } from "../history.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { STATUSES, statusBadge } from "../views/status.js";
import { asLabel, counted, dateAndTime, hostOf, relative } from "../views/words.js";
import type { Inbox } from "./inbox.js";
import { linkTo } from "./route.js";

// The pieces that several pages are made of.

const FACTS_IN_A_ROW = 4;

/** A button that does something. With no `onclick` it sends its form. Its `key` tells it from one that stood in its place. */
export function button(
  inbox: Inbox,
  style: string,
  label: Content,
  onclick?: () => unknown,
  more: Tag["attributes"] = {},
): Tag {
  const guard = { "data-guard": inbox.ready ? "on" : "off", key: JSON.stringify(label) };
  return h(`button.${style}`, { type: onclick ? "button" : "submit", onclick, ...guard, ...more }, label);
}

export function section(id: string, title: Content, ...body: Content[]): Tag {
  return h(`section.${id}-section`, { "aria-labelledby": id }, h("h2", { id, tabindex: -1 }, title), body);
}

export function empty(title: string, text: Content): Tag {
  return h("div.empty", {}, h("p", {}, h("b", {}, title)), h("p.hint", {}, text));
}

export function problemOf(inbox: Inbox, form: string): Content {
  const problem = inbox.problems.get(form);
  return problem && h("p.problem", { role: "alert" }, problem);
}

export function timeView(inbox: Inbox, datetime: string, tag = "time"): Tag {
  return h(tag, { datetime, title: dateAndTime(datetime) }, relative(datetime, inbox.now()));
}

export function whereabouts(id: string, name: string, url: string, step: StepPlace | null | undefined): Tag {
  const place = step && step.index > 0 && ` · step ${step.index}: ${step.text}`;
  return h(
    "p.hint",
    {},
    h("a", { href: linkTo("tasks", id) }, h("bdi", {}, name)),
    " on ",
    h("b", {}, hostOf(url)),
    place,
  );
}

export function batchLine({ id, file, line, left }: BatchPlace): Tag {
  const name = id ? h("a", { href: linkTo("history", undefined, { batch: id }) }, file) : h("b", {}, file);
  return h(
    "p.batch",
    {},
    `Row ${line} of `,
    h("bdi", {}, name),
    ` · ${left > 0 ? `${counted(left, "row")} left` : "the last row"}`,
  );
}

export function factsView(facts: Record<string, string> = {}, most = Number.POSITIVE_INFINITY): Content {
  const all = Object.entries(facts).filter(([, value]) => value);
  const items = all.slice(0, most).map(([name, value]) => h("span.fact", {}, `${asLabel(name)} `, h("bdi", {}, value)));
  return (
    all.length > 0 && h("span.fact-list", {}, items, all.length > most && h("span.fact", {}, `+${all.length - most}`))
  );
}

function taskRow(inbox: Inbox, row: Row, weightOf: (fact: string) => number): Tag {
  const { id, name, status, reason, facts = {}, batch, scheduled_for, created_at } = row;
  const ordered = Object.entries(facts).sort(([a], [b]) => weightOf(b) - weightOf(a));
  const origin = batch ? `Row ${batch.line} of ${batch.file}` : scheduled_for && "Scheduled";
  return h(
    "li",
    { key: id },
    h(
      "a.task-row",
      { href: linkTo("tasks", id) },
      h("span.task-name", {}, h("b", {}, name), origin && h("span.hint", {}, origin)),
      statusBadge(status),
      h(
        "span.task-about",
        {},
        factsView(Object.fromEntries(ordered), FACTS_IN_A_ROW),
        status !== "done" && h("span.hint.summary", { "data-ended": STATUSES[status].ended }, reason),
      ),
      timeView(inbox, created_at, "time.hint"),
    ),
  );
}

/** A row's facts begin with those that were searched for, and then those that tell it from others of its name. */
export function taskRows(inbox: Inbox, rows: Row[], searched = ""): Tag {
  const plain = (text = ""): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(searched).match(/\S+/g) ?? [];
  const weightOf = ({ name, facts = {} }: Row, fact: string): number =>
    (words.some((word) => plain(facts[fact]).includes(word)) ? rows.length : 0) +
    rows.filter((other) => other.name === name && other.facts?.[fact] !== facts[fact]).length;
  return h(
    "ul.card.rows",
    {},
    rows.map((row) => taskRow(inbox, row, (fact) => weightOf(row, fact))),
  );
}

/** What a form holds, by the names of its fields. */
export function submitted(event: Event): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
}

export function field(label: Content, attributes: Tag["attributes"], hint?: Content): Tag {
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h(
    "label",
    { key: attributes.name },
    label,
    h("input", { ...plain, ...attributes }),
    hint && h("span.hint", {}, hint),
  );
}
