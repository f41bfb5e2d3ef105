import type { Collection, Control, PageSnapshot, Passage } from "../../page/index.js";
import type { RequestLimits } from "../../rank/index.js";
import { clip } from "../../util/index.js";

/** Characters. Long text costs tokens, lowers accuracy, and is where a page would hide instructions. */
const LENGTH = { label: 80, context: 100, aside: 40, passage: 200, message: 240, url: 120 };
const LATEST = { notices: 3, history: 6 };
const FLAGS = ["disabled", "readonly", "current", "filled"] as const;

type Part = string | false | undefined;

const cut = (text: string, length: number, room: RequestLimits): string => `'${clip(text, length * room.text)}'`;
const joined = (parts: Part[]): string => parts.filter(Boolean).join(", ");

function placeOf({ region, section, context, row }: Control | Passage, own: string, room: RequestLimits): Part[] {
  const inRow = context && context !== own && cut(context, LENGTH.context, room);
  return [
    row ? `row ${row.index} of ${row.count}${inRow ? ` ${inRow}` : ""}` : inRow && `beside ${inRow}`,
    !row && section && section !== own && `under ${cut(section, LENGTH.aside, room)}`,
    !row && region !== "main" && `in ${clip(region, LENGTH.aside * room.text)}`,
  ];
}

export function describeControl(control: Control, room: RequestLimits): string {
  const { role, label, hint, guessed, value, checked, expanded, column } = control;
  return joined([
    `${role} ${cut(label, LENGTH.label, room)}`,
    hint && (guessed || !label) && `also called ${cut(hint, LENGTH.aside, room)}`,
    value && `holding ${cut(value, LENGTH.aside, room)}`,
    control.options && `offering ${cut(control.options.join(" | "), LENGTH.context, room)}`,
    control.hidden && "not shown until its menu or row is opened",
    control.covered && "behind something",
    (role === "checkbox" || role === "radio") && (checked ? "ticked" : "unticked"),
    expanded !== undefined && (expanded ? "open" : "opens more"),
    ...FLAGS.filter((flag) => control[flag]),
    column && role !== "link" && role !== "button" && `column ${cut(column, LENGTH.aside, room)}`,
    ...placeOf(control, label, room),
  ]);
}

export function describePassage(passage: Passage, value: string, room: RequestLimits): string {
  const { text, label } = passage;
  return joined([
    cut(value, LENGTH.passage, room),
    value !== text && `part of ${cut(text, LENGTH.context, room)}`,
    label && `${passage.guessed ? "after" : "labelled"} ${cut(label, LENGTH.aside, room)}`,
    ...placeOf(passage, text, room),
  ]);
}

export function describeCollection({ kind, name, rows, columns, region }: Collection, room: RequestLimits): string {
  return joined([
    `${kind} ${cut(name, LENGTH.label, room)} of ${rows.length} rows`,
    columns.length > 0 && `columns ${cut(columns.join(" | "), LENGTH.passage, room)}`,
    rows[0] && `first row ${cut(rows[0].text, LENGTH.context, room)}`,
    `in ${clip(region, LENGTH.aside)}`,
  ]);
}

/** The address goes without its query, which is where tokens are. */
export function describePage({ url, title, heading, dialog, notices }: PageSnapshot, room: RequestLimits): object {
  const short = (text: string): string => clip(text, LENGTH.message * room.text);
  return {
    title: clip(title, LENGTH.label),
    url: clip(url.replace(/[?;].*/s, ""), LENGTH.url * room.text),
    ...(heading && { heading: clip(heading, LENGTH.label) }),
    ...(dialog && { open_dialog: short(dialog.text) }),
    ...(notices.length > 0 && { notices: notices.slice(-LATEST.notices).map(short) }),
  };
}

export function describeHistory(history: string[]): object {
  const done = history.slice(-LATEST.history).map((line) => clip(line, LENGTH.context));
  return done.length > 0 ? { already_done: done } : {};
}
