import { z } from "zod";
import { EvaluatorError } from "../../rank/index.js";
import type { WireQuestion, WireQuestions } from "./questions.js";

/** Probabilities arrive rounded to two decimals, and these are the errors that rounding can explain. */
const SLACK = { sumAnOption: 0.005, sum: 0.05, argmax: 0.01, epsilon: 1e-9 };

const probability = z.number().min(0).max(1);
const probabilities = z.record(z.string(), probability).nullish();
const answerSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("choice"), choice: z.string(), confidence: z.number().nullish(), probabilities }),
  z.object({ type: z.literal("noul"), noul: probability }),
  z.object({ type: z.literal("refusal") }),
]);
const count = z.number().nonnegative().nullish().catch(undefined);
const replySchema = z.object({
  model: z.string().optional().catch(undefined),
  answers: z.record(z.string(), z.unknown()),
  usage: z.object({ input_tokens: count, cost: count }).nullish().catch(undefined),
});

type Given = z.output<typeof answerSchema>;

export type Answer =
  { type: "choice"; choice: string; probabilities: Record<string, number> } | { type: "noul"; noul: number };

export interface Reply {
  /** The model that really answered, which need not echo the one asked for. */
  model?: string;
  answers: Record<string, Answer>;
  inputTokens: number;
  costUsd: number;
}

const unusable = (why: string): EvaluatorError => new EvaluatorError(`unusable answer (${why})`);

/** Every question's answer, checked against what was asked. */
export function readReply(body: unknown, questions: WireQuestions, usdPerToken: number): Reply {
  const reply = replySchema.safeParse(body).data;
  if (!reply) throw unusable("not a System One reply");
  const answers = Object.entries(questions).map(([id, question]) => {
    if (!Object.hasOwn(reply.answers, id)) throw unusable("a question was left out");
    return [id, readAnswer(answerSchema.safeParse(reply.answers[id]).data, question)];
  });
  const inputTokens = reply.usage?.input_tokens ?? 0;
  const costUsd = reply.usage?.cost ?? inputTokens * usdPerToken;
  return { model: reply.model, answers: Object.fromEntries(answers), inputTokens, costUsd };
}

function readAnswer(given: Given | undefined, question: WireQuestion): Answer {
  if (given?.type === "refusal") throw unusable("the model refused");
  if (given?.type === "noul" && question.type === "noul") return given;
  if (given?.type === "choice" && question.type === "choice") return readChoice(given, Object.keys(question.criteria));
  throw unusable(`not a valid ${question.type}`);
}

function readChoice(given: Extract<Given, { type: "choice" }>, offered: string[]): Answer {
  const { choice } = given;
  if (!offered.includes(choice)) throw unusable("an option that was not offered");
  const all = new Map(Object.entries(given.probabilities ?? fromConfidence(given, offered)));
  const error = Math.abs([...all.values()].reduce((sum, share) => sum + share, 0) - 1);
  if (error > Math.min(SLACK.sum, SLACK.sumAnOption * offered.length) + SLACK.epsilon)
    throw unusable("probabilities that do not sum to 1");
  if ((all.get(choice) ?? 0) < Math.max(...all.values()) - SLACK.argmax - SLACK.epsilon)
    throw unusable("the choice is not the likeliest option");
  return { type: "choice", choice, probabilities: Object.fromEntries(offered.map((id) => [id, all.get(id) ?? 0])) };
}

/** A gateway may leave the probabilities out. Confidence is (n·p − 1)/(n − 1), which gives the winner's back. */
function fromConfidence(given: Extract<Given, { type: "choice" }>, offered: string[]): Record<string, number> {
  const confidence = Math.min(1, Math.max(0, given.confidence ?? 1));
  const each = (1 - confidence) / offered.length;
  return Object.fromEntries(offered.map((id) => [id, id === given.choice ? confidence + each : each]));
}
