import { hasJoint, leadingLabel, PATH_JOINT } from "../../language/index.js";
import {
  type Control,
  isLevel,
  isUsable,
  nameOf,
  openOptions,
  overlaps,
  type PageContent,
  withText,
} from "../../page/index.js";
import { only, quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

// Trees, and cascaders, which draw each level of one as a list beside the last.

/** In pixels. */
const INDENT = { least: 6, most: 60 };

const isItem = ({ path, role, hidden, covered }: Control): boolean =>
  path !== undefined && role !== "checkbox" && !hidden && !covered;
const isUnder = ({ path = [] }: Control, parent: string[]): boolean =>
  path.length === parent.length + 1 && parent.every((name, at) => path[at] === name);

/** Opens or shuts a branch without choosing it: by its arrow, else by ARIA's key or the pointer, and by a click only as a last resort. */
export async function setExpanded(context: ActionContext, found: ResolvedTarget, open: boolean): Promise<Attempt> {
  const { control } = found;
  const isSo = async (): Promise<boolean> =>
    (await context.page.snapshot()).controls.find(({ id }) => id === control.id)?.expanded !== !open;
  if (control.expanded === open) return "done";
  const byKey = { gesture: "key", key: open ? "ArrowRight" : "ArrowLeft", control } as const;
  const ways = control.hasExpander
    ? [{ gesture: "expand", control } as const, byKey]
    : // The pointer may open it on its way, and a click then shut it.
      [byKey, { gesture: "hover", control } as const, { gesture: "click", control } as const];
  for (const action of ways) {
    if ((await perform(context, action, found)) === "stale") return "stale";
    await context.page.settle();
    if (await isSo()) return "done";
  }
  throw new SurefootError("no_effect", `The ${nameOf(control)} would not ${open ? "expand" : "collapse"}.`);
}

/** A tree with no ARIA shows a branch's entries by indenting their words beneath it. */
function indentedUnder(page: PageContent, branch: Control): Control[] {
  const startOf = ({ label, box }: Control): number =>
    (page.passages.find((one) => one.text === label && overlaps(one.box, box))?.box ?? box)[0];
  const [left, top, width] = branch.box;
  const isEntry = (one: Control): boolean =>
    isUsable(one) && !one.guessed && one.role !== "checkbox" && (one.fresh === true || !branch.fresh);
  const isBeneath = ({ box }: Control): boolean =>
    box[1] > top && box[0] < left + Math.max(width, INDENT.most) && box[0] + box[2] > left;
  const below = withText(page)
    .controls.filter((one) => isEntry(one) && isBeneath(one))
    .sort((a, b) => a.box[1] - b.box[1]);
  const end = below.findIndex((one) => startOf(one) < startOf(branch) + INDENT.least);
  const under = below.slice(0, end < 0 ? undefined : end);
  return under.filter((one) => startOf(one) < startOf(under[0] ?? one) + INDENT.least);
}

/** Pressing the name of a branch that has an arrow would choose it. Gives the branch, if its entries may be indented under it. */
async function openUnmarked(context: ActionContext, found: ResolvedTarget): Promise<Control | undefined> {
  const { control } = found;
  if (!(await context.page.fieldState(control))?.hasExpander)
    return void (await click(context, found, { ifInert: "done" }));
  if (indentedUnder(await context.page.snapshotWithText(), control).length > 0) return control;
  await perform(context, { gesture: "expand", control }, found);
  return { ...control, fresh: true };
}

function levelBelow(page: PageContent, above: Control[]): Control[] {
  const path = above.at(-1)?.path;
  if (path) return page.controls.filter((one) => isItem(one) && isUnder(one, path));
  // A level takes the place of the one before it, or lies beside all those before it.
  const isBeside = (one: Control): boolean =>
    above.every(
      ({ id, box }) =>
        Math.abs(one.box[0] - box[0]) > box[2] / 2 || !page.controls.some((kept) => kept.id === id && !kept.hidden),
    );
  return openOptions(page).filter(isBeside);
}

/** From its first entry, opens each branch of a path, and gives the entry at its end. */
export async function followPath(context: ActionContext, first: ResolvedTarget, path: string): Promise<ResolvedTarget> {
  const above: Control[] = [];
  let found = first;
  for (let rest = path; rest !== ""; ) {
    // A cascader may call its entries a tree's items, and yet mark none as a branch.
    const isTree = found.page.controls.some(
      ({ path, expanded }) => path && (expanded !== undefined || path.length > 1),
    );
    const control = isTree && !above.some(({ path }) => !path) ? found.control : { ...found.control, path: undefined };
    above.push(control);
    const unmarked = !control.path && (await openUnmarked(context, found));
    if (control.path && control.expanded !== undefined) await setExpanded(context, found, true);
    await context.page.settle();
    let labels: string[] = [];
    const next = await context.page.until(async () => {
      const page = await context.page.snapshotWithText();
      const under = unmarked ? indentedUnder(page, unmarked) : [];
      const level = under.length > 0 ? under : levelBelow(page, above);
      labels = level.map(({ label }) => label);
      const step = leadingLabel(rest, PATH_JOINT, labels);
      const entry = level.find(({ label }) => label === step?.label);
      return step && entry && { found: { control: entry, page }, rest: step.rest };
    });
    if (!next) {
      const offered = labels.length > 0 ? ` It has ${quotedList(labels)}.` : "";
      throw new SurefootError("no_match", `There is no "${rest}" under "${control.label}".${offered}`);
    }
    ({ found, rest } = next);
    context.page.progress.renew();
  }
  return found;
}

/** An item's own tick box, where it has one. */
export function boxOf(found: ResolvedTarget): ResolvedTarget {
  const { control, page } = found;
  const after = page.controls.slice(page.controls.findIndex(({ id }) => id === control.id));
  const box =
    control.path && after.find(({ role, path }) => role === "checkbox" && path?.join() === control.path?.join());
  return box ? { ...found, control: box } : found;
}

/** As `findByPath`, for the tick box of an entry in a tree with no ARIA. */
export async function findBoxByPath(context: ActionContext, text: string): Promise<ResolvedTarget | undefined> {
  if (context.selector || !hasJoint(text, PATH_JOINT)) return undefined;
  const page = await context.page.snapshotWithText();
  const entries = withText(page).controls.filter((one) => isUsable(one) && one.role !== "checkbox");
  const start = leadingLabel(
    text,
    PATH_JOINT,
    entries.map(({ label }) => label),
  );
  const control = start?.rest ? only(entries.filter(({ label }) => label === start.label)) : undefined;
  if (!start || !control || !(await context.page.fieldState(control))?.hasExpander) return undefined;
  const end = await followPath(context, { control, page }, start.rest);
  const isOwn = ({ role, label, box }: Control): boolean =>
    role === "checkbox" && label === end.control.label && isLevel(box, end.control.box);
  const box = only(end.page.controls.filter(isOwn));
  return box && { ...end, control: box };
}

/** The item at the end of a path that begins in a tree on the page. Words may come before the path, as a verb does. */
export async function findByPath(context: ActionContext, text: string): Promise<ResolvedTarget | undefined> {
  if (context.selector || !hasJoint(text, PATH_JOINT)) return undefined;
  let page = await context.page.snapshot();
  if (page.busy) page = await context.page.settle().then(() => context.page.snapshot());
  const items = page.controls.filter(isItem);
  const labels = items.map(({ label }) => label);
  for (const { index } of text.matchAll(/(?<=^|\s)\S/g)) {
    const start = leadingLabel(text.slice(index), PATH_JOINT, labels);
    if (!start?.rest || hasJoint(text.slice(0, index), PATH_JOINT)) continue;
    const [control, other] = items
      .filter(({ label }) => label === start.label)
      .sort((a, b) => Number(a.path?.length) - Number(b.path?.length));
    if (other && other.path?.length === control?.path?.length)
      throw new SurefootError(
        "ambiguous",
        `Several branches are called "${start.label}".`,
        "Begin the path higher up.",
      );
    return control && followPath(context, { control, page }, start.rest);
  }
  return undefined;
}
