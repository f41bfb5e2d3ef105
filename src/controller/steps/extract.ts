import { titleColumn } from "../../language/index.js";
import { type Collection, pagerOn, redact } from "../../page/index.js";
import type { StepOf } from "../../task/index.js";
import { hasCode, quotedList, SurefootError } from "../../util/index.js";
import { click } from "../actions/press.js";
import type { ResolvedTarget, StepContext } from "../context.js";
import { checkSize, findCollection, overlap, recordsOf, sameCollection } from "../resolver/collections.js";
import { meantLabel } from "../resolver/labels.js";
import { TargetResolver } from "../resolver/resolver.js";
import { remember, type Target } from "../resolver/view.js";

type Records = Record<string, string>[];

/** Takes in successive views of one list. */
class Gathering {
  readonly records: Records = [];
  view: Collection;

  constructor(first: Collection) {
    this.view = first;
    this.records = recordsOf(first);
  }

  /** A scrolled or extended list repeats rows already taken; a new page does not. */
  add(view: Collection, how: "scrolled" | "paged"): void {
    const repeated = overlap(this.view.rows, view.rows);
    const skipped = how === "scrolled" || repeated === this.view.rows.length ? repeated : 0;
    for (const record of recordsOf(view).slice(skipped)) this.records.push(record);
    checkSize(this.records.length);
    this.view = view;
  }
}

async function currentView(context: StepContext, like: Collection): Promise<Collection | undefined> {
  return sameCollection(redact(await context.page.snapshotWithText(), context.values.redactor), like);
}

const textOf = ({ rows }: Collection): string => rows.map(({ text }) => text).join("\n");

/** A virtual or endless list draws its rows only as they are scrolled to. */
async function scrollThrough(context: StepContext, gathering: Gathering): Promise<void> {
  const { session, progress } = context.page;
  for (;;) {
    const id = gathering.view.rows.at(-1)?.opener;
    if (!id || !(await session.scrollOn({ restart: false, within: { id } }, progress))) return;
    if (!(await context.page.settle()).drew && !progress.expired) continue;
    const view = await currentView(context, gathering.view);
    if (view && textOf(view) !== textOf(gathering.view)) {
      gathering.add(view, "scrolled");
      progress.renew();
    } else if (progress.expired) return;
  }
}

/** The way to the next page. Undefined on the last, where the control is gone or disabled. */
async function pagerFor(context: StepContext, target: Target, isFirst: boolean): Promise<ResolvedTarget | undefined> {
  const [{ found, choice } = {}] = await new TargetResolver(context).peek([target]);
  const page = found?.page ?? (await context.page.snapshot());
  // A pager above the list and its twin below it are one control.
  const [first, second] = choice?.doubt === "several" ? choice.nearest.map(({ option }) => option) : [];
  if (first && first.label !== second?.label)
    throw new SurefootError("ambiguous", `"${target.text}" matches both "${first.label}" and "${second?.label}".`);
  const control = found?.control ?? page.controls.find(({ id }) => id === first?.id);
  const pager = control || !isFirst ? undefined : pagerOn(page);
  if (pager)
    throw new SurefootError(
      "no_match",
      `Nothing matches "${target.text}", and the list seems to go on at "${pager.label}".`,
      `Write: next: ${pager.label}`,
    );
  return control && !control.disabled && !control.hidden && control.href !== page.url
    ? { ...found, control, page }
    : undefined;
}

async function turnPage(
  context: StepContext,
  next: string,
  gathering: Gathering,
  isFirst: boolean,
): Promise<"turned" | "last_page"> {
  const target = { use: "press", text: next } as const;
  const found = await pagerFor(context, target, isFirst);
  if (!found) return "last_page";
  try {
    if ((await click(context, found)) === "stale") return "turned";
  } catch (error) {
    if (hasCode(error, "no_effect")) return "last_page";
    throw error;
  }
  remember(context, target, found);
  await context.page.settle();
  const before = textOf(gathering.view);
  const view = await context.page.until(async () => {
    const now = await currentView(context, gathering.view);
    return now && textOf(now) !== before ? now : undefined;
  });
  if (!view)
    throw new SurefootError(
      "no_effect",
      `Pressing "${found.control.label}" brought no new rows, so the list may be incomplete.`,
    );
  gathering.add(view, "paged");
  context.page.progress.renew();
  return "turned";
}

async function columnsFor(
  context: StepContext,
  fields: string[],
  columns: string[],
): Promise<[field: string, column: string][]> {
  const pairs: [string, string][] = [];
  for (const field of fields) {
    const column = (await meantLabel(context, field, columns)) ?? titleColumn(field, columns);
    if (!column) throw new SurefootError("no_match", `The list has no "${field}". It has ${quotedList(columns)}.`);
    pairs.push([field, column]);
  }
  return pairs;
}

export async function extractStep(context: StepContext, step: StepOf<"extract">): Promise<void> {
  const { chosen: collection, decision } = await findCollection(context, step.what);
  const gathering = new Gathering(collection);
  const asked =
    step.fields && collection.rows.length > 0 ? await columnsFor(context, step.fields, collection.columns) : undefined;
  await scrollThrough(context, gathering);
  let pages = 1;
  while (step.next && (await turnPage(context, step.next, gathering, pages === 1)) === "turned") pages++;

  const all = [...new Set([...collection.columns, ...gathering.records.flatMap(Object.keys)])];
  const pairs = asked ?? (step.fields ?? all).map((column): [string, string] => [column, column]);
  const rows = gathering.records.map((record) =>
    Object.fromEntries(pairs.map(([field, column]) => [field, record[column] ?? ""])),
  );
  context.values.save(step.into, rows);
  context.report.log({
    kind: "check",
    text: `extract ${rows.length} rows${step.next ? ` from ${pages} pages` : ""}`,
    ...decision,
  });
  if (!step.save) return;
  const path = await context.files.saveRows(context.task, context.values.fill(step.save), {
    columns: pairs.map(([field]) => field),
    rows,
  });
  context.report.note(`Saved ${path}`);
}
