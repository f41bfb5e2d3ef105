import * as z from "zod";
import { VALUE_TYPES } from "../../language/index.js";
import { isTimeZone } from "../schedule.js";
import { TASK_LIMITS } from "./written.js";

// Each error message here completes the sentence "… must be …".

/** An object that takes no other keys. Its complaint about one lists the keys that it knows. */
function keys<Shape extends z.ZodRawShape>(
  shape: Shape,
  expected: string,
  known = Object.keys(shape),
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: (issue) => (issue.code === "unrecognized_keys" ? known.join(" ") : expected) });
}

// An editor sees 01234 as a number, though Surefoot keeps it as written.
const value = z.union([z.string(), z.number(), z.boolean()], "text");
const words = z.union([z.string("text").regex(/\S/, "text"), z.number(), z.boolean()], "text");
const NAME = "a name of letters, digits, spaces, _ and -";
const name = z.string(NAME).regex(/^(?!__proto__$)[^\s.${}:=][^\n.${}:=]*$/, NAME);
const savedName = z.string(NAME).regex(/^(\$\{[^\n.${}:=]+\}|[^\s.${}:=][^\n.${}:=]*)$/, NAME);
const variable = z
  .string("the name of an environment variable")
  .regex(/^[A-Za-z_]\w*$/, "the name of an environment variable, with no $");
const seconds = z.number("a number of seconds, above 0 and at most 604800").positive().max(604_800);
const count = (min: number): z.ZodInt => z.int(`a whole number from ${min} to 10000000`).min(min).max(10_000_000);

const CONDITION = "a sentence, or one of { text }, { no_text }, { url } and { value } with below, above or equals";
const CONDITION_KEYS = ["text", "no_text", "url", "value", "below", "above", "equals"];
const condition = z
  .union(
    [
      z.string(CONDITION).regex(/\S/, CONDITION).describe("A sentence for the decider to judge"),
      keys({ text: words.describe("The page shows this text") }, CONDITION, CONDITION_KEYS),
      keys({ no_text: words.describe("The page does not show this text") }, CONDITION, CONDITION_KEYS),
      keys({ url: words.describe("The address contains this") }, CONDITION, CONDITION_KEYS),
      keys({ value: words, below: words }, CONDITION, CONDITION_KEYS),
      keys({ value: words, above: words }, CONDITION, CONDITION_KEYS),
      keys({ value: words, equals: value }, CONDITION, CONDITION_KEYS),
    ],
    CONDITION,
  )
  .meta({ id: "Condition" });
export type ConditionInput = z.input<typeof condition>;

export const stepOptions = {
  timeout_seconds: seconds.optional().describe("How long this step may take"),
  optional: z.boolean("true or false").optional().describe("Go on if this step fails"),
  within: words.optional().describe("The section, dialog or row that holds this step's target"),
  selector: z
    .string("a CSS selector")
    .min(1)
    .optional()
    .describe("A last resort, for a control that words cannot name"),
};

const FIELDS = "one or more fields with their values, such as { email: a@example.com }";
const COLUMNS = "a list of column or field names, or names with their descriptions, such as { sent: the date }";
const PATTERN = "a regular expression in single quotes, such as '\\d{6}'";
const SAVE = "a file name that ends in .csv, .xlsx or .json";
const STEPS = 'a list of one or more steps, each starting with "- "';

/** The steps that hold no other steps. */
const simpleSteps = {
  do: words.describe("Reach what the sentence describes"),
  browse: words.describe("Open an address, absolute or relative to the current page"),
  enter: z
    .record(z.string().regex(/\S/, "a field's name"), value, FIELDS)
    .refine((fields) => Object.keys(fields).length > 0, FIELDS)
    .meta({ minProperties: 1, description: "Replace each field's content, in this order. Never submits" }),
  choose: keys({ what: words, option: words }, "{ what, option }").describe(
    "Set a select, combobox, radio group, menu, calendar or slider",
  ),
  press: words.describe("Press a key or chord, such as Enter or Control+a"),
  upload: keys({ what: words, file: words }, "{ what, file }").describe("Attach a file, relative to the task file"),
  read: keys(
    {
      what: words,
      into: savedName,
      as: z
        .enum(VALUE_TYPES, `one of ${VALUE_TYPES.join(", ")}`)
        .optional()
        .describe("Save only a value of this type, or fail"),
      pattern: z
        .string(PATTERN)
        .min(1, PATTERN)
        .optional()
        .describe("Save only what matches this regular expression, or its first group, or fail"),
    },
    "{ what, into }",
  ).describe("Save one value as the page shows it"),
  extract: keys(
    {
      what: words,
      into: savedName,
      fields: z
        .union(
          [
            z.array(words, COLUMNS).min(1),
            z
              .record(name, words, COLUMNS)
              .refine((fields) => Object.keys(fields).length > 0, COLUMNS)
              .meta({ minProperties: 1 }),
          ],
          COLUMNS,
        )
        .optional(),
      next: words.optional().describe("The control that turns the page"),
      save: z
        .string(SAVE)
        .regex(/(\.([cC][sS][vV]|[xX][lL][sS][xX]|[jJ][sS][oO][nN])|\})$/, SAVE)
        .optional()
        .describe("A CSV file, a workbook or a JSON file"),
    },
    "{ what, into }",
  ).describe("Save a table or list as an array of objects"),
  pick: keys({ from: words, by: words, into: savedName.optional() }, "{ from, by }").describe(
    "Open the best item of a list",
  ),
  verify: condition.describe("Fail unless this holds"),
  wait_for: condition.describe("Wait until this holds"),
  stop_before: words.describe("Find this control and pause for approval; once approved, press it"),
};

// biome-ignore lint/nursery/useExplicitReturnType: the schemas are the definition of their types
function controlSteps<Item extends z.ZodType>(step: Item) {
  const steps = z.array(step, STEPS).min(1);
  return {
    if: keys(
      // biome-ignore lint/suspicious/noThenProperty: the language's own key
      { condition, then: z.array(step, STEPS), else: z.array(step, STEPS).optional() },
      "{ condition, then }",
    ).describe("Run one of two lists of steps"),
    repeat_until: keys({ condition, steps, max: count(1).optional() }, "{ condition, steps, max }").describe(
      "Repeat steps until the condition holds, at most max times",
    ),
    for_each: keys({ in: savedName, as: savedName, steps }, "{ in, as, steps }").describe(
      "Run steps once for each row of an extracted list",
    ),
  };
}

/** What follows each kind's key. The parser checks nested steps one by one, which gives better errors than a union. */
export const stepBodies = { ...simpleSteps, ...controlSteps(z.unknown()) };

const GIVEN = 'names with their values, such as { number: "${invoice}" }';
const sharedFile = words.describe("A file of steps, relative to this one");
export const useBody = keys(
  { file: sharedFile, with: z.record(name, value, GIVEN).optional().describe("Values for its facts") },
  "a file's name, or { file, with }",
);

type StepOptionsInput = z.input<z.ZodObject<typeof stepOptions>>;
type SimpleStepInput = {
  [Kind in keyof typeof simpleSteps]: Record<Kind, z.input<(typeof simpleSteps)[Kind]>>;
}[keyof typeof simpleSteps];
type ControlStepInput =
  | { if: { condition: ConditionInput; then: StepInput[]; else?: StepInput[] } }
  | { repeat_until: { condition: ConditionInput; steps: StepInput[]; max?: number } }
  | { for_each: { in: string; as: string; steps: StepInput[] } };

/** A step as it is written in a task file. */
export type StepInput =
  string | (StepOptionsInput & (SimpleStepInput | ControlStepInput)) | { use: string | z.input<typeof useBody> };

export const stepFileSchema: z.ZodType<StepInput, StepInput> = z
  .lazy(() => {
    const bodies = Object.entries({ ...simpleSteps, ...controlSteps(stepFileSchema) });
    const objects = bodies.map(([kind, body]) => z.strictObject({ [kind]: body, ...stepOptions }));
    const sentence = z.string().regex(/\S/).describe("What to do, in plain words");
    const use = z.strictObject({ use: z.union([sharedFile, useBody]).describe("Run another file's steps") });
    return z.union([sentence, ...objects, use]) as typeof stepFileSchema;
  })
  .meta({ id: "Step" });

const SECRET = "{ env: VARIABLE }, { file: PATH }, { totp_env: VARIABLE } or { value: TEXT }";
const SECRET_KEYS = ["env", "file", "totp_env", "value"];
const secret = z.union(
  [
    keys({ env: variable.describe("The environment variable that holds it") }, SECRET, SECRET_KEYS),
    keys({ file: z.string("a path").min(1, "a path").describe("The file that holds it") }, SECRET, SECRET_KEYS),
    keys({ totp_env: variable.describe("The environment variable that holds a TOTP seed") }, SECRET, SECRET_KEYS),
    keys(
      { value: words.describe("The secret itself, for a task that is sent rather than saved") },
      SECRET,
      SECRET_KEYS,
    ),
  ],
  SECRET,
);

const ADDRESS = "an address that starts with https:// or http://";
const PASSWORD = "one ${name}, or the password itself";
const PROFILE = "a name of letters, digits, _ and -";
const CRON = 'a cron pattern in quotes, such as "0 7 * * 1-5"';
const ZONE = "the name of a time zone, such as Europe/Berlin";
const LOCALE = "a language tag, such as de-DE";
const pixels = z.int("a whole number of pixels from 200 to 5000").min(200).max(5000);
const isLocale = (tag: string): boolean => {
  try {
    return new Intl.Locale(tag).language.length <= 3;
  } catch {
    return false;
  }
};
const HOST = 'host, host:port or "*.host"';

/** A task with its steps left unchecked. */
export const taskOutline = keys(
  {
    $schema: z.string().optional(),
    name: words.optional().describe("Default: the file's name"),
    description: value.optional(),
    url: z
      .string(ADDRESS)
      .regex(/^\s*[hH][tT][tT][pP][sS]?:\/\/\S/, ADDRESS)
      .describe("Where the task starts"),
    goal: words.optional().describe("What the task is for. With no steps, Surefoot works them out"),
    allow: z
      .array(
        z.string(HOST).regex(/^(\*\.)?([^\s/:*@?#,\\[\]${}]+|\[[\da-fA-F:.]+\])(:\d{1,5})?$/, HOST),
        `a list of ${HOST}`,
      )
      .optional()
      .describe("More sites on which pages may open and secrets may be typed"),
    facts: z
      .record(name, z.union([...value.options, z.null()], "text, or nothing for an input"), "names with their values")
      .optional()
      .describe("Values that models may see, kept as written. One with no value is an input"),
    secrets: z
      .record(name, secret, `names, each with ${SECRET}`)
      .optional()
      .describe("Values that are only ever typed"),
    http_auth: keys(
      { username: words, password: z.string(PASSWORD).regex(/^(\$\{[^${}]+\}|(?!.*\$\{).+)$/, PASSWORD) },
      "{ username, password }",
    )
      .optional()
      .describe("Answers HTTP Basic and Digest challenges, on the hosts where secrets may be typed"),
    payment: z
      .enum(["checkpoint", "approve"], "checkpoint or approve")
      .optional()
      .describe("Stop in front of a payment (default), or ask for approval"),
    profile: z
      .string(PROFILE)
      .regex(/^[^\s./\\][^/\\]*$/, PROFILE)
      .optional()
      .describe("A login saved by surefoot login"),
    schedule: z.string(CRON).regex(/\S/, CRON).optional().describe("When serve --tasks runs it, as a cron pattern"),
    timezone: z.string(ZONE).refine(isTimeZone, ZONE).optional().describe("For the schedule and the browser"),
    locale: z.string(LOCALE).refine(isLocale, LOCALE).optional().describe("The browser's language and formats"),
    viewport: keys({ width: pixels, height: pixels }, "{ width, height }").optional().describe("The window's size"),
    budget: keys(
      {
        actions: count(0).optional(),
        decisions: count(0).optional(),
        rescues: count(0).optional(),
        seconds: seconds.optional(),
      },
      "{ actions, decisions, rescues, seconds }",
    ).optional(),
    setup: z.array(z.unknown(), STEPS).optional(),
    steps: z.array(z.unknown(), STEPS).optional(),
  },
  "a set of keys, such as url: and steps:",
);

/** A file for `use`. It may be a whole task, of which only the steps, facts, secrets and hosts are taken. */
export const sharedOutline = taskOutline.partial({ url: true }).extend({ steps: z.array(z.unknown(), STEPS).min(1) });

/** The task-file form, for editors and API descriptions. `parseTask` forgives more spellings, and checks more. */
export const taskFileSchema = taskOutline
  .extend({
    setup: z
      .array(stepFileSchema)
      .max(TASK_LIMITS.steps)
      .optional()
      .describe("Steps, such as a sign-in, that run once for each browser context"),
    steps: z.array(stepFileSchema).max(TASK_LIMITS.steps).optional(),
  })
  .refine((task) => task.goal !== undefined || Boolean(task.steps?.length), "A task needs steps or a goal")
  .meta({
    title: "Surefoot task",
    anyOf: [{ required: ["goal"] }, { required: ["steps"], properties: { steps: { type: "array", minItems: 1 } } }],
  });

/** A task as it is written in a file. */
export type TaskInput = z.input<typeof taskFileSchema>;

/** The content of task.schema.json. Draft 7 is the newest that every editor reads. */
export function taskJsonSchema(): object {
  return z.toJSONSchema(taskFileSchema, { target: "draft-7", io: "input" });
}
