import { type Purpose, roughWording, wordingsOf } from "../decide/index.js";
import { type Command, fillKnown } from "../language/index.js";
import type { Control, PageSnapshot } from "../page/index.js";
import { commandsOf, type Step } from "../task/index.js";
import { mistakenIdentity, type Surroundings } from "./resolver/identity.js";
import { targetOf } from "./resolver/view.js";
import { leavesTicked } from "./ticks.js";

/** Something that is done to a control, which has yet to be named. Its strings are templates. */
export type Intent =
  | { kind: "click" | "stop_before" }
  | { kind: "tick"; ticked: boolean }
  | { kind: "point"; gesture: "hover" | "click" | "double_click" | "right_click"; modifiers?: string[] }
  | { kind: "type" | "choose"; value: string }
  | { kind: "upload"; file: string };

const POINTING = { hover: "hover over", click: "click", double_click: "double-click", right_click: "right-click" };

function purposeOf(intent: Intent, fill: (template: string) => string | undefined): Purpose {
  switch (intent.kind) {
    case "tick":
      return { use: "tick", verb: intent.ticked ? "tick" : "untick" };
    case "point": {
      const held = intent.gesture === "click" ? (intent.modifiers ?? []).map((key) => `${key.toLowerCase()}-`) : [];
      return { use: "point", verb: held.join("") + POINTING[intent.gesture] };
    }
    case "type":
    case "choose":
      return { use: intent.kind, value: fill(intent.value) };
    case "upload":
      return { use: "attach" };
    default:
      return { use: "press", verb: "click" };
  }
}

/** The step for an intent, given the words that `wordingsOf` gives for it. */
function stepSaying(intent: Intent, words: string): Step {
  switch (intent.kind) {
    case "type":
      return { kind: "enter", fields: [{ field: words, value: intent.value }] };
    case "choose":
      return { kind: "choose", what: words, option: intent.value };
    case "upload":
      return { kind: "upload", what: words, file: intent.file };
    default:
      return { kind: intent.kind === "stop_before" ? "stop_before" : "do", text: words };
  }
}

/** What a command would do to this control, if one step can say that. */
export function intentOf(command: Command, control: Control): Intent | undefined {
  switch (command.kind) {
    case "click":
      if (control.checked === undefined) return control.options ? undefined : { kind: "click" };
      return { kind: "tick", ticked: leavesTicked(command, control) };
    case "type":
      return command.append ? undefined : command;
    case "search":
      return { kind: "type", value: command.value };
    case "tick":
    case "point":
    case "choose":
    case "upload":
      return command as Intent;
    default:
      return undefined;
  }
}

/**
 * The shortest step that does this to the control, and to no other on the page. It names only the facts in
 * `around.values`, and passes the checks that a run would make. `isWanted` may turn a step down for the next best.
 */
export async function stepFor(
  intent: Intent,
  found: { control: Control; page: PageSnapshot },
  around: Surroundings,
  isWanted: (step: Step) => boolean = () => true,
): Promise<Step | undefined> {
  const { values } = around;
  const fill = (template: string): string | undefined => {
    const text = fillKnown(template, values);
    return text.includes("${") ? undefined : text;
  };
  const pieces = await around.pieces(found.control.id);
  for (const words of wordingsOf(found.control, purposeOf(intent, fill), found.page, values, pieces?.own)) {
    const step = stepSaying(intent, words);
    const target = targetOf(commandsOf(step)[0] as Command);
    if (target && isWanted(step) && !(await mistakenIdentity(around, target, found))) return step;
  }
  return undefined;
}

/** The likeliest step where there is no such one, and whether it names its control by a fact. */
export function roughStepFor(
  intent: Intent,
  { control, page }: { control: Control; page: PageSnapshot },
  facts: Record<string, string>,
): { step: Step; namesFact: boolean } {
  const words = roughWording(
    control,
    purposeOf(intent, () => undefined),
    page,
    facts,
  );
  return { step: stepSaying(intent, words), namesFact: words.includes("${") };
}
