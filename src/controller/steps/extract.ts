import type { Collection } from "../../page/index.js";
import type { StepOf } from "../../task/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { Offer } from "../turn/choose-control.js";
import { checkSize, findCollection, overlap, recordsOf, sameCollection } from "../turn/collections.js";
import { meantLabel } from "../turn/labels.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";

type Records = Record<string, string>[];

const PAGER = /^(next( page)?|older|(load|show) more|2|[›»>→])\W*$/i;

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

async function currentView(turn: Turn, like: Collection): Promise<Collection | undefined> {
  return sameCollection(turn.run.values.redactor.deep(await turn.read()), like);
}

const textOf = ({ rows }: Collection): string => rows.map(({ text }) => text).join("\n");

/** A virtual or endless list draws its rows only as they are scrolled to. */
async function scrollThrough(turn: Turn, gathering: Gathering): Promise<void> {
  const { session, progress } = turn;
  for (;;) {
    const id = gathering.view.rows.at(-1)?.opener;
    if (!id || !(await session.scrollOn({ restart: false, within: { id } }, progress))) return;
    if (!turn.run.take(await session.settle("idle", progress)).drew && !progress.expired) continue;
    const view = await currentView(turn, gathering.view);
    if (view && textOf(view) !== textOf(gathering.view)) {
      gathering.add(view, "scrolled");
      progress.renew();
    } else if (progress.expired) return;
  }
}

/** False on the last page, where the control is gone or disabled. */
async function turnPage(turn: Turn, next: string, gathering: Gathering, isFirst: boolean): Promise<boolean> {
  const { notebook, values } = turn.run;
  const offer = new Offer(turn, await turn.see());
  const target = { use: "press", text: next } as const;
  const remembered = offer.remembered(target);
  const [decided] = remembered ? [] : await offer.decided([target]);
  // A pager above the list and its twin below it are one control.
  const [first, second] = decided?.choice.doubt === "several" ? decided.choice.nearest.map(({ option }) => option) : [];
  const twin =
    first && first.label === second?.label ? offer.page.controls.find(({ id }) => id === first.id) : undefined;
  if (first && !twin)
    throw new SurefootError("ambiguous", `"${next}" matches both "${first.label}" and "${second?.label}".`);
  const found = remembered ?? decided?.found ?? (twin && { control: twin, page: offer.page });
  const pager = found
    ? undefined
    : offer.page.controls.find(({ label, disabled, hidden }) => PAGER.test(label) && !disabled && !hidden);
  if (pager && isFirst) {
    throw new SurefootError(
      "no_match",
      `Nothing matches "${next}", and the list seems to go on at "${pager.label}".`,
      `Write: next: ${pager.label}`,
    );
  }
  if (!found || found.control.disabled || found.control.hidden || found.control.href === offer.page.url) return false;
  try {
    if (!(await click(turn, found))) return true;
  } catch (error) {
    if (error instanceof SurefootError && error.code === "no_effect") return false;
    throw error;
  }
  notebook.note({ ...target, turn: 0 }, values.redactor.deep(found), values.known());
  await turn.calm();
  const before = textOf(gathering.view);
  const view = await turn.until(async () => {
    const now = await currentView(turn, gathering.view);
    return now && textOf(now) !== before ? now : undefined;
  });
  if (!view)
    throw new SurefootError(
      "no_effect",
      `Pressing "${found.control.label}" brought no new rows, so the list may be incomplete.`,
    );
  gathering.add(view, "paged");
  turn.progress.renew();
  return true;
}

async function columnsFor(turn: Turn, fields: string[], columns: string[]): Promise<[field: string, column: string][]> {
  const pairs: [string, string][] = [];
  for (const field of fields) {
    // A card's heading has no label of its own, and people call it its name.
    const column =
      (await meantLabel(turn, field, columns)) ??
      (/^(name|title|product|item)$/i.test(field) ? columns.find((other) => /^(title|name)$/.test(other)) : undefined);
    if (!column) throw new SurefootError("no_match", `The list has no "${field}". It has ${quotedList(columns)}.`);
    pairs.push([field, column]);
  }
  return pairs;
}

export async function extractStep(turn: Turn, step: StepOf<"extract">): Promise<void> {
  const { run } = turn;
  const { chosen: collection, decision } = await findCollection(turn, step.what);
  const gathering = new Gathering(collection);
  const asked =
    step.fields && collection.rows.length > 0 ? await columnsFor(turn, step.fields, collection.columns) : undefined;
  await scrollThrough(turn, gathering);
  let pages = 1;
  while (step.next && (await turnPage(turn, step.next, gathering, pages === 1))) pages++;

  const all = [...new Set([...collection.columns, ...gathering.records.flatMap(Object.keys)])];
  const pairs = asked ?? (step.fields ?? all).map((column): [string, string] => [column, column]);
  const rows = gathering.records.map((record) =>
    Object.fromEntries(pairs.map(([field, column]) => [field, record[column] ?? ""])),
  );
  run.values.save(step.into, rows);
  run.report.log({
    kind: "check",
    text: `extract ${rows.length} rows${step.next ? ` from ${pages} pages` : ""}`,
    ...decision,
  });
  if (!step.save) return;
  const path = await run.parts.files.saveRows(run.task, turn.fill(step.save), {
    columns: pairs.map(([field]) => field),
    rows,
  });
  run.report.note(`Saved ${path}`);
}
