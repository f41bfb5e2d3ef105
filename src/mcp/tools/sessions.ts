import * as z from "zod";
import { describeControl } from "../../page/index.js";
import { untrustedPage } from "../../rescue/index.js";
import { callerFacts } from "../../service/index.js";
import { type StepInput, stepInput } from "../../task/index.js";
import { UNTRUSTED } from "../task-reply.js";
import { refuseInexactNumbers } from "./numbers.js";
import { taskKeys } from "./start-task.js";
import { tool } from "./tool.js";
import { replyNow, replyWhenSettled, waitSeconds } from "./waiting.js";

const PAGE_CHARACTERS = 24_000;

const id = z.string().describe("The session's id, from open_session");
const step = z.union([z.string(), z.looseObject({})]);
const { url, facts, secrets, http_auth, allow, payment } = taskKeys.shape;

export const openSession = tool({
  name: "open_session",
  title: "Open a page to explore",
  description:
    "Open a page in a fresh browser and keep it open, to find out how a chore is done there: see it with look_session, take steps with step_session, and keep those that worked with save_session. Give what varies between runs as facts, and name them in steps as ${name}. It has the limits of start_task.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
  input: z.strictObject({ url, facts, secrets, http_auth, allow, payment, wait_seconds: waitSeconds }),
  run: async ({ wait_seconds, ...request }, call) =>
    replyWhenSettled(await call.sessions.open(request), wait_seconds, call),
});

export const lookSession = tool({
  name: "look_session",
  title: "See a session's page",
  description:
    "Get the controls and text of a session's page, and its script so far. With step, also what that step would pick, and whether it would need approval. Presses nothing.",
  annotations: { readOnlyHint: true, openWorldHint: true },
  input: z.strictObject({
    id,
    step: step.optional().describe("A step to try on the page without taking it"),
    screenshot: z.boolean().optional().describe("true adds a picture"),
  }),
  async run({ id, step, screenshot }, { sessions }) {
    const session = sessions.get(id);
    const { page, picks } = await session.inspect(step as StepInput);
    const would = picks.map(({ aim, choice, risk }) => ({
      words: aim.text,
      picks: choice.chosen ? describeControl(choice.chosen) : null,
      nearest: choice.nearest.map(({ option }) => describeControl(option)),
      needs_approval: risk !== undefined,
    }));
    return {
      untrusted: UNTRUSTED,
      id,
      ...(step !== undefined && { would }),
      script: session.toTask().steps.map(stepInput),
      page: untrustedPage(page, picks.map(({ aim }) => aim.text).join(" "), PAGE_CHARACTERS),
      ...(screenshot && { screenshot: (await session.screenshot()) ?? null }),
    };
  },
});

export const stepSession = tool({
  name: "step_session",
  title: "Take one step in a session",
  description:
    "Really take one step on a session's page, written as for start_task. A step that works joins the script, and one that fails does not. It pauses for the user before anything irreversible. Give one of step, pick and undo.",
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
  input: z
    .strictObject({
      id,
      step: step.optional(),
      pick: z
        .int()
        .min(1)
        .optional()
        .describe("Takes the step that has just failed on this one of its error.candidates"),
      undo: z.literal(true).optional().describe("Takes the last step out of the script. The page stays as it is"),
      facts: z.object({}).catchall(z.string()).optional().describe("More facts, which the step may name"),
      wait_seconds: waitSeconds,
    })
    .refine(
      ({ step, pick, undo }) => [step, pick, undo].filter((one) => one !== undefined).length === 1,
      "Give one of step, pick and undo",
    ),
  async run({ id, step, pick, undo, facts = {}, wait_seconds }, call) {
    const session = call.sessions.get(id);
    if (undo) {
      session.undo();
      return { id, next: "The page is as it was.", script: session.toTask().steps.map(stepInput) };
    }
    refuseInexactNumbers(step, ["step"]);
    session.supply(facts);
    if (!pick) await call.sessions.check(session, session.parse(step as StepInput));
    call.sessions.begin(id, () => (pick ? session.pick(pick) : session.do(step as StepInput)));
    return replyWhenSettled(id, wait_seconds, call);
  },
});

export const saveSession = tool({
  name: "save_session",
  title: "Save a session's script as a task",
  description:
    "Save the steps that worked in a session as a task, which tool_search finds and tool_call runs from a fresh browser, with no model. Facts become its arguments. Secrets are not kept, and are asked for at each run.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
  input: z.strictObject({
    id,
    name: z
      .string()
      .regex(/^[a-z\d][\w-]{0,59}$/i, "Use letters, digits and dashes")
      .describe("Such as pay-invoice"),
    description: z
      .string()
      .trim()
      .min(1)
      .max(500)
      .describe("What the task does, in a sentence that a search would find"),
    replace: z.boolean().optional().describe("true replaces a task of that name that an agent saved"),
  }),
  async run({ id, ...request }, { sessions, save }) {
    const task = await save(sessions.get(id, { mayBeOver: true }).toTask(), request);
    const next = "Close the session, so that what it learned is kept. Then tool_call runs the task.";
    return { next, name: task.name, file: task.file, arguments: callerFacts(task), script: task.steps.map(stepInput) };
  },
});

export const closeSession = tool({
  name: "close_session",
  title: "Close a session",
  description:
    "Close a session's page. The reply tells whether its steps left anything unsaved or unanswered. Its script can still be saved afterwards.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  input: z.strictObject({ id, wait_seconds: waitSeconds }),
  run({ id, wait_seconds }, call) {
    if (!call.sessions.get(id, { mayBeOver: true }).isOpen) return replyNow(id, call);
    call.sessions.begin(id, (session) => session.close());
    return replyWhenSettled(id, wait_seconds, call);
  },
});
