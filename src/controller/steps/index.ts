import { type Command, type CommandOf, dateIn } from "../../language/index.js";
import { rangeEndOf } from "../../page/index.js";
import { commandsOf, type Step, type StepOf } from "../../task/index.js";
import { runCommand, runSentence } from "../commands/index.js";
import { entryOf } from "../commands/type.js";
import type { Attempt, ResolvedTarget, StepContext } from "../context.js";
import { TargetResolver } from "../resolver/resolver.js";
import { editCell } from "../widgets/cell.js";
import { setValue } from "../widgets/choose.js";
import { setSpreadField } from "../widgets/spread.js";
import { extractStep } from "./extract.js";
import { forEachStep, ifStep, type RunNested, repeatStep } from "./flow.js";

/** Every field of the step is decided in one request. */
async function enter(context: StepContext, step: StepOf<"enter">): Promise<void> {
  const keyFollows = context.origin.upcoming?.slice(0, 1).flatMap(commandsOf)[0]?.kind === "key";
  const commands = commandsOf(step) as CommandOf<"type">[];
  const staysIn = (at: number): boolean => keyFollows && at === commands.length - 1;
  const entries = commands.map((command, at) => entryOf(context, command, staysIn(at)));
  const resolver = new TargetResolver(context);
  for (const [at, { target, typing }] of entries.entries()) {
    const having = (fields: typeof step.fields): Step => ({ ...step, fields });
    const split = { current: having(step.fields.slice(at, at + 1)), later: having(step.fields.slice(at + 1)) };
    if (at > 0) context.page.endPart();
    context.page.beginPart(commands[at] as Command, at + 1 < entries.length ? split : undefined);
    if (await editCell(context, target.text, typing)) continue;
    if (!staysIn(at) && (await setSpreadField({ ...context, resolver }, target))) continue;
    const later = entries.slice(at + 1).map((entry) => entry.target);
    const fill = async (found: ResolvedTarget): Promise<Attempt> => {
      // A picker drops half a range when it is left, so the focus goes straight on to the box for the other half.
      const goesOn = rangeEndOf(found.control, found.page) && (await dateIn(later[0]?.value ?? ""));
      return setValue(context, found, { ...typing(), ...(goesOn && { stay: true }) });
    };
    resolver.passOver((await resolver.use(target, fill, later)).control);
  }
}

/** Most steps are one command, written out. */
export function takeStep(context: StepContext, runNested: RunNested): Promise<void> {
  const step = context.page.part.rest;
  switch (step.kind) {
    case "do":
      return runSentence(context, step.text);
    case "enter":
      return enter(context, step);
    case "extract":
      return extractStep(context, step);
    case "if":
      return ifStep(context, step, runNested);
    case "repeat_until":
      return repeatStep(context, step, runNested);
    case "for_each":
      return forEachStep(context, step, runNested);
    default:
      return runCommand(context, commandsOf(step)[0] as Command);
  }
}
