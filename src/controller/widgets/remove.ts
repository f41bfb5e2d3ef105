import { isVeryName, LABELS, removalsIn, sameWords } from "../../language/index.js";
import { type Control, isField, isLevel, isUsable, nameOf, type PageContent, withText } from "../../page/index.js";
import { only, quotedList, SurefootError } from "../../util/index.js";
import { click } from "../actions/press.js";
import type { ActionContext } from "../context.js";

/** How far, in pixels, a chip can be above or below its field's own box, and its cross beyond its words. */
const REACH = { chip: 120, cross: 16 };

/** The button in the end of the chip, or just after its words. */
function crossOf(field: Control, text: string, page: PageContent): Control | undefined {
  const controls = withText(page).controls.filter(isUsable);
  const isNear = ({ box, frame }: Control): boolean =>
    frame === field.frame && Math.abs(box[1] - field.box[1]) < REACH.chip;
  const chips = controls.filter((one) => one.id !== field.id && isNear(one) && sameWords(one.label, text));
  const endsChip = ({ box }: Control, { box: chip }: Control): boolean =>
    isLevel(box, chip) && box[0] > chip[0] && box[0] < chip[0] + chip[2] + REACH.cross;
  const isCross = ({ role, label, guessed }: Control): boolean =>
    role === "button" && (guessed === "icon" || LABELS.TAKES_OUT.starts(label) || LABELS.CLOSES.has(label));
  const crosses = controls.filter((one) => isCross(one) && isNear(one));
  return (
    only(crosses.filter(({ label }) => sameWords(label.replace(/^\S+ /, ""), text))) ??
    only(crosses.filter((one) => chips.some((chip) => endsChip(one, chip))))
  );
}

/** `remove the hardware label`, where one field of that very name shows that chip. False when the words mean something else. */
export async function removeFromField(context: ActionContext, text: string): Promise<boolean> {
  const { page, values, selector } = context;
  const removals = selector ? [] : removalsIn(text);
  if (removals.length === 0) return false;
  const fields = (await page.snapshot()).controls.filter((one) => isField(one) && !one.options && isUsable(one));
  for (const { field, value } of removals) {
    const name = values.fill(field);
    const control = only(fields.filter(({ label }) => isVeryName(label, name)));
    if (!control || values.isSecret(value)) continue;
    const { chosen: before = [] } = (await page.fieldState(control)) ?? {};
    const chip = before.find((one) => sameWords(one, values.fill(value)));
    if (!chip) continue;
    const on = await page.snapshotWithText();
    const cross = crossOf(control, chip, on);
    if (!cross || (await click(context, { control: cross, page: on })) === "stale") return false;
    await page.settle();
    const { chosen: after } = (await page.fieldState(control)) ?? {};
    if (!after || page.committed) return true;
    if (after.includes(chip)) throw new SurefootError("value_refused", `The ${nameOf(control)} still has "${chip}".`);
    // A count such as "+2" changes with the rest.
    const lost = before.filter(
      (one) => one !== chip && /\p{L}/u.test(one) && !/^\(?\+/.test(one) && !after.includes(one),
    );
    if (lost.length === 0) return true;
    throw new SurefootError("value_refused", `The ${nameOf(control)} also lost ${quotedList(lost)}.`);
  }
  return false;
}
