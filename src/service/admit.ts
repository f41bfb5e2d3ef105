import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { noLimitsOnEndpoint } from "../browser/index.js";
import { templateNames } from "../language/index.js";
import type { Settings } from "../settings/index.js";
import { checkTask, everyStep, newTaskId, parseSentTask, type Task, Values } from "../task/index.js";
import { quoted, SurefootError } from "../util/index.js";
import { type EgressPolicy, endpointOf, resolverFor, routeTo } from "./network/index.js";
import type { Job } from "./queue/index.js";
import { callerFacts, filePaths, isAgents, savedTask } from "./saved-tasks.js";

// What a caller, who is trusted less than the operator, may ask for.

const LONGEST_RUN_SECONDS = 3600;
const LONGEST_MESSAGE = 300;
/** The early look at a task's addresses is a courtesy with limits. The proxy is what enforces them. */
const EARLY_LOOK = { hosts: 20, ms: 2000 };

export const factsSchema = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean()], "must be text").transform(String))
  .describe("Values by name, kept as written");

export const assistSchema = z.object({
  assist: z.boolean().optional().describe("A stuck step pauses as needs_human instead of failing"),
});

export const savedCallSchema = z.strictObject({
  ...assistSchema.shape,
  task: z.string().describe("The name of a task that the operator saved"),
  facts: factsSchema.optional(),
});

interface Context {
  settings: Settings;
  saved: ReadonlyMap<string, Task>;
  egress: EgressPolicy;
  /** For a request that does not say. */
  assist?: Job["assist"];
  /** If false, the operator's own tasks take no answer to a stuck step, whatever the request says. */
  mayAnswerSaved?: boolean;
}

/** Turns a task in file form, or `{ task, facts }` for a saved one, into a job. Refusals come before any browser. */
export async function admit(given: unknown, context: Context): Promise<Job> {
  const { assist: asked, ...rest } = Object(given);
  const request = asked === undefined ? given : rest;
  const { assist } = validated(assistSchema, { assist: asked });
  const isSaved = Object.hasOwn(Object(request), "task");
  const job = isSaved ? await savedJob(request, context) : await sentJob(parseSentTask(request), context);
  checkTask(job.task, job.facts);
  const values = new Values(job.task, job.facts, context.settings.env);
  const url = values.redactor.text(values.show(job.task.url));
  const wanted = assist === undefined ? context.assist : assist ? "all" : undefined;
  const mayAssist = job.reach || context.mayAnswerSaved !== false;
  return { ...job, id: newTaskId(), url, listed: values.listedFacts(), assist: mayAssist ? wanted : undefined };
}

async function savedJob(request: unknown, context: Context): Promise<Omit<Job, "id" | "url">> {
  const { task: name, facts = {} } = validated(savedCallSchema, request);
  const task = savedTask(context.saved, name);
  // What a step reads from a page can be what a caller had it type, so only the file's own facts are safe in a path.
  const read = everyStep(task).flatMap((step) => ("into" in step ? [step.into] : "as" in step ? [step.as] : []));
  for (const name of filePaths(task).flatMap(templateNames)) {
    if (typeof task.facts[name] !== "string" || read.includes(name))
      refuse(
        `In this task \${${name}} chooses a local file, which a caller may not do.`,
        "The operator can write the path out.",
      );
  }
  const open = callerFacts(task).map(({ name }) => name);
  checkFacts(task, facts, open);
  // A name that the file uses without declaring it is asked for, like any other input.
  const inputs = Object.fromEntries(open.map((name) => [name, null]));
  const whole = { ...task, facts: { ...inputs, ...task.facts } };
  // Saving a task gains an agent nothing that it could not do by sending it.
  return isAgents(task) ? { ...(await sentJob(whole, context)), facts } : { task: whole, facts };
}

/** Refuses any fact for a saved task that is not one of `open`. */
export function checkFacts(task: Task | undefined, facts: Record<string, string>, open: string[]): void {
  const name = Object.keys(facts).find((one) => !open.includes(one.normalize("NFC")));
  if (name === undefined) return;
  if (task && Object.hasOwn(task.secrets, name))
    refuse(`${quoted(name)} is the operator's secret, and a caller cannot replace it.`);
  if (task && filePaths(task).flatMap(templateNames).includes(name))
    refuse(`${quoted(name)} chooses a local file, which a caller may not do.`);
  throw new SurefootError(
    "invalid_request",
    `The task takes no fact called ${quoted(name)}.`,
    `It takes: ${open.join(", ") || "none"}.`,
  );
}

export async function sentJob(
  task: Task,
  { settings, egress }: Omit<Context, "saved">,
): Promise<Omit<Job, "id" | "url">> {
  const SAVE_IT = "The operator can save the task under --tasks.";
  for (const [name, source] of Object.entries(task.secrets)) {
    if (!("value" in source))
      refuse(
        `The secret ${name} names ${"file" in source ? "a file" : "an environment variable"}, which a caller's task may not do.`,
        'Send it as { "value": … }.',
      );
  }
  if (settings.browser_endpoint) throw noLimitsOnEndpoint();
  if (task.schedule !== undefined) refuse("A caller's task may not have a schedule.", SAVE_IT);
  if (task.profile !== undefined) refuse("A caller's task may not use a saved login (profile).", SAVE_IT);
  if (filePaths(task).length > 0) refuse("A caller's task may not name a local file, in upload or save.", SAVE_IT);
  await checkAddresses(task, egress, settings);
  const { rescues, seconds } = task.budget;
  const budget = {
    ...task.budget,
    ...(rescues !== undefined && { rescues: Math.min(rescues, settings.max_rescues) }),
    ...(seconds !== undefined && { seconds: Math.min(seconds, LONGEST_RUN_SECONDS) }),
  };
  return { task: { ...task, budget }, facts: {}, reach: egress };
}

async function checkAddresses(task: Task, egress: EgressPolicy, settings: Settings): Promise<void> {
  const browsed = everyStep(task).flatMap((step) => (step.kind === "browse" ? [step.url] : []));
  // An `allow` entry with no port says too little to judge.
  const allowed = task.allow.filter((entry) => /^[^*].*:\d+$/.test(entry)).map((entry) => `http://${entry}`);
  const urls = [task.url, ...browsed, ...allowed].flatMap((address) => URL.parse(address) ?? []);
  const local = urls.find(({ protocol }) => protocol !== "http:" && protocol !== "https:");
  if (local) refuse(`A caller's task may open only http and https addresses, not ${quoted(local.protocol)}.`);
  const origins = [...new Set(urls.map(({ origin }) => origin))].filter((origin) => !origin.includes("${"));
  const resolve = resolverFor(settings.browser_args);
  const looks = origins
    .slice(0, EARLY_LOOK.hosts)
    .map((origin) => routeTo(endpointOf(new URL(origin)), egress, resolve));
  await Promise.race([Promise.all(looks), sleep(EARLY_LOOK.ms, undefined, { ref: false })]);
}

/** Checks a caller's input, naming the first fault and where it is. */
export function validated<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also leaves a key missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const where = issue?.path.join(".") || "The request";
  throw new SurefootError("invalid_request", `${where}: ${issue?.message}.`.slice(0, LONGEST_MESSAGE));
}

function refuse(message: string, hint?: string): never {
  throw new SurefootError("not_allowed", message, hint);
}
