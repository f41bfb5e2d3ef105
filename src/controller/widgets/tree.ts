import { hasJoint, leadingLabel, PATH_JOINT } from "../../language/index.js";
import { type Control, nameOf, openOptions, type PageContent } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

/** Trees, and cascaders, which draw each level of one as a list beside the last. */

const isItem = ({ path, role, hidden, covered }: Control): boolean =>
  path !== undefined && role !== "checkbox" && !hidden && !covered;
const isUnder = ({ path = [] }: Control, parent: string[]): boolean =>
  path.length === parent.length + 1 && parent.every((name, at) => path[at] === name);

/** Opens or shuts a branch without choosing it: by its arrow, else by ARIA's key, and by a click only as a last resort. */
export async function setExpanded(context: ActionContext, found: ResolvedTarget, open: boolean): Promise<Attempt> {
  const { control } = found;
  const isSo = async (): Promise<boolean> =>
    (await context.page.snapshot()).controls.find(({ id }) => id === control.id)?.expanded !== !open;
  if (control.expanded === open) return "done";
  const byKey = { gesture: "key", key: open ? "ArrowRight" : "ArrowLeft", control } as const;
  const ways = control.hasExpander
    ? [{ gesture: "expand", control } as const, byKey]
    : [byKey, { gesture: "click", control } as const];
  for (const action of ways) {
    if ((await perform(context, action, found)) === "stale") return "stale";
    await context.page.settle();
    if (await isSo()) return "done";
  }
  throw new SurefootError("no_effect", `The ${nameOf(control)} would not ${open ? "expand" : "collapse"}.`);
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
    if (!control.path) await click(context, found, { ifInert: "done" });
    else if (control.expanded !== undefined) await setExpanded(context, found, true);
    await context.page.settle();
    let labels: string[] = [];
    const next = await context.page.until(async () => {
      const page = await context.page.snapshotWithText();
      const level = levelBelow(page, above);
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
