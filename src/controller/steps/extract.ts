import { sameWords } from "../../language/index.js";
import { type Collection, subsetFor } from "../../page/index.js";
import { placeOf, type StepOf } from "../../task/index.js";
import type { StepContext } from "../context.js";
import { allFields, fieldsFor } from "../lists/fields.js";
import { ListReader } from "../lists/reader.js";
import { findCollection } from "../resolver/collections.js";

/** Where a table has the very columns that are asked for, a one-line block that lacks them is not the list. */
function withFields(collections: Collection[], fields: string[] = []): Collection[] {
  const hasAll = ({ columns }: Collection): boolean =>
    fields.every((field) => columns.some((column) => sameWords(column, field)));
  return collections.some(hasAll)
    ? collections.filter((one) => hasAll(one) || one.kind === "table" || one.rows.length !== 1)
    : collections;
}

export async function extractStep(context: StepContext, step: StepOf<"extract">): Promise<void> {
  const what = step.within ? `${step.what} ${placeOf(step)}` : step.what;
  const found = await findCollection(context, what, (all) => withFields(all, step.fields));
  const reader = new ListReader(context, found, step);
  const { gathering } = reader;
  await reader.readPage();
  // A field that the list lacks is reported before any page is turned.
  const asked =
    step.fields && gathering.size > 0
      ? await fieldsFor(context, { ...step, fields: step.fields }, gathering)
      : undefined;
  await reader.readOtherPages();

  const all = allFields(gathering);
  const fields = asked ?? all;
  const { records } = gathering;
  const columns = all.map(([name, read]) => ({ name, values: records.map(read) }));
  const isWanted = subsetFor(context.values.fill(what), found.chosen, columns, found.page);
  const rows = records
    .filter((_, at) => isWanted(at))
    .map((record) => Object.fromEntries(fields.map(([name, read]) => [name, read(record)])));
  context.values.save(step.into, rows);
  context.report.log({
    kind: "check",
    text: `extract ${rows.length}${rows.length < records.length ? ` of ${records.length}` : ""} rows${step.next ? ` from ${gathering.turns + 1} pages` : ""}`,
    ...found.decision,
  });
  if (!step.save) return;
  const names = step.fields ?? fields.map(([name]) => name);
  const path = await context.files.saveRows(context.task, context.values.fill(step.save), { columns: names, rows });
  context.report.note(`Saved ${path}`);
}
