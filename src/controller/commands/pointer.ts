import { type CommandOf, hasPhrase } from "../../language/index.js";
import { asControl, type Effect, type Passage, regionName } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { awaitEffect } from "../actions/effect.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { Attempt, ResolvedTarget } from "../context.js";
import { meantLabel } from "../resolver/labels.js";
import type { CommandContext } from "../resolver/resolver.js";
import { type Target, targetOf } from "../resolver/view.js";

const attemptOf = (effect: Effect | "stale"): Attempt => (effect === "stale" ? effect : "done");

export function point(context: CommandContext, command: CommandOf<"point">): Promise<ResolvedTarget> {
  const { gesture, modifiers } = command;
  return context.resolver.use(targetOf(command) as Target, async (found) =>
    gesture === "hover"
      ? attemptOf(await perform(context, { gesture, control: found.control }, found))
      : click(context, found, { gesture, modifiers }),
  );
}

export async function drag(context: CommandContext, { target, onto, side }: CommandOf<"drag">): Promise<void> {
  const { resolver } = context;
  const destination = { use: "point", text: onto } as const;
  const carry = async (found: ResolvedTarget): Promise<Attempt> => {
    resolver.passOver(found.control);
    const action = {
      gesture: "drag",
      control: found.control,
      onto: (await resolver.find(destination)).control,
      side,
    } as const;
    const effect = await perform(context, action, found);
    if (effect !== "stale" && !(await awaitEffect(context.page, effect)).changed)
      throw new SurefootError("no_effect", "The drag changed nothing.");
    return attemptOf(effect);
  };
  await resolver.use({ use: "point", text: target }, carry, [destination]);
}

export async function scroll(
  context: CommandContext,
  { direction: where, target }: CommandOf<"scroll">,
): Promise<unknown> {
  if (!target)
    return perform(context, { gesture: "scroll", where: where ?? "down" }, { page: await context.page.snapshot() });
  // A pane has no words of its own, but what it holds carries its name.
  const page = await context.page.snapshotWithText();
  const name = context.values.fill(target);
  const namesOf = ({ section, region }: Passage): string[] =>
    [section, regionName(region)].flatMap((text) => text || []);
  const panes = where ? page.passages.flatMap(namesOf) : [];
  const pane = panes.findLast((text) => hasPhrase(name, text)) ?? (await meantLabel(context, name, panes, true));
  const inside = pane && page.passages.findLast((passage) => namesOf(passage).includes(pane));
  if (inside && where) return perform(context, { gesture: "scroll", where, control: asControl(inside) }, { page });
  return context.resolver.use({ use: "point", text: target }, async (found) => {
    const { control } = found;
    return attemptOf(
      await perform(context, where ? { gesture: "scroll", where, control } : { gesture: "hover", control }, found),
    );
  });
}
