import assert from "node:assert/strict";
import { SystemOneClient } from "../../src/decide/system-one/client.js";
import type { WireQuestions } from "../../src/decide/system-one/questions.js";
import { routeFor } from "../../src/decide/system-one/routes.js";
import { loadSettings } from "../../src/settings/index.js";
import { serveSite } from "../../test/support/site.js";
import { jsonLines, options } from "../tool-search/data.js";

// Plays replies that were recorded from the live service to the client, over HTTP, and checks what it makes of each.

interface Exchange {
  name: string;
  path: string | null;
  status: number;
  request: { model: string; state: string | object; questions: WireQuestions } | null;
  response: { answers?: Record<string, Record<string, unknown>>; usage?: { input_tokens: number }; detail?: unknown };
}

const ANY = { state: "Hello", questions: { greeting: { type: "noul", instructions: "Is it a greeting?" } } } as const;

async function check({ status, request, response }: Exchange) {
  const site = await serveSite({
    "POST /v1/systemone": (_, reply) => void reply.writeHead(status).end(JSON.stringify(response)),
  });
  const env = { TYPESAFE_API_KEY: "recorded" };
  const route = routeFor(loadSettings({ env, jev_base_url: site.url, jev_model: request?.model }));
  assert(route);
  const client = new SystemOneClient(route, env);
  const { state, questions } = request ?? ANY;
  const outcome = await client.ask(state, questions).catch((error) => error);
  await client.close();
  site.close();
  assert.equal(site.received.length, 1);
  if (request) assert.deepEqual(JSON.parse(site.received[0].body), request);
  if (response.answers) {
    for (const [id, { confidence: _, ...answer }] of Object.entries(response.answers))
      assert.deepEqual(outcome.answers[id], answer);
    assert.equal(outcome.inputTokens, response.usage?.input_tokens);
    return `${Object.keys(outcome.answers).length} answers, as recorded`;
  }
  const recorded = JSON.stringify(response);
  const refused = status === 401 || status === 403;
  const kind = refused
    ? "SurefootError"
    : recorded.includes("max_tokens_exceeded")
      ? "TooLargeError"
      : "EvaluatorError";
  assert.equal(outcome.name, kind);
  if (response.detail) assert(recorded.includes(outcome.message.split(": ").at(-1)), "The explanation was lost");
  return `${outcome.name}: ${outcome.message}`;
}

/** Surefoot asks no Scores, so they are taken out of a recording. One that asked nothing else is left out. */
function withoutScores({ request, response, ...rest }: Exchange): Exchange[] {
  if (!request || !response.answers) return [{ ...rest, request, response }];
  const kept = <Part extends { type?: unknown }>(parts: Record<string, Part>) =>
    Object.fromEntries(Object.entries(parts).filter(([, { type }]) => type !== "score"));
  const questions = kept(request.questions);
  if (Object.keys(questions).length === 0) return [];
  return [{ ...rest, request: { ...request, questions }, response: { ...response, answers: kept(response.answers) } }];
}

for (const exchange of jsonLines<Exchange>(options().data, "jev-wire/exchanges.jsonl").flatMap(withoutScores))
  console.log(exchange.name.padEnd(28), await check(exchange));
