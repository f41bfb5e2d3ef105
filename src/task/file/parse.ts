import { parse, resolve } from "node:path";
import { quoted, readText, SurefootError, snakeCase } from "../../util/index.js";
import { checkSecretUse, checkSteps } from "../check.js";
import { withHttpAuth } from "../passwords.js";
import { scheduleFault } from "../schedule.js";
import { allSteps } from "../script.js";
import type { Step } from "../step.js";
import type { Task } from "../task.js";
import { declarationsOf } from "./declarations.js";
import { present, readSteps } from "./read-steps.js";
import { taskOutline } from "./schema.js";
import { SharedSteps } from "./shared-steps.js";
import { tidy } from "./tidy.js";
import { validate } from "./validate.js";
import { childOf, refuse, refuseSize, TASK_LIMITS, type Written, writtenFromValue } from "./written.js";
import { writtenFromText } from "./yaml.js";

const VALIDATED = Symbol.for("surefoot.task");
const UNNAMED = "task";
const STARTS_AS_YAML = /^(\{|\w+:(\s|$)|"[^"]*"$)/;

/** Whether a parser made this task. The mark survives `{ ...task }`, and cannot come from JSON. */
export function isTask(value: unknown): value is Task {
  return typeof value === "object" && value !== null && VALIDATED in value;
}

/** Validates a plain object in task-file form. */
export function parseTask(input: unknown): Task {
  return isTask(input) ? input : readTask(writtenFromValue(input), { name: UNNAMED, located: false });
}

/** The same for a task that a caller sent. No file is opened on its word. */
export function parseSentTask(input: unknown): Task {
  return readTask(writtenFromValue(input), { name: UNNAMED, located: false, isSent: true });
}

/** Validates YAML or JSON. `file` names the task, and is what its paths are relative to. */
export function parseTaskText(text: string, file?: string): Task {
  const shown = file ?? UNNAMED;
  if (Buffer.byteLength(text) > TASK_LIMITS.bytes) refuseSize(shown, "bytes");
  return readTask(writtenFromText(text, shown), { name: parse(shown).name, located: true, file });
}

const textOf = (path: string): Promise<string> =>
  readText(path, TASK_LIMITS.bytes, (problem, hint) => refuse(path, problem, hint));

export async function loadTask(path: string): Promise<Task> {
  return parseTaskText(await textOf(path), path);
}

/** A file of shared steps is no task. It is given as one with a made-up address, to be looked at and never run. */
export async function loadTaskOrShared(path: string): Promise<{ task: Task; isShared: boolean }> {
  const root = writtenFromText(await textOf(path), path);
  const shared = withStandInUrl(root);
  const isShared = shared !== undefined;
  return { task: readTask(shared ?? root, { name: parse(path).name, located: true, file: path, isShared }), isShared };
}

/** Only for a file of shared steps. One with a goal or a schedule is a task that lacks its url. */
function withStandInUrl(root: Written): Written | undefined {
  if (!("entries" in root)) return undefined;
  const keys = [...root.entries.keys()].map(snakeCase);
  if (!keys.includes("steps") || keys.some((key) => ["url", "goal", "schedule"].includes(key))) return undefined;
  return { ...root, entries: new Map([...root.entries, ["url", { where: root.where, text: "http://site.invalid" }]]) };
}

/** The steps that a task file or a shared file itself spells out, in written order. A `use` counts as one. */
export function ownSteps(text: string): Step[] {
  const root = tidy(writtenFromText(text, UNNAMED));
  const lists = "entries" in root ? [...root.entries].filter(([key]) => key === "setup" || key === "steps") : [];
  return lists.flatMap(([, list]) =>
    allSteps(readSteps(list, true, ({ file, where }) => [{ kind: "do", text: `use: ${file}`, where }])),
  );
}

type KnownNames = { known: string[]; secrets: string[] };

/** Validates a model's steps like any script. */
export function parseSteps(input: unknown, names: KnownNames): Step[] {
  return checkedSteps(writtenFromValue(input, "steps"), names);
}

/** The same, for steps that are typed one by one. A line that starts like a step in object form is YAML, and any other a sentence. */
export function parseLines(lines: unknown[], names: KnownNames): Step[] {
  const items = lines.map((given) => {
    const line = typeof given === "string" ? given.trim().replace(/^- +/, "") : undefined;
    return line && STARTS_AS_YAML.test(line) ? writtenFromText(line, "step") : writtenFromValue(line ?? given, "step");
  });
  return checkedSteps({ where: "steps", items }, names);
}

function checkedSteps(written: Written, names: KnownNames): Step[] {
  const list = tidy(written);
  if (!("items" in list)) refuse(undefined, "The steps must be a list.");
  const steps = readSteps(list, false);
  checkSteps(steps, names);
  return steps;
}

interface Origin {
  name: string;
  located: boolean;
  file?: string;
  isSent?: boolean;
  isShared?: boolean;
}

function readTask(written: Written, origin: Origin): Task {
  const root = tidy(written);
  if ("text" in root && !root.text) refuse(root.where, "The task is empty.", "A task has a url, and steps or a goal.");
  const outline = validate(taskOutline, root, "");
  const placeOf = (...path: PropertyKey[]): string | undefined =>
    path.reduce<Written | undefined>(childOf, root)?.where;
  const shared = new SharedSteps();
  const include = origin.isSent ? notSent : shared.within(origin.file === undefined ? [] : [origin.file]);
  const setup = readSteps(childOf(root, "setup"), origin.located, include);
  const steps = readSteps(childOf(root, "steps"), origin.located, include);
  if (steps.length === 0 && outline.goal === undefined) {
    refuse(placeOf("steps") ?? root.where, "The task has neither steps nor a goal.", "Add steps, a goal, or both.");
  }
  let task: Task = {
    name: String(outline.name ?? origin.name).trim(),
    url: startAddress(outline.url.trim(), placeOf("url")),
    ...present({
      description: outline.description?.toString().trim(),
      goal: outline.goal?.toString().trim(),
      profile: outline.profile,
      schedule: outline.schedule && checkedSchedule(outline.schedule.trim(), placeOf("schedule")),
      timezone: outline.timezone,
      locale: outline.locale,
      viewport: outline.viewport,
      setup: setup.length > 0 ? setup : undefined,
    }),
    steps,
    ...declarationsOf(outline, root, origin.file),
    payment: outline.payment ?? "checkpoint",
    budget: present(outline.budget ?? {}),
    ...(origin.file !== undefined && { file: resolve(origin.file) }),
    ...(origin.located && { where: present({ url: placeOf("url"), goal: placeOf("goal") }) }),
  };
  if (outline.http_auth) task = withHttpAuth(task, String(outline.http_auth.username), outline.http_auth.password);
  // Which names are secrets is for the task that uses a shared file to say.
  if (!origin.isShared) shared.checkSecretsStaySecret(task);
  task = shared.declaredIn(task);
  checkSecretUse(task);
  return Object.assign(task, { [VALIDATED]: true });
}

function startAddress(url: string, where: string | undefined): string {
  // The start site is where secrets may be typed, so no row or caller may choose it.
  if (/^\w+:\/\/[^/?#]*\$\{/.test(url)) {
    refuse(
      where,
      "The site in url cannot come from a fact.",
      "Write the site itself out; ${name} may stand in the path or the query.",
    );
  }
  if (!URL.canParse(url)) refuse(where, `${quoted(url)} is not a valid address.`, "Check its host and port.");
  return url;
}

function checkedSchedule(schedule: string, where: string | undefined): string {
  const fault = scheduleFault(schedule);
  const hint = 'Its fields are the minute, hour, day, month and weekday: "0 7 * * 1-5" is 07:00 from Monday to Friday.';
  return fault ? refuse(where, `${quoted(schedule)} is not a schedule. ${fault}`, hint) : schedule;
}

function notSent(): never {
  const hint = "The operator can save the task under --tasks.";
  throw new SurefootError("not_allowed", "A caller's task may not name a local file, as use does.", hint);
}
