import * as z from "zod";
import { type Condition, compilePattern, keyChord, nearest } from "../../language/index.js";
import { quoted } from "../../util/index.js";
import type { Step, StepOf } from "../step.js";
import { type ConditionInput, stepBodies, stepOptions, useBody } from "./schema.js";
import { TIGHT_COLON } from "./syntax-errors.js";
import { refuseKey, validate } from "./validate.js";
import { childOf, refuse, refuseChord, TASK_LIMITS, type Written, type WrittenMap } from "./written.js";

type Kind = Step["kind"];
type Body<K extends Kind> = z.output<(typeof stepBodies)[K]>;
interface Context {
  node: Written;
  nested(key: string): Step[];
}

const KINDS = Object.keys(stepBodies) as Kind[];
const KIND_WITH_TIGHT_COLON = new RegExp(`^(${KINDS.join("|")}|use):\\S`, "i");
const OPTIONS = Object.keys(stepOptions);
const optionsSchema = z.object(stepOptions);
const DEFAULT_REPEATS = 20;
/** What other tools call a step. */
const OTHER_NAMES = new Map(
  Object.entries({
    do: "click tap hover check tick scroll",
    browse: "goto go_to open visit navigate url",
    enter: "type fill input",
    choose: "select",
    verify: "assert expect",
    wait_for: "wait sleep",
    repeat_until: "repeat while loop",
    use: "include import uses call",
  }).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind])),
);

const text = (value: unknown): string => String(value).trim();
/** Word processors curl the quotes of `type "x" into the box`. */
const sentence = (value: unknown): string => text(value).replace(/^[^"]*$/, (all) => all.replace(/[“”„]/g, '"'));
const bareName = (name: string): string => name.replace(/^\$\{(.*)\}$/, "$1").trim();

/** From each kind's validated body to its step's own fields. */
const BUILDERS: { [K in Kind]: (body: Body<K>, context: Context) => Omit<StepOf<K>, "kind"> } = {
  do: (body) => ({ text: sentence(body) }),
  browse: (body, { node }) => ({ url: address(text(body), node.where) }),
  enter: (_, { node }) => ({
    // From the written tree: an object would put number-like names first.
    fields: [...(node as WrittenMap).entries].map(([field, value]) => ({
      field,
      value: ("text" in value && value.text) || "",
    })),
  }),
  choose: ({ what, option }) => ({ what: text(what), option: text(option) }),
  press: (body, { node }) => ({
    key: text(body).includes("${") ? text(body) : (keyChord(text(body)) ?? refuseChord(text(body), node.where)),
  }),
  upload: ({ what, file }) => ({ what: text(what), file: text(file) }),
  read: ({ what, into, as, pattern }, { node }) => {
    if (pattern !== undefined) checkPattern(pattern, childOf(node, "pattern")?.where);
    return { what: text(what), into: bareName(into), ...present({ as, pattern }) };
  },
  extract: ({ what, into, next, save }, { node }) => ({
    what: text(what),
    into: bareName(into),
    ...fieldsOf(childOf(node, "fields")),
    ...present({ next: next?.toString().trim(), save }),
  }),
  pick: ({ from, by, into }) => ({ from: text(from), by: text(by), ...present({ into: into && bareName(into) }) }),
  verify: (body) => ({ condition: conditionOf(body) }),
  wait_for: (body, { node }) => ({ condition: awaited(conditionOf(body), node.where) }),
  stop_before: (body) => ({ text: sentence(body) }),
  if: (body, { nested }) => ({
    condition: conditionOf(body.condition),
    whenTrue: nested("then"),
    whenFalse: nested("else"),
  }),
  repeat_until: (body, { nested }) => ({
    condition: conditionOf(body.condition),
    steps: nested("steps"),
    max: body.max ?? DEFAULT_REPEATS,
  }),
  for_each: (body, { nested }) => ({ list: bareName(body.in), as: bareName(body.as), steps: nested("steps") }),
};

/** A `use` step. `given` is what stands under its `with`. */
export interface Use {
  file: string;
  given: Record<string, string>;
  where: string;
}

/** Gives the steps that a `use` stands for, with the help of a reader for the other file's list. */
export type Include = (use: Use, readList: (list: Written | undefined, include: Include) => Step[]) => Step[];

const notHere: Include = ({ where }) =>
  refuse(where, "Only a task file may name another with use.", "Write its steps out here.");

/** Validates a tidy list of steps. With `located`, each step records where it was written, as a used one always does. */
export function readSteps(list: Written | undefined, located: boolean, outermost = notHere): Step[] {
  let total = 0;
  function readList(node: Written | undefined, nesting: number, include: Include): Step[] {
    if (node === undefined || !("items" in node)) return [];
    if (nesting > TASK_LIMITS.nesting)
      refuse(node.where, `Steps are nested deeper than the limit of ${TASK_LIMITS.nesting} levels.`, "Flatten them.");
    total += node.items.length;
    if (total > TASK_LIMITS.steps) {
      refuse(
        node.where,
        `The task is over the limit of ${TASK_LIMITS.steps} steps.`,
        "Use for_each or --rows, or split it into several tasks.",
      );
    }
    return node.items.flatMap((item) => {
      const use = useIn(item);
      if (use) return include(use, (inner, further) => readList(inner, nesting + 1, further));
      const step = readStep(item, (inner) => readList(inner, nesting + 1, include));
      return located || include !== outermost ? { ...step, where: item.where } : step;
    });
  }
  return readList(list, 0, outermost);
}

function useIn(step: Written): Use | undefined {
  const body = childOf(step, "use");
  if (!body || !("entries" in step)) return undefined;
  // People put `with` on either side of `use`, and both are clear.
  const beside = [...step.entries].filter(([key]) => key !== "use");
  const [key, stray] = beside.find(([name]) => name !== "with") ?? [];
  if (key)
    refuse(
      stray?.where,
      `A use step takes no ${quoted(key)}.`,
      "Put it on the steps of that file, or put the use in an if.",
    );
  const entries = new Map([...beside, ...("entries" in body ? body.entries : [["file", body] as const])]);
  const { file, with: given = {} } = validate(useBody, { where: body.where, entries }, "use");
  const texts = Object.entries(given).map(([name, value]) => [name, String(value)]);
  return { file: text(file), given: Object.fromEntries(texts), where: step.where };
}

const WITH_TARGET = new Set<Kind>(["do", "enter", "choose", "upload", "read", "extract", "pick", "stop_before"]);

function readStep(node: Written, readList: (list: Written | undefined) => Step[]): Step {
  if ("items" in node)
    refuse(
      node.where,
      "A step cannot be a list.",
      "Remove the extra dash. If the sentence starts with [, put it in quotes.",
    );
  if ("text" in node) {
    if (!node.text?.trim()) refuse(node.where, "This step is empty.", "Write what to do, or remove it.");
    if (KIND_WITH_TIGHT_COLON.test(node.text)) refuse(node.where, TIGHT_COLON.cause, TIGHT_COLON.hint);
    return { kind: "do", text: sentence(node.text) };
  }
  const kind = kindOf(node);
  const { body, options } = separate(node, kind);
  const { optional, timeout_seconds, selector, within } = validate(optionsSchema, options, "step");
  if (within && !WITH_TARGET.has(kind))
    refuse(
      node.where,
      `A ${kind} step has no target for "within" to place.`,
      "Remove it, or say where in the step's own words.",
    );
  const build = BUILDERS[kind] as (body: unknown, context: Context) => object;
  const own = build(validate(stepBodies[kind], body, kind), {
    node: body,
    nested: (key) => readList(childOf(body, key)),
  });
  return { kind, ...own, ...present({ optional, timeoutSeconds: timeout_seconds, selector, within }) } as Step;
}

function kindOf(step: WrittenMap): Kind {
  const [kind, second] = KINDS.filter((known) => step.entries.has(known));
  if (second) refuse(step.where, `One step has both ${kind} and ${second}.`, 'Start each step with its own "- ".');
  if (kind) return kind;
  const [key, value] = [...step.entries].find(([name]) => !OPTIONS.includes(name)) ?? [];
  const kinds = `A step is a sentence, in quotes if it holds a colon, or one of: ${KINDS.join(", ")}, use.`;
  if (key === undefined) refuse(step.where, "This step does not say what to do.", kinds);
  const written = value?.key ?? key;
  const likely = OTHER_NAMES.get(key) ?? nearest(key, KINDS);
  if (!likely && /\S\s+\S/.test(written)) {
    refuse(
      step.where,
      `The unquoted colon after ${quoted(written)} makes YAML read this sentence as a key.`,
      "Put the whole sentence in quotes.",
    );
  }
  if (/approv/.test(key)) refuseKey(key, value, "this step", KINDS);
  const plainly = likely === "do" ? ` A plain sentence works too: ${key} the …` : "";
  refuse(
    value?.where,
    `Unknown kind of step ${quoted(written)}.`,
    likely ? `Did you mean ${likely}?${plainly}` : kinds,
  );
}

/** Sorts a step's keys into its body and its options. People put them on either side, and both are clear. */
function separate(step: WrittenMap, kind: Kind): { body: Written; options: WrittenMap } {
  const written = step.entries.get(kind) as Written;
  const schema = stepBodies[kind];
  const bodyKeys = "shape" in schema ? Object.keys(schema.shape) : [];
  // The keys inside an `enter` are field names, whatever they look like.
  const mixable = "entries" in written && kind !== "enter";
  const body = new Map<string, Written>();
  const options = new Map<string, Written>();
  function place(key: string, value: Written): void {
    const side = OPTIONS.includes(key) ? options : body;
    if (side.has(key)) refuse(value.where, `${quoted(key)} is given twice.`, "Keep one of them.");
    side.set(key, value);
  }
  if (mixable) for (const [key, value] of written.entries) place(key, value);
  for (const [key, value] of step.entries) {
    if (key === kind) continue;
    if (OPTIONS.includes(key) || (mixable && bodyKeys.includes(key))) place(key, value);
    else if ("text" in written && written.text === null) {
      refuse(
        value.where,
        `${kind} has nothing under it.`,
        `Indent the lines that belong to it further than the word ${kind}.`,
      );
    } else if (bodyKeys.includes(key)) {
      refuse(
        value.where,
        `${key} belongs inside ${kind}.`,
        `Write ${kind}: and, indented under it, ${bodyKeys.join(", ")}.`,
      );
    } else refuseKey(key, value, `this ${kind} step`, [...bodyKeys, ...OPTIONS]);
  }
  return { body: mixable ? { ...written, entries: body } : written, options: { ...step, entries: options } };
}

/** From the written tree: an object would put number-like names first. */
function fieldsOf(node: Written | undefined): Pick<StepOf<"extract">, "fields" | "descriptions"> {
  const textOf = (value: Written): string => text("text" in value ? value.text : "");
  if (node === undefined || "text" in node) return {};
  if ("items" in node) return { fields: node.items.map(textOf) };
  const described = [...node.entries].map(([name, value]) => [name, textOf(value)]);
  return { fields: [...node.entries.keys()], descriptions: Object.fromEntries(described) };
}

function checkPattern(pattern: string, where: string | undefined): void {
  try {
    compilePattern(pattern);
  } catch (error) {
    const fault = (error as Error).message.split(": ").at(-1);
    refuse(
      where,
      `The pattern ${quoted(pattern)} is not a regular expression: ${fault}.`,
      "Write it as JavaScript does, in single quotes and without slashes, as in '\\d{6}'.",
    );
  }
}

function conditionOf(input: ConditionInput): Condition {
  if (typeof input === "string") return { kind: "sentence", text: sentence(input) };
  if ("text" in input) return { kind: "text", text: text(input.text) };
  if ("no_text" in input) return { kind: "no_text", text: text(input.no_text) };
  if ("url" in input) return { kind: "url", text: text(input.url) };
  const value = text(input.value);
  if ("below" in input) return { kind: "value", value, comparison: "below", other: text(input.below) };
  if ("above" in input) return { kind: "value", value, comparison: "above", other: text(input.above) };
  return { kind: "value", value, comparison: "equals", other: text(input.equals) };
}

function awaited(condition: Condition, where: string): Condition {
  if (condition.kind === "sentence" && /^[\d.]+ ?(ms|s|secs?|seconds?|minutes?)?$/i.test(condition.text)) {
    refuse(
      where,
      "wait_for takes a condition, not a length of time.",
      "Every step waits for what it needs. Name what should appear, as in wait_for: { text: Saved }.",
    );
  }
  return condition;
}

function address(url: string, where: string): string {
  if (/^(?!https?:)[a-z][\w+.-]*:|^www\./i.test(url.replace(/[\t\n]/g, ""))) {
    refuse(
      where,
      `browse opens only http and https addresses, not ${quoted(url)}.`,
      "Start it with https://, or with / for a page of the current site.",
    );
  }
  return url;
}

/** Without the keys that have no value. */
export function present<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}
