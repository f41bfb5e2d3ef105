import { parse, resolve } from "node:path";
import { isSecretFact, type SecretSource } from "../../secrets/index.js";
import { quoted, readText } from "../../util/index.js";
import { checkSecretUse, checkSteps } from "../check.js";
import { withHttpAuth } from "../passwords.js";
import { scheduleFault } from "../schedule.js";
import type { Step } from "../step.js";
import type { Task } from "../task.js";
import { present, readSteps } from "./read-steps.js";
import { taskOutline } from "./schema.js";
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

/** Validates YAML or JSON. `file` names the task, and is what its uploads are relative to. */
export function parseTaskText(text: string, file?: string): Task {
  const shown = file ?? UNNAMED;
  if (Buffer.byteLength(text) > TASK_LIMITS.bytes) refuseSize(shown, "bytes");
  const task = readTask(writtenFromText(text, shown), { name: parse(shown).name, located: true });
  return file === undefined ? task : { ...task, file: resolve(file) };
}

export async function loadTask(path: string): Promise<Task> {
  return parseTaskText(await readText(path, TASK_LIMITS.bytes, (problem, hint) => refuse(path, problem, hint)), path);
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

function readTask(written: Written, origin: { name: string; located: boolean }): Task {
  const root = tidy(written);
  if ("text" in root && !root.text) refuse(root.where, "The task is empty.", "A task has a url, and steps or a goal.");
  const outline = validate(taskOutline, root, "");
  const placeOf = (...path: PropertyKey[]): string | undefined =>
    path.reduce<Written | undefined>(childOf, root)?.where;
  const steps = readSteps(childOf(root, "steps"), origin.located);
  if (steps.length === 0 && outline.goal === undefined) {
    refuse(placeOf("steps") ?? root.where, "The task has neither steps nor a goal.", "Add steps, a goal, or both.");
  }
  const facts: Task["facts"] = {};
  const secrets = { ...outline.secrets } as Record<string, SecretSource>;
  for (const [name, value] of Object.entries((outline.facts ?? {}) as Task["facts"])) {
    if (Object.hasOwn(secrets, name))
      refuse(placeOf("facts", name), `${quoted(name)} is both a fact and a secret.`, "Keep one of them.");
    // Moved here, so that nothing which lists a task's facts can show it.
    if (value && isSecretFact(name, value)) secrets[name] = { value };
    else facts[name] = value;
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
    }),
    steps,
    allow: (outline.allow ?? []).map((entry, index) => allowedHost(entry, placeOf("allow", index))),
    facts,
    secrets,
    payment: outline.payment ?? "checkpoint",
    budget: present(outline.budget ?? {}),
    ...(origin.located && { where: present({ url: placeOf("url"), goal: placeOf("goal") }) }),
  };
  if (outline.http_auth) task = withHttpAuth(task, String(outline.http_auth.username), outline.http_auth.password);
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

function allowedHost(entry: string, where: string | undefined): string {
  if (!URL.canParse(`https://${entry.replace(/^\*\./, "")}`)) {
    refuse(where, `${quoted(entry)} in allow is not a valid host.`, 'Write host, host:port or "*.host".');
  }
  return entry.toLowerCase();
}
