import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { isNode, isPair, isScalar, Lexer, type Node, parseDocument, visit } from "yaml";
import { describeStep, inOwnNames, ownSteps, type Step, stepInput, stepText } from "../task/index.js";
import { SurefootError, snakeCase } from "../util/index.js";

const STEP_LISTS = ["setup", "steps", "then", "else"];

/** A rescue that worked: the step that failed, and what ran in its place. */
export interface Repair {
  failed: Step;
  /** Empty when the step was skipped. */
  replacement: Step[];
}

/** A step as it stands in the text. */
interface Place {
  start: number;
  end: number;
  line: number;
  /** Inside `[ ]`, as in JSON. */
  inline: boolean;
}

const lineOf = (step: Step): number => Number(/\d+$/.exec(step.where ?? "")?.[0]);
const contentOf = (step: Step): string => JSON.stringify(stepInput(step));

/**
 * A task file with rescued steps replaced, and the change as a unified diff. Only those steps' own text is touched. A
 * skipped step becomes optional, since the next run may need it.
 */
export function repairTaskText(text: string, repairs: Repair[], name = "task"): { text: string; diff: string } {
  const steps = ownSteps(text);
  const places = placesIn(text);
  // A step in a loop may have been rescued more than once. The last rescue stands.
  const edits = new Map(repairs.map(asWritten).map((repair) => [locate(repair.failed, steps, places), repair]));
  const repaired = [...edits]
    .sort(([a], [b]) => b.start - a.start)
    .reduce((result, [place, repair]) => splice(result, place, repair), text);
  // What is offered must load.
  ownSteps(repaired);
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  const diff = repaired === text ? "" : createTwoFilesPatch(name, name, text, repaired, undefined, undefined, options);
  return { text: repaired, diff };
}

function asWritten({ failed, replacement }: Repair): Repair {
  return { failed: inOwnNames(failed, failed), replacement: replacement.map((step) => inOwnNames(step, failed)) };
}

function placesIn(text: string): Place[] {
  const places: Place[] = [];
  visit(parseDocument(text, { schema: "failsafe" }), {
    Seq(_, list, path) {
      const pair = path.at(-1);
      if (!isPair(pair) || !isScalar(pair.key) || !STEP_LISTS.includes(snakeCase(String(pair.key.value)))) return;
      for (const [start = 0, end] of list.items.filter(isNode).map((item: Node) => item.range ?? [])) {
        const line = text.slice(0, start).split("\n").length;
        places.push({ start, end: text.slice(0, end).trimEnd().length, line, inline: Boolean(list.flow) });
      }
    },
  });
  return places.sort((a, b) => a.start - b.start);
}

function locate(failed: Step, steps: Step[], places: Place[]): Place {
  const onLine = steps.filter((step) => lineOf(step) === lineOf(failed));
  // Two names of a used file may have become one, so its steps are known by their lines first.
  const alike =
    failed.used && onLine.length === 1 ? onLine : steps.filter((step) => contentOf(step) === contentOf(failed));
  const [step, other] = alike.length > 1 ? alike.filter((one) => lineOf(one) === lineOf(failed)) : alike;
  if (step && !other) {
    const turn = steps.filter((one) => lineOf(one) === lineOf(step)).indexOf(step);
    const place = places.filter(({ line }) => line === lineOf(step))[turn];
    if (place) return place;
  }
  throw new SurefootError(
    "cannot_repair",
    `The step "${describeStep(failed)}" is not in the task file, or not just once.`,
    "Make the change by hand.",
  );
}

function splice(text: string, { start, end, inline }: Place, { failed, replacement }: Repair): string {
  const old = text.slice(start, end);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  const lead = text.slice(lineStart, start);
  const indent = /^\s*/.exec(lead)?.[0] ?? "";
  const steps = replacement.length > 0 ? replacement : [{ ...failed, optional: true }];
  const isOld = (step: Step): boolean => contentOf(step) === contentOf(failed);
  const written = steps.map((step) => {
    if (isOld(step)) return old;
    return inline ? contentOf(step) : stepText(step).replaceAll("\n", newline + " ".repeat(lead.length));
  });
  const comments = steps.some(isOld) ? [] : [...new Lexer().lex(old)].filter((token) => token.startsWith("#"));
  const inlineBreak = lead.trim() === "" ? `,${newline}${indent}` : ", ";
  return [
    text.slice(0, lineStart),
    ...comments.map((comment) => indent + comment.trimEnd() + newline),
    lead,
    written.join(inline ? inlineBreak : newline + indent + "-".padEnd(Math.max(2, lead.length - indent.length))),
    text.slice(end),
  ].join("");
}
