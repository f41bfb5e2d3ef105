import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { RunOptions, Surefoot, TaskView } from "../../src/index.js";
import { type Instance, recordsOf, SAMPLE_PASSWORD } from "../apps/instance.js";
import { judge, type Verdict } from "../apps/judge.js";

/** The patterns are those of `bench/apps/chores.ts`, over the lines that `app.sh records` prints. */
export interface Chore {
  facts?: Record<string, string>;
  steps: unknown[];
  adds?: string[];
  removes?: string[];
  also?: string[];
  /** A regular expression for the value that is saved as `answer`. */
  answer?: string;
}

export interface Suite {
  path: string;
  login?: unknown[];
  chores: Record<string, Chore>;
}

export type Result = Verdict & { view: TaskView; approvals: number; unasked: boolean };

/** The environment that a chore's secret comes from. */
export const env = { ...process.env, APP_PASSWORD: SAMPLE_PASSWORD };

export const suiteOf = (app: string): Suite =>
  parse(readFileSync(new URL(`apps/${app}/chores.yaml`, import.meta.url), "utf8"));

/** Signs in and runs a chore with every approval granted, and judges it by what the application stored. */
export async function attempt(
  surefoot: Surefoot,
  { instance, suite, chore }: { instance: Instance<string>; suite: Suite; chore: Chore },
  options: RunOptions = {},
): Promise<Result> {
  const { facts = {}, steps, answer, ...changes } = chore;
  const task = {
    url: instance.url + suite.path,
    facts,
    secrets: { password: { env: "APP_PASSWORD" } },
    steps: [...(suite.login ?? []), ...steps],
  };
  let approvals = 0;
  const before = recordsOf(instance);
  const view = await surefoot.run(task, {
    onApproval: () => ++approvals > 0,
    onInput: (needs) => Promise.reject(new Error(`Nobody is here to answer: ${needs.message}`)),
    ...options,
  });
  const pattern = new RegExp(answer ?? "");
  const expected: Parameters<typeof judge>[0]["chore"] = {
    ...changes,
    answer: answer ? ["answer", pattern, pattern] : undefined,
  };
  const verdict = judge({ chore: expected, facts, before, after: recordsOf(instance), view, secondRun: false });
  return { ...verdict, view, approvals, unasked: verdict.changes.length > 0 && approvals === 0 };
}

export function printResult(name: string, result: Result, more = ""): void {
  const { complete, falseDone, stray, view, approvals, unasked } = result;
  const outcome = stray.length > 0 ? "WRONG COMMIT" : falseDone ? "FALSE DONE" : complete ? "complete" : "incomplete";
  console.log(`${outcome.padEnd(12)} ${name}, ${approvals} approvals${unasked ? ", UNAPPROVED" : ""}${more}`);
  if (view.error) console.log(`    ${view.error.code}: ${view.error.message}`);
  if (falseDone && "answer" in view.values) console.log(`    read: ${JSON.stringify(view.values)}`);
  for (const change of stray) console.log(`    stored: ${change}`);
}
