import { asksForFile, asksToExpand, type CommandOf, hasPhrase } from "../../language/index.js";
import { nameOf } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { click } from "../actions/press.js";
import type { Attempt, ResolvedTarget } from "../context.js";
import { meantLabel } from "../resolver/labels.js";
import type { CommandContext } from "../resolver/resolver.js";
import { type Target, targetOf } from "../resolver/view.js";
import { leavesTicked } from "../ticks.js";
import { addToField } from "../widgets/add.js";
import { chooseOption } from "../widgets/choose.js";
import { opensByHover } from "../widgets/menu.js";
import { removeFromField } from "../widgets/remove.js";
import { setTicked } from "../widgets/tick.js";
import { findByPath, setExpanded } from "../widgets/tree.js";
import { followConfirmation } from "./confirmation.js";

const MOST_TURNS = 6;

/** "Sort by price" on a select means its option: the longest that the words mention, or else the one that they mean. */
async function chooseNamedOption(
  context: CommandContext,
  found: ResolvedTarget,
  options: string[],
  said: string,
): Promise<Attempt> {
  const [mentioned] = options.filter((option) => hasPhrase(said, option)).sort((a, b) => b.length - a.length);
  const option = mentioned ?? (await meantLabel(context, said, options));
  if (option) return chooseOption(context, found, option);
  const message = `The ${nameOf(found.control)} offers ${quotedList(options)}, and the step names none of them.`;
  throw new SurefootError("no_match", message, `Write: choose: { what: ${found.control.label}, option: … }`);
}

async function press(
  context: CommandContext,
  found: ResolvedTarget,
  command: CommandOf<"click">,
  stopBefore: boolean,
): Promise<Attempt> {
  const { control } = found;
  const { target, manner } = command;
  if (control.options) return chooseNamedOption(context, found, control.options, context.values.fill(target));
  const open = manner === "path" || asksToExpand(target);
  const isBranch = control.path !== undefined || (control.hasExpander && manner !== "path");
  if (isBranch && control.expanded !== undefined && open !== undefined) return setExpanded(context, found, open);
  const [next] = stopBefore ? [] : context.following();
  if (next?.kind === "click" && (await opensByHover(context, found, context.values.fill(next.target)))) return "done";
  // A menu on the way may open by hovering alone.
  const how = manner === "path" && control.role !== "text" ? ({ ifInert: "done" } as const) : {};
  if (control.checked === undefined || stopBefore)
    return click(context, { ...found, stopBefore: stopBefore && !found.partial }, how);
  return setTicked(context, found, leavesTicked(command, control));
}

/** Presses what the words describe, in several turns when the first press only leads towards it. */
export async function clickDescribed(
  context: CommandContext,
  command: CommandOf<"click">,
  stopBefore = false,
): Promise<void> {
  const { page, resolver } = context;
  if (!stopBefore && ((await addToField(context, command.said)) || (await removeFromField(context, command.said))))
    return;
  const item = await findByPath(context, context.values.fill(command.target));
  if (item && (await press(context, item, command, stopBefore)) === "done")
    return followConfirmation(context, command, item.page);
  let opened: string | undefined;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const found = await resolver.use({ ...(targetOf(command, turn) as Target), opened }, (chosen) =>
      press(context, chosen, command, stopBefore),
    );
    // A link that seemed only to lead towards a file may be that file.
    if (found.partial && asksForFile(command)) await page.settle();
    const hasFile = asksForFile(command) && !page.driver.awaitsFile;
    if (!found.partial || page.committed || hasFile) return followConfirmation(context, command, found.page);
    resolver.passOver(found.control);
    opened = found.control.href && (found.control.context ?? found.control.label);
  }
  throw new SurefootError("no_effect", `After ${MOST_TURNS} turns the step is no nearer: ${page.history.join("; ")}.`);
}
