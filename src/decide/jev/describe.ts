import type { Collection, Control, PageSnapshot, Passage } from "../../page/index.js";
import type { Room } from "../../rank/index.js";
import { clip } from "../../util/index.js";

/** Characters. Long text costs tokens, lowers accuracy, and is where a page would hide instructions. */
const LENGTH = { label: 80, context: 100, aside: 40, passage: 200, message: 240, url: 120 };
const LATEST = { notices: 3, history: 6 };
const FLAGS = ["disabled", "readonly", "current", "filled"] as const;

type Part = string | false | undefined;

const quoted = (text: string, length: number, room: Room): string => `'${clip(text, length * room.text)}'`;
const joined = (parts: Part[]): string => parts.filter(Boolean).join(", ");

function placeOf({ region, section, context, row }: Control | Passage, own: string, room: Room): Part[] {
  const inRow = context && context !== own && quoted(context, LENGTH.context, room);
  return [
    row ? `row ${row.index} of ${row.count}${inRow ? ` ${inRow}` : ""}` : inRow && `beside ${inRow}`,
    !row && section && section !== own && `under ${quoted(section, LENGTH.aside, room)}`,
    !row && region !== "main" && `in ${clip(region, LENGTH.aside * room.text)}`,
  ];
}

export function describeControl(control: Control, room: Room): string {
  const { role, label, hint, guessed, value, checked, expanded, column } = control;
  return joined([
    `${role} ${quoted(label, LENGTH.label, room)}`,
    hint && (guessed || !label) && `also called ${quoted(hint, LENGTH.aside, room)}`,
    value && `holding ${quoted(value, LENGTH.aside, room)}`,
    (role === "checkbox" || role === "radio") && (checked ? "ticked" : "unticked"),
    expanded !== undefined && (expanded ? "open" : "opens more"),
    ...FLAGS.filter((flag) => control[flag]),
    column && role !== "link" && role !== "button" && `column ${quoted(column, LENGTH.aside, room)}`,
    ...placeOf(control, label, room),
  ]);
}

export function describePassage(passage: Passage, value: string, room: Room): string {
  const { text, label } = passage;
  return joined([
    quoted(value, LENGTH.passage, room),
    value !== text && `part of ${quoted(text, LENGTH.context, room)}`,
    label && `labelled ${quoted(label, LENGTH.aside, room)}`,
    ...placeOf(passage, text, room),
  ]);
}

export function describeCollection({ kind, name, rows, columns, region }: Collection, room: Room): string {
  return joined([
    `${kind} ${quoted(name, LENGTH.label, room)} of ${rows.length} rows`,
    columns.length > 0 && `columns ${quoted(columns.join(" | "), LENGTH.passage, room)}`,
    rows[0] && `first row ${quoted(rows[0].text, LENGTH.context, room)}`,
    `in ${clip(region, LENGTH.aside)}`,
  ]);
}

/** The address goes without its query, which is where tokens are. */
export function describePage({ url, title, heading, dialog, notices }: PageSnapshot, room: Room): object {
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
