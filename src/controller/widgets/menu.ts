import { hasPhrase } from "../../language/index.js";
import { type Control, destination, type PageSnapshot } from "../../page/index.js";
import { perform } from "../actions/perform.js";
import type { ActionContext, ResolvedTarget } from "../context.js";

/** An entry of a menu, or an opener in whatever has just opened, that leads nowhere itself. */
const mayOpenSubmenu = (control: Control): boolean =>
  !destination(control) &&
  !control.path &&
  !control.hidden &&
  (control.role === "menuitem" || (control.fresh === true && control.expanded !== undefined));

/**
 * Where the pointer's arrival opens a submenu, a click would shut it again. True when hovering has shown an entry that
 * `next`, the words of the press that follows, name.
 */
export async function opensByHover(context: ActionContext, found: ResolvedTarget, next: string): Promise<boolean> {
  const { control, page } = found;
  if (!mayOpenSubmenu(control)) return false;
  const named = ({ controls }: PageSnapshot): Control[] =>
    controls.filter(({ id, label, hidden }) => id !== control.id && !hidden && hasPhrase(next, label));
  const before = named(page).map(({ id }) => id);
  if (control.expanded) return before.length > 0;
  if ((await perform(context, { gesture: "hover", control }, { control, page, counted: false })) === "stale")
    return false;
  await context.page.settle();
  return named(await context.page.snapshot()).some(({ id }) => !before.includes(id));
}
