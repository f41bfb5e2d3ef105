import {
  type Command,
  fillKnown,
  hasPhrase,
  matcherFor,
  namesExactly,
  type Reading,
  ROLE_NOUNS,
  readSentence,
  type TargetQuery,
  targetsOf,
  termsOf,
  wordsOf,
} from "../../language/index.js";
import { type Control, type PageSnapshot, showsPhrase } from "../../page/index.js";
import type { SentenceQuestion } from "../decider.js";
import { chooseNow, isOnPage } from "./controls/choose.js";
import type { Model } from "./controls/model.js";
import { chooseAmongReadings, scoreReadings } from "./reading/choose.js";

/** A box that shares a word with the step. Without one, "enable" and "check" name a button. */
function offersBox(text: string, { controls }: PageSnapshot): boolean {
  if (wordsOf(text).some((word) => ROLE_NOUNS.get(word.text)?.includes("checkbox"))) return true;
  const match = matcherFor(termsOf(text).filter(({ word }) => word.weight > 0));
  return controls.some(
    ({ checked, pressed, label, context }) =>
      (checked ?? pressed) !== undefined && match(`${label} ${context ?? ""}`).found.some(Boolean),
  );
}

/** Which reading the page bears out. Where it bears out none, the grammar's first stands, and will wait for its target. */
export function interpret(
  { readings, page, values }: Pick<SentenceQuestion, "readings" | "page" | "values">,
  model?: Model,
): Reading {
  const fill = (text: string): string => fillKnown(text, values);
  const controlFor = (use: TargetQuery["use"], text: string): Control | undefined =>
    chooseNow({ use, text: fill(text) }, page, model).chosen;
  const targetOf = (command?: Command): Control | undefined => {
    const [aim] = command ? targetsOf(command) : [];
    return aim && controlFor(aim.use, aim.text);
  };

  function fits(command: Command, first: Command): boolean {
    switch (command.kind) {
      case "click":
        if (first.kind === "tick") return true;
        // "Verify the email" presses only a control that says the verb.
        return command === first
          ? targetOf(command) !== undefined
          : hasPhrase(targetOf(command)?.label, command.target.split(" ")[0] ?? "") && first.kind !== "form";
      case "tick":
        return command === first ? offersBox(fill(command.target), page) : targetOf(command) !== undefined;
      case "type":
        return command.field
          ? targetOf(command) !== undefined
          : page.controls.some(({ role, focused }) => role === "textbox" && focused);
      case "form":
        return (
          command.entries.some(({ names }) => names.some((name) => controlFor("type", name))) ||
          isOnPage({ use: "press", text: fill(command.opener) }, page, model)
        );
      case "read":
        return "passages" in page && chooseAmongReadings(scoreReadings(fill(command.what), page)).chosen !== undefined;
      case "pick":
        return "collections" in page && page.collections.some(({ rows }) => rows.length > 1);
      default:
        return command.kind === "choose";
    }
  }

  function bestOf(group: Reading[]): Reading | undefined {
    const commands = group.filter(({ command }) => command.kind !== "unclear");
    const first = commands[0]?.command as Command;
    // "Select from library" and "Set status to away" may be a control's very name.
    const isLabel = ({ command }: Reading): boolean =>
      command.kind === "click" &&
      page.controls.some(({ role, label }) => role !== "select" && hasPhrase(label, fill(command.target)));
    return commands.length === 1
      ? commands[0]
      : (commands.find(isLabel) ?? commands.find(({ command }) => fits(command, first)) ?? commands[0]);
  }

  /** Half of a name must not pick a record: "Doe" is not "Doe, John". */
  function standsAlone(command: Command | undefined): boolean {
    const control = targetOf(command);
    return (
      control !== undefined &&
      command !== undefined &&
      "target" in command &&
      (!control.row || namesExactly(fill(command.target ?? ""), control.label) || control.checked !== undefined)
    );
  }

  const [first] = readings as [Reading];
  const longest = readings.findLast(({ phrase }) => phrase && showsPhrase(fill(phrase), page));
  if (longest) return bestOf(readings.filter(({ phrase }) => phrase === longest.phrase)) ?? longest;
  if (first.command.kind === "unclear" && !showsPhrase(fill(first.command.phrase), page)) return first;
  const own = bestOf(readings.filter(({ phrase, early }) => !phrase && !early)) ?? first;
  const early = readings.find(({ early, command, rest }) => {
    if (!early || !readSentence(rest).some((next) => !next.phrase && standsAlone(next.command))) return false;
    return "value" in command || (!targetOf(own.command) && standsAlone(command));
  });
  return early ?? own;
}
