import { type CommandOf, hasJoint, PATH_JOINT } from "../../language/index.js";
import { isField } from "../../page/index.js";
import type { CommandContext } from "../resolver/resolver.js";
import { type Target, targetOf } from "../resolver/view.js";
import { editCell } from "../widgets/cell.js";
import { chooseOption } from "../widgets/choose.js";
import { setSpreadField } from "../widgets/spread.js";
import { setTicked } from "../widgets/tick.js";
import { boxOf, findBoxByPath, findByPath } from "../widgets/tree.js";

export async function tick(context: CommandContext, command: CommandOf<"tick">): Promise<unknown> {
  const path = context.values.fill(command.target);
  const item = (await findByPath(context, path)) ?? (await findBoxByPath(context, path));
  if (item && (await setTicked(context, boxOf(item), command.ticked)) === "done") return;
  return context.resolver.use(targetOf(command) as Target, (found) => setTicked(context, boxOf(found), command.ticked));
}

export async function choose(context: CommandContext, command: CommandOf<"choose">): Promise<unknown> {
  const { values, resolver } = context;
  const option = values.fill(command.value);
  const target = { ...(targetOf(command) as Target), value: option };
  if (await editCell(context, command.field, () => ({ text: option, choosing: true }))) return;
  if (await setSpreadField(context, target)) return;
  // A tree that stands open on the page has no field of its own.
  const mayBeTree =
    hasJoint(option, PATH_JOINT) && !context.selector && !(await resolver.peek([target], isField))[0]?.found;
  const item = mayBeTree ? await findByPath(context, option) : undefined;
  if (item && (await setTicked(context, boxOf(item), true)) === "done") return;
  return resolver.use(target, (found) => chooseOption(context, found, option));
}
