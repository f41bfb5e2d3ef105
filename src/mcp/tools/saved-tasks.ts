import * as z from "zod";
import { taskEntry } from "../../decide/index.js";
import type { Account, Hit } from "../../rank/index.js";
import { isSecretFact } from "../../secrets/index.js";
import { callerFacts } from "../../service/index.js";
import { type Task, withPasswordsMasked } from "../../task/index.js";
import { siteOf } from "../../util/index.js";
import { type Call, checked, jsonSchemaOf, tool } from "./tool.js";
import { submitAndWait, waitSeconds } from "./waiting.js";

// Saved tasks are deferred tools: they are found and called through these three, and never join the list.

const MOST_HITS = 20;
const LONGEST_REQUEST = 4000;
/** After this, words alone rank. A first search may be waiting for a model to download. */
const RANKING_MS = 30_000;

const SECRET_INPUT = "A secret. If it is left out, the task pauses for the user to give it";

const request = z.string().max(LONGEST_REQUEST).trim().min(1, "Say what is to be done");

/** One schema is both shown and enforced. */
function argumentsOf(task: Task): z.ZodType {
  const fields = callerFacts(task).map(({ name, required }) => {
    const text = z.string({ error: ({ input }) => (input === undefined ? "Required" : "Must be a string") });
    if (!required) return [name, text.optional().meta({ default: task.facts[name] })];
    return [name, isSecretFact(name) ? text.optional().describe(SECRET_INPUT) : text];
  });
  return z.strictObject(Object.fromEntries(fields));
}

function deferredTool({ key, probability }: Hit, { service }: Call): object {
  const task = service.saved.get(key) as Task;
  return {
    name: key,
    description: task.description ?? withPasswordsMasked(task).goal ?? taskEntry(task).summary,
    site: siteOf(task.url),
    probability: Number(probability.toFixed(3)),
    input_schema: jsonSchemaOf(argumentsOf(task)),
  };
}

/** What both ways of finding a task reply. */
async function find<Found extends Account & { hits: Hit[] }>(
  call: Call,
  rank: (signal: AbortSignal) => Promise<Found>,
): Promise<Record<string, unknown>> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), RANKING_MS);
  const found = await rank(AbortSignal.any([call.signal, call.closing, deadline.signal])).finally(() =>
    clearTimeout(timer),
  );
  const { hits, ranker, fallback } = found;
  const { size } = call.service.saved;
  const nothing = size === 0 ? "There are no saved tasks." : `No saved task fits, of ${size}. Try other words.`;
  return {
    next: hits[0] ? "If one fits, run it with tool_call." : `${nothing} You can write the steps for start_task.`,
    hits: hits.map((hit) => deferredTool(hit, call)),
    ...("hint" in found && { hint: found.hint }),
    ranker,
    fallback,
  };
}

export const toolSearch = tool({
  name: "tool_search",
  title: "Search the saved tasks",
  description:
    "Find browser tasks that the operator has saved, which can use logins, files and internal sites that start_task cannot. Returns the best few, each with its name, description and the input_schema for tool_call, or none if nothing fits. Runs nothing.",
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.strictObject({
    query: request.describe('What is to be done, in plain words, such as "pay a supplier invoice"'),
    limit: z.int().min(1).max(MOST_HITS).optional().describe("At most this many. Usually 3"),
  }),
  run: ({ query, limit }, call) => find(call, (signal) => call.ranker.search(query, { limit, signal })),
});

export const suggestTask = tool({
  name: "suggest_task",
  title: "Suggest one saved task",
  description:
    "Check whether one saved task does what the user asked. Stricter than tool_search among look-alikes: it names at most one, with its input_schema for tool_call, or says that nothing applies. It is a hint that you may ignore. Runs nothing.",
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.strictObject({ request: request.describe("The user's request, in their own words") }),
  run: ({ request }, call) => find(call, (signal) => call.ranker.suggest(request, { signal })),
});

export const toolCall = tool({
  name: "tool_call",
  title: "Run a saved task",
  description:
    "Run a saved task that tool_search or suggest_task found. The arguments are checked against its input_schema before a browser opens. Replies like start_task, when the task ends or pauses, and like it asks the user before anything irreversible.",
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
  input: z.strictObject({
    name: z.string().describe("The saved task's name"),
    arguments: z.looseObject({}).optional().describe("Strings by name, as its input_schema asks"),
    wait_seconds: waitSeconds,
  }),
  run({ name, arguments: given = {}, wait_seconds }, call) {
    const task = call.service.saved.get(name);
    // The service refuses an unknown name, and offers the nearest.
    const facts = task && checked(argumentsOf(task), given);
    return submitAndWait({ task: name, facts }, wait_seconds, call);
  },
});
