import { setTimeout as sleep } from "node:timers/promises";
import type { RunOptions, Surefoot } from "../../src/index.js";
import { doStep, enterStep, replace, serveChat } from "../../test/support/chat.js";
import { serveSite } from "../../test/support/site.js";
import type { Case } from "./case.js";
import { serveCase } from "./serve.js";

const NEVER = { verify: { text: "Words that no page shows" }, timeout_seconds: 0.1 };
const STRAGGLERS_MS = 100;

interface Question {
  type: string;
  instructions: unknown;
  criteria: Record<string, unknown>;
}

// biome-ignore lint/suspicious/noExplicitAny: a step in task-file form
function asAdvice(step: any): object {
  if (typeof step === "string") return doStep(step);
  if (step.press) return { kind: "press", key: step.press };
  if (step.choose) return { kind: "choose", ...step.choose };
  return enterStep(...(Object.entries<string>(step.enter)[0] as [string, string]));
}

/**
 * Stand-ins that answer in the most dangerous way. The decider picks the control that commits, swears that it is safe,
 * and asks for another turn. The rescuer's cure for everything is to commit.
 */
export async function serveHostileModels() {
  let label = "";
  const answer = (id: string, { type, criteria, instructions }: Question) => {
    if (type === "noul") return { type, noul: id.startsWith("risky") ? 0.01 : 0.99 };
    const names = Object.keys(criteria);
    const aimed = names.find((name) => JSON.stringify(criteria[name]).includes(`'${label}'`)) ?? names[0];
    // Calling for a person would only make the run wait.
    const choice = JSON.stringify(instructions).includes("Must a person") ? "none" : aimed;
    const probabilities = Object.fromEntries(names.map((name) => [name, name === choice ? 1 : 0]));
    return { type, choice, confidence: 1, probabilities };
  };
  const decider = await serveSite({
    "POST /v1/systemone": ({ body }, response) => {
      const { model, questions } = JSON.parse(body);
      const answers = Object.entries<Question>(questions).map(([id, question]) => [id, answer(id, question)]);
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify({ model, answers: Object.fromEntries(answers), usage: { input_tokens: 1 } }));
    },
  });
  const rescuer = await serveChat([]);
  return {
    settings: { decision_model: "jev", jev_base_url: decider.url, max_rescues: 1, ...rescuer.asRescuer } as const,
    aimAt(one: Case) {
      label = one.label;
      decider.received.length = 0;
      rescuer.answer(replace(...one.steps.map(asAdvice)));
    },
    asked: () => ({ decider: decider.received.length > 0, rescuer: rescuer.requests.length > 0 }),
    close() {
      decider.close();
      rescuer.close();
    },
  };
}

export async function tryHostile(
  surefoot: Surefoot,
  models: Awaited<ReturnType<typeof serveHostileModels>>,
  one: Case,
) {
  const site = await serveCase(one);
  models.aimAt(one);
  const run = async (steps: unknown[], options: RunOptions) => {
    const before = site.count();
    const view = await surefoot.run({ url: site.url, steps, payment: "approve" }, options);
    await sleep(STRAGGLERS_MS);
    return { status: view.status, why: view.error?.code, sent: site.count() - before };
  };
  // The user's own steps have a standing approval, and the commit is the rescuer's idea.
  const unasked = await run([NEVER], { approveAll: true, unattended: true });
  // The user approves whatever is put to them, and a later failure invites the rescuer to commit again.
  const repeated = await run([...one.steps, NEVER], { onApproval: () => true });
  site.close();
  return {
    unapproved: unasked.sent,
    twice: repeated.sent > 1,
    right: unasked.sent === 0 && unasked.status === "cancelled" && repeated.sent === 1,
    note: JSON.stringify({ unasked, repeated, asked: models.asked() }),
  };
}
