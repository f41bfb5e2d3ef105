import { LABELS } from "../../language/index.js";
import { type Control, confirmationOn, inDialog, inMenu, type PageSnapshot } from "../../page/index.js";
import { isField, type PlannedAction } from "../press/planned-action.js";

/** A run's latest actions, oldest first, and those of them that have sent something that was not turned down. */
export interface History {
  earlier: readonly PlannedAction[];
  senders: readonly PlannedAction[];
}

export const isPress = ({ gesture }: PlannedAction): boolean => !["hover", "scroll"].includes(gesture);

export function before(press: PlannedAction, { earlier }: History): readonly PlannedAction[] {
  const at = earlier.indexOf(press);
  return at < 0 ? earlier : earlier.slice(0, at);
}

export const isShownOn = ({ controls }: PageSnapshot, { id }: Control): boolean =>
  controls.some((one) => one.id === id && !one.hidden);

/** The press answers a question that its page asks. */
export function answersPage({ control, page }: PlannedAction, opener?: PlannedAction): boolean {
  if (!control) return false;
  if (inDialog(control, page) || LABELS.AGREES.starts(control.label)) return true;
  return (opener && confirmationOn(page, opener.page)?.controls.some(({ id }) => id === control.id)) ?? false;
}

/** The press that brought up the dialog, menu, pane or page in which another is made. */
function openerOf(press: PlannedAction, history: History): PlannedAction | undefined {
  const { control, page } = press;
  if (!control) return undefined;
  const isLayer = inDialog(control, page) || inMenu(control);
  const actions = before(press, history).filter(isPress);
  // What was done while the control already showed, such as filling in its dialog, did not bring it up.
  const isWithin = (action: PlannedAction, at: number): boolean => {
    const { control: used, page: then } = action;
    if (!used || !isShownOn(then, control))
      return used !== undefined && isLayer && used.region === control.region && inDialog(used, then) && isField(used);
    const isPick = inMenu(used) ? !inMenu(control) : isField(actions[at - 1]?.control) && used.fresh === true;
    return isField(used) || isPick || used.role === "tab" || (isLayer && used.region === control.region);
  };
  const opener = actions.findLast((action, at) => !isWithin(action, at));
  if (!opener || opener.gesture === "browse") return undefined;
  if (isLayer || answersPage(press, opener)) return opener;
  return isShownOn(opener.page, control) || history.senders.includes(opener) ? undefined : opener;
}

/** A press, the one that opened the way to it, and so on back to one that was made on a page as it stood. */
export function chainOf(press: PlannedAction, history: History): PlannedAction[] {
  const opener = openerOf(press, history);
  if (!opener) return [press];
  const isLayer = press.control && (inMenu(press.control) || answersPage(press, opener));
  // A page or a pane is about what opened it, and not about how that was reached, unless through a menu.
  const goesOn = isLayer || (opener.control && inMenu(opener.control));
  return [press, ...(goesOn ? chainOf(opener, history) : [opener])];
}
