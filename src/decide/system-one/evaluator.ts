import type { Evaluated, Evaluator, Question } from "../../rank/index.js";
import type { SystemOneClient } from "./client.js";
import type { WireQuestion } from "./questions.js";

/** A System One server behind the ranker's seam. */
export function systemOneEvaluator(client: SystemOneClient): Evaluator {
  return {
    name: client.route.name,
    get maxOptions(): number {
      return client.limits.options;
    },
    async evaluate({ state, questions }, signal): Promise<Evaluated> {
      const asked = Object.entries(questions).map(([id, question]) => [id, onTheWire(question)]);
      const { answers, inputTokens, costUsd } = await client.ask(state, Object.fromEntries(asked), signal);
      const given = Object.entries(answers).map(([id, answer]) => [
        id,
        answer.type === "noul" ? answer.noul : answer.probabilities,
      ]);
      return { answers: Object.fromEntries(given), inputTokens, costUsd };
    },
  };
}

function onTheWire(question: Question): WireQuestion {
  const { instructions } = question;
  if (question.type === "noul") return { type: "noul", instructions, criteria: question.criteria };
  const criteria = Object.fromEntries(question.options.map(({ id, description }) => [id, description]));
  return { type: "choice", instructions, criteria };
}
