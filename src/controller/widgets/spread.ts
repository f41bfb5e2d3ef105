import { dateIn, isVeryName, rangeIn } from "../../language/index.js";
import { type Control, isLevel, isUsable, partsAfter, rangeEndOf } from "../../page/index.js";
import { only } from "../../util/index.js";
import type { ActionContext } from "../context.js";
import type { CommandContext } from "../resolver/resolver.js";
import type { Target } from "../resolver/view.js";
import { setValue } from "./choose.js";
import { clockTime } from "./time.js";

/** How far, in pixels, a caption can be from its field. */
const REACH = { beside: 80, above: 24 };

function isJustBefore(caption: Control["box"], box: Control["box"]): boolean {
  const [across, down] = [box[0] - caption[0] - caption[2], box[1] - caption[1] - caption[3]];
  if (isLevel(caption, box)) return across >= 0 && across < REACH.beside;
  return down >= 0 && down < REACH.above && Math.abs(box[0] - caption[0]) < REACH.above;
}

/**
 * A range or a time may be spread over boxes that are each named for their part, so that no one box is the field.
 * Sets those under the very name that the step gives, and returns the first. Undefined when there are none.
 */
export async function setSpreadField(
  context: ActionContext & Pick<CommandContext, "resolver">,
  target: Target,
): Promise<Control | undefined> {
  const { value: text = "" } = target;
  const isTime = clockTime(text) !== undefined;
  if (context.selector || !(isTime || (/\d/.test(text) && (await rangeIn(text, dateIn))))) return undefined;
  const page = await context.page.snapshotWithText();
  const name = context.values.fill(target.text);
  const isName = (words = ""): boolean => isVeryName(words, name);
  const captions = page.passages.filter(({ text }) => isName(text));
  const isNamed = ({ label, section, context: row, box }: Control): boolean =>
    [label, section, row].some(isName) || captions.some((caption) => isJustBefore(caption.box, box));
  const leads = (box: Control): boolean => (isTime ? partsAfter(box, page)[0] : rangeEndOf(box, page)) !== undefined;
  const control = only(
    page.controls.filter((one) => one.role === "textbox" && isUsable(one) && isNamed(one) && leads(one)),
  );
  if (!control || (await context.resolver.peek([target]))[0]?.found) return undefined;
  return (await setValue(context, { control, page }, { text })) === "done" ? control : undefined;
}
