import {
  type Embedder,
  type Entry,
  type Evaluated,
  type Evaluation,
  type Evaluator,
  indexWords,
  type Option,
  unit,
} from "../../src/rank/index.js";

export const TOOLS: Entry[] = [
  { key: "mail_sendMessage", summary: "Send an email to one or more people.", family: "mail" },
  { key: "mail_deleteMessage", summary: "Delete an email for good.", family: "mail" },
  { key: "mail_listMessages", summary: "List the emails in the inbox.", family: "mail" },
  { key: "createEvent", summary: "Put a meeting in the diary.", detail: "Invites attendees.", family: "calendar" },
  { key: "cancelEvent", summary: "Call a meeting off.", family: "calendar" },
  { key: "forecast", summary: "Get the weather for a city." },
];

export const many = (count: number, family?: (at: number) => string): Entry[] =>
  Array.from({ length: count }, (_, at) => ({ key: `tool_${at}`, summary: `Does chore ${at}.`, family: family?.(at) }));

export interface Script {
  /** Probabilities by entry key, or by family in a Choice over families. */
  keys?: Record<string, number>;
  families?: Record<string, number>;
  nouls?: Record<string, number>;
  maxOptions?: number;
  before?(evaluation: Evaluation, signal: AbortSignal): unknown;
}

export function optionsOf({ questions }: Evaluation): Option[] {
  return Object.values(questions).flatMap((question) => (question.type === "choice" ? question.options : []));
}

/** Answers from a script, with the rest of each Choice going to `none`. Each request costs 100 tokens. */
export function scripted(script: Script): Evaluator & { asked: Evaluation[] } {
  const asked: Evaluation[] = [];
  return {
    name: "scripted",
    asked,
    maxOptions: script.maxOptions,
    async evaluate(evaluation, signal) {
      asked.push(evaluation);
      await script.before?.(evaluation, signal);
      const answers: Evaluated["answers"] = {};
      for (const [id, question] of Object.entries(evaluation.questions)) {
        if (question.type === "noul") {
          answers[id] = script.nouls?.[id] ?? (question.inverted ? 0.1 : 0.9);
          continue;
        }
        const chance = (entry?: Entry) =>
          entry && (id === "family" ? script.families?.[entry.family ?? ""] : script.keys?.[entry.key]);
        const chances = question.options.map((option) => [option.id, chance(option.entries[0]) ?? 0] as const);
        answers[id] = {
          ...Object.fromEntries(chances),
          none: Math.max(0, 1 - chances.reduce((sum, [, p]) => sum + p, 0)),
        };
      }
      return { answers, inputTokens: 100 };
    },
  };
}

/** Texts are close when they hold words of the same group. */
export function topicEmbedder(groups: string[][]): Embedder & { calls: number } {
  return {
    calls: 0,
    async embed(texts) {
      this.calls += 1;
      return texts.map((text) =>
        unit(Float32Array.from(groups, (group) => Number(indexWords(text).some((word) => group.includes(word))))),
      );
    },
  };
}
