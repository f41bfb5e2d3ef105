import { means, tokenize, wordsOf } from "../language/index.js";
import { destination, FIELD_ROLES, isChrome, regionKind } from "./queries.js";
import type { Control } from "./snapshot.js";

/**
 * Pages put nearly everything in some row or other, for layout. A record is a row that stands for a thing, such as an
 * order or a search result, so that a control in it acts on that thing and no other.
 */
export interface Rows {
  /** The text of the record that a control belongs to. */
  recordOf(control: Control): string | undefined;
  /** The control that opens that record. */
  openerOf(control: Control): Control | undefined;
}

interface Row {
  text: string;
  controls: Control[];
  opener?: Control;
  isRecord?: boolean;
}

/** Like rows line up to within this many pixels. */
const ALIGNED = 8;
/** No title of several letters is drawn narrower than this. */
const ICON_WIDTH = 30;
/** A lone row with more controls than this is a part of the layout. */
const MOST_IN_RESULT = 7;

/** How plainly a control opens its row: a View link, then the row's title, then the row itself. */
function openingRank(control: Control): number {
  if (control.role === "item") return 2;
  if ((control.role !== "link" && control.role !== "button") || control.hidden) return 0;
  const words = wordsOf(control.label);
  const [first] = words;
  if (!first) return 0;
  if (means(first, "view") && words.slice(1).every(({ weight }) => weight < 1)) return 4;
  if (control.role === "button" || (first.action && words.length === 1)) return 0;
  // An icon's tooltip is no title.
  const [, , width, height] = control.box;
  if (control.label.length > 6 && width < ICON_WIDTH && height > ICON_WIDTH / 3) return 1;
  // A table's title comes first. Elsewhere an author or a tag may, and the title is the longest link.
  return (destination(control) ? 3 : 1) + (control.column ? 0.9 : Math.min(control.label.length, 80) / 100);
}

function gather(controls: Control[]): Map<Control, Row> {
  const byText = new Map<string, Row>();
  const rows = new Map<Control, Row>();
  for (const control of controls) {
    const text = control.context ?? (control.row || control.role === "item" ? control.label : undefined);
    if (text === undefined) continue;
    const row = byText.get(text) ?? { text, controls: [] };
    byText.set(text, row);
    rows.set(control, row);
    row.controls.push(control);
    if (openingRank(control) > (row.opener ? openingRank(row.opener) : 0)) row.opener = control;
  }
  return rows;
}

/** A row that begins with the name of one of its fields is a line of a form, or a toolbar. */
const isFormLine = ({ text, controls }: Row): boolean =>
  controls.some(
    ({ role, label, guessed }) =>
      (role === "select" || role === "textbox") && !guessed && label !== "" && text.startsWith(label),
  );

/** Marks the rows that share a key with another row. */
function markPeers(rows: Row[], keysOf: (row: Row) => string[]): void {
  const firstWith = new Map<string, Row>();
  for (const row of rows) {
    for (const key of keysOf(row)) {
      const peer = firstWith.get(key);
      if (!peer) firstWith.set(key, row);
      else if (peer !== row) peer.isRecord = row.isRecord = true;
    }
  }
}

function placeKeys({ opener }: Row): string[] {
  if (!opener?.row || isChrome(opener)) return [];
  const list = `${opener.region} ${opener.role} ${opener.row.count}`;
  return [`${list} x${Math.round(opener.box[0] / ALIGNED)}`, `${list} y${Math.round(opener.box[1] / ALIGNED)}`];
}

const isCells = ({ text, controls: [first] }: Row): boolean => first?.row !== undefined && text.includes(" | ");

/** The only row of a list has no peers to tell by. It is a record if it begins with its title and is no breadcrumb. */
const isLoneResult = ({ text, opener, controls }: Row): boolean =>
  opener?.row?.count === 1 &&
  !isChrome(opener) &&
  !/[›»]/.test(text) &&
  text.startsWith(opener.label) &&
  controls.length <= MOST_IN_RESULT &&
  controls.every(({ role }) => role !== "textbox" && role !== "select");

export function rowsOf(controls: Control[]): Rows {
  const rowOf = gather(controls);
  const rows = [...new Set(rowOf.values())].filter((row) => !isFormLine(row));
  for (const row of rows) row.isRecord = isCells(row) || isLoneResult(row);
  const unsure = rows.filter((row) => !row.isRecord);
  markPeers(unsure, (row) =>
    row.controls.flatMap(({ role, label, row: place, region }) =>
      label === row.text ? [] : `${region} ${place?.count} ${role} ${label}`,
    ),
  );
  markPeers(unsure, placeKeys);
  const record = (control: Control): Row | undefined => {
    const row = rowOf.get(control);
    return row?.isRecord ? row : undefined;
  };
  return { recordOf: (control) => record(control)?.text, openerOf: (control) => record(control)?.opener };
}

type InRow = Pick<Control, "label" | "region" | "context" | "column"> & { role: string };

/** The cautious answer, for when taking one row for another would be worse than asking again. */
export function mayBeInRecord(one: InRow, all: InRow[]): boolean {
  if (["navigation", "header", "footer", "menu", "search"].includes(regionKind(one.region))) return false;
  if (tokenize((one.context ?? "").replace(one.label, "")).length === 0) return false;
  // A form laid out as a table or list has a different field in each row.
  const isField = FIELD_ROLES.has(one.role);
  return !isField || Boolean(one.column) || all.some((other) => other !== one && other.label === one.label);
}
