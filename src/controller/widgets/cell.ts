import { cellNamed, hasPhrase, sameWords, shows, showsDate } from "../../language/index.js";
import {
  asControl,
  type Control,
  inDialog,
  isField,
  isLevel,
  isUsable,
  overlaps,
  type PageContent,
  type Passage,
  regionKind,
} from "../../page/index.js";
import { clip, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import type { ActionContext, ResolvedTarget } from "../context.js";
import { setValue } from "./choose.js";
import type { Typing } from "./type.js";

// Cells of a grid, which are text until they are opened, and are named by their column and their row.

interface Place {
  column: string;
  row: string;
}

const isUsableField = (control: Control): boolean => isField(control) && isUsable(control);

const columnOf = ({ passages }: PageContent, { column }: Place): Passage[] =>
  passages.filter(({ kind, label }) => kind === "cell" && sameWords(label ?? "", column));

/** The row has a cell that is the very name, with or without its header: "SO-1003", or "order SO-1003". */
function cellsAt(page: PageContent, place: Place): Passage[] {
  const keys = page.passages.filter(
    ({ kind, text, label }) =>
      kind === "cell" && (sameWords(text, place.row) || sameWords(`${label} ${text}`, place.row)),
  );
  const inRow = (cell: Passage): boolean =>
    keys.some(
      (key) =>
        key.region === cell.region &&
        key.frame === cell.frame &&
        ((key.context !== undefined && key.context === cell.context) || isLevel(key.box, cell.box)),
    );
  const cells = columnOf(page, place).filter(inRow);
  return cells.filter(
    (cell) => cells.find(({ context, row }) => context === cell.context && row?.index === cell.row?.index) === cell,
  );
}

/** A form that is open for the row, or a field, menu or link in the cell, is the way to change it. */
function hasOwnControl(page: PageContent, { column, row }: Place, cell?: Passage): boolean {
  if (page.dialog?.modal && cell?.region !== page.dialog.region) return true;
  const isInCell = (one: Control): boolean =>
    cell !== undefined && overlaps(one.box, cell.box) && (one.expanded !== undefined || one.href !== undefined);
  const isForRow = (one: Control): boolean =>
    inDialog(one, page) ||
    hasPhrase(`${one.context} ${one.section}`, row) ||
    // With no such row in view, the words may as well be "the quantity in the Billing section".
    (cell ? one.form !== undefined && one.value === cell.text : regionKind(one.region) !== "table");
  const isForColumn = (one: Control): boolean => hasPhrase(one.label, column) || one.column === column;
  return page.controls.some((one) => isInCell(one) || (isUsableField(one) && isForColumn(one) && isForRow(one)));
}

async function findCell(
  { page }: ActionContext,
  places: Place[],
): Promise<{ place: Place; cell: Passage; on: PageContent } | undefined> {
  for (let turn = 0; !page.progress.expired; turn++) {
    let on = await page.snapshotWithText();
    if (on.busy) on = await page.settle().then(() => page.snapshotWithText());
    const place = places.find((one) => columnOf(on, one).length > 0);
    if (!place) return undefined;
    const [cell, other] = cellsAt(on, place);
    if (hasOwnControl(on, place, cell)) return undefined;
    if (other)
      throw new SurefootError(
        "ambiguous",
        `Several rows have "${place.row}".`,
        "Name the row by a value that no other has.",
      );
    if (cell) return { place, cell, on };
    const within = columnOf(on, place).at(-1);
    if (!(await page.session.scrollOn({ restart: turn === 0, within }, page.progress))) return undefined;
  }
  return undefined;
}

/** By double-click, or else by F2, as in https://www.w3.org/WAI/ARIA/apg/patterns/grid/. An editor that a second click shuts again opens by one. */
async function openEditor(
  context: ActionContext,
  cell: Control,
  before: PageContent,
): Promise<ResolvedTarget | "stale" | undefined> {
  const ways = [
    { gesture: "double_click", control: cell },
    { gesture: "key", key: "F2" },
    { gesture: "click", control: cell },
  ] as const;
  for (const action of ways) {
    if ((await perform(context, action, { control: cell, page: before })) === "stale") return "stale";
    await context.page.settle();
    const page = await context.page.snapshot();
    const isNew = ({ id }: Control): boolean => !before.controls.some((one) => one.id === id && isUsableField(one));
    const editors = page.controls.filter(
      (one) => isUsableField(one) && (isNew(one) || (one.focused && overlaps(one.box, cell.box))),
    );
    // A double-click may open the whole row, or a form, of which only this column's field will do.
    const control =
      editors.find(({ box }) => !page.dialog && overlaps(box, cell.box)) ??
      editors.find(({ focused }) => focused && editors.length === 1);
    if (control) return { control, page };
    if (page.url !== before.url || page.dialog) break;
  }
  return undefined;
}

/** Sets the cell that a field's name describes, and reads it back. Undefined when the words name no cell. */
export async function editCell(
  context: ActionContext,
  field: string,
  typing: () => Typing,
): Promise<Control | undefined> {
  const { page, values } = context;
  const places = context.selector
    ? []
    : cellNamed(field).map(({ column, row }) => ({ column: values.fill(column), row: values.fill(row) }));
  const found = places.length > 0 ? await findCell(context, places) : undefined;
  if (!found) return undefined;
  const { place, cell, on } = found;
  const name = `The ${place.column} of ${place.row}`;
  // A cell that is a button is judged by the gate as one.
  const button = on.controls.find(
    ({ role, label, box }) => role === "button" && label === cell.text && overlaps(box, cell.box),
  );
  const editor = await openEditor(context, button ?? asControl(cell), on);
  if (editor === "stale") return editCell(context, field, typing);
  if (!editor) throw new SurefootError("readonly", `${name} opens no editor when it is double-clicked.`);
  const given = typing();
  const { text, secret } = given;
  if ((await setValue(context, editor, { ...given, stay: !editor.control.suggests })) === "stale")
    throw new SurefootError("value_refused", `${name} closed before it could be set.`);
  const open = await page.snapshot();
  const control = open.controls.find((one) => one.id === editor.control.id && isUsable(one));
  if (control) await perform(context, { gesture: "key", key: "Enter", widget: true }, { control, page: open });
  await page.checkOutcome(context.origin);
  let holds: string | undefined;
  const took = await page.until(async () => {
    await page.settle();
    const now = await page.snapshotWithText();
    // A cell that names its own row goes by its new value.
    holds = (cellsAt(now, place)[0] ?? cellsAt(now, { ...place, row: text })[0])?.text;
    const isShown =
      holds !== undefined &&
      (given.append ? holds.endsWith(text) : shows(holds, text) || (await showsDate(holds, text)));
    return isShown || (secret && holds !== undefined) || undefined;
  });
  page.progress.renew();
  if (took) return editor.control;
  const instead = holds === undefined ? "its cell no longer shows a value" : `it holds "${clip(holds)}"`;
  throw new SurefootError("value_refused", `${name} did not take "${clip(text)}": ${instead}.`);
}
