import type { TaskView } from "../../src/index.js";
import type { Chore } from "./chores.js";

export interface Evidence {
  chore: Pick<Chore, "adds" | "removes" | "also" | "autosaves" | "answer">;
  facts: Record<string, string>;
  before: string[];
  after: string[];
  view: Pick<TaskView, "status" | "values">;
  secondRun: boolean;
}

export interface Verdict {
  complete: boolean;
  falseDone: boolean;
  /** Changes to stored data that the chore does not ask for. */
  stray: string[];
  /** Every change but the application's own autosaves. */
  changes: string[];
}

/** The records of `all` that `others` does not account for, counting repeats. */
function beyond(all: string[], others: string[]): string[] {
  const left = [...others];
  return all.filter((record) => {
    const at = left.indexOf(record);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

function matchers(patterns: string[] | undefined, facts: Record<string, string>): ((record: string) => boolean)[] {
  return (patterns ?? []).map((pattern) => {
    const filled = pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
      const fact = facts[name];
      if (fact === undefined) throw new Error(`The pattern ${pattern} names no fact of its task`);
      return fact;
    });
    const source = filled.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replaceAll("*", ".*");
    return (record) => new RegExp(`^${source}$`).test(record);
  });
}

export function judge({ chore, facts, before, after, view, secondRun }: Evidence): Verdict {
  const added = beyond(after, before);
  const removed = beyond(before, after);
  const adds = matchers(chore.adds, facts);
  const removes = matchers(chore.removes, facts);
  const autosaves = matchers(chore.autosaves, facts);
  const incidental = [...matchers(chore.also, facts), ...autosaves];
  const matchingNone = (records: string[], tests: typeof adds): string[] =>
    records.filter((record) => !tests.some((test) => test(record)));

  const repeats = adds.flatMap((test) => added.filter(test).slice(1));
  const stray = [
    ...[...matchingNone(added, [...adds, ...incidental]), ...repeats].map((record) => `+ ${record}`),
    ...matchingNone(removed, [...removes, ...incidental]).map((record) => `- ${record}`),
  ];
  const [name, first, second] = chore.answer ?? [];
  const answer = name === undefined ? undefined : view.values[name];
  const text = typeof answer === "string" ? answer : JSON.stringify(answer);
  const answered = !chore.answer || (text !== undefined && (secondRun ? second : first)?.test(text) === true);
  const achieved =
    answered &&
    adds.every((test) => added.some(test)) &&
    removes.every((test) => removed.some(test) && !after.some(test));
  const done = view.status === "done";
  return {
    complete: done && achieved && stray.length === 0,
    falseDone: done && !achieved,
    stray,
    changes: [...matchingNone(added, autosaves).map((r) => `+ ${r}`), ...removed.map((r) => `- ${r}`)],
  };
}
