import { asksForFile, type Command, keyChord, parseSentence } from "../../language/index.js";
import { commandsOf, placeOf, type Step, Stop } from "../../task/index.js";
import { hasCode } from "../../util/index.js";
import { pressKey } from "../actions/press.js";
import type { StepContext } from "../context.js";
import { type FirstLook, interpret } from "../resolver/interpret.js";
import { type CommandContext, TargetResolver } from "../resolver/resolver.js";
import { navigate, openPage, pause } from "./browse.js";
import { choose, tick } from "./choose.js";
import { clickDescribed } from "./click.js";
import { expectCondition } from "./conditions.js";
import { download } from "./download.js";
import { fillForm } from "./form.js";
import { pickRow } from "./pick.js";
import { drag, point, scroll } from "./pointer.js";
import { readValue } from "./read.js";
import { search, type } from "./type.js";
import { upload } from "./upload.js";

/** Reads a sentence a clause at a time, each on the page that the one before has left, and carries it out. */
export async function runSentence(context: StepContext, sentence: string): Promise<void> {
  const { page, step } = context;
  const saying = (text: string): Step => ({ ...step, kind: "do", text });
  for (let left = sentence; left !== ""; page.progress.renew()) {
    const { command, rest, look } = await interpret(context, left, placeOf(step));
    // A clause as it was read already says where it is.
    const current = { ...saying(command.said), within: undefined };
    if (rest) page.beginPart(command, { current, later: saying(rest) });
    await runCommand(context, command, { rest, look });
    page.endPart();
    left = rest;
  }
}

export async function runCommand(
  context: StepContext,
  command: Command,
  { rest = "", look }: { rest?: string; look?: FirstLook } = {},
): Promise<void> {
  const { page, origin, report } = context;
  page.beginPart(command);
  const following = (): Command[] => [...parseSentence(rest), ...(origin.upcoming ?? []).flatMap(commandsOf)];
  const work = (): Promise<unknown> =>
    execute({ ...context, following, resolver: new TargetResolver(context, { move: origin.move, look }) }, command);
  if (!command.optional || page.optional) return void (await work());
  page.optional = true;
  try {
    await work();
  } catch (error) {
    if (!hasCode(error, "no_match") || page.committed) throw error;
    report.note(`Skipped, as it is not there: ${error.message}`);
  } finally {
    page.optional = false;
  }
}

function execute(context: CommandContext & StepContext, command: Command): Promise<unknown> {
  const { values } = context;
  switch (command.kind) {
    case "click": {
      const press = (): Promise<void> => clickDescribed(context, command, context.step.kind === "stop_before");
      return asksForFile(command) ? download(context, press) : press();
    }
    case "point":
      return point(context, command);
    case "tick":
      return tick(context, command);
    case "type":
      return type(context, command);
    case "search":
      return search(context, command);
    case "choose":
      return choose(context, command);
    case "form":
      return fillForm(context, command);
    case "upload":
      return upload(context, command);
    case "drag":
      return drag(context, command);
    case "scroll":
      return scroll(context, command);
    case "key":
      return pressKey(context, keyChord(values.fill(command.key)) ?? values.fill(command.key), context.origin.move);
    case "browse":
      return openPage(context, command.url);
    case "navigate":
      return navigate(context, command);
    case "read":
      return readValue(context, command);
    case "pick":
      return pickRow(context, command);
    case "verify":
      return expectCondition(context, command.condition);
    case "wait":
      return pause(context, command);
    case "unclear":
      throw new Stop(
        "failed",
        "condition_unknown",
        `"${values.show(command.said)}" sets a condition ("${command.phrase} …") that a sentence cannot keep, so it was not carried out.`,
        "Write it with if: { condition, then }. If those words are part of a name, put the name in quotes.",
      );
  }
}
