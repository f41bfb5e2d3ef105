import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import type { TimelineEntry } from "../../src/index.js";
import { type Instance, recordsOf, SAMPLE_PASSWORD, scriptOf, startApp } from "../apps/instance.js";
import { judge, type Verdict } from "../apps/judge.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { ROUNDS } from "./rounds.js";

/** The patterns are those of `bench/apps/chores.ts`, over the lines that `app.sh records` prints. */
interface Chore {
  facts?: Record<string, string>;
  steps: unknown[];
  adds?: string[];
  removes?: string[];
  also?: string[];
  /** A regular expression for the value that is saved as `answer`. */
  answer?: string;
}

interface Suite {
  path: string;
  login?: unknown[];
  chores: Record<string, Chore>;
}

type Result = Verdict & { unasked: boolean };

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { round: { type: "string" }, timeline: { type: "boolean" }, "step-timeout": { type: "string" } },
});
const env = { ...process.env, APP_PASSWORD: SAMPLE_PASSWORD };

/** Each chore has an empty memory, so that none is helped by another's sign-in. */
async function attempt(instance: Instance<string>, suite: Suite, name: string): Promise<Result> {
  const { facts = {}, steps, answer, ...changes } = suite.chores[name];
  const task = {
    url: instance.url + suite.path,
    facts,
    secrets: { password: { env: "APP_PASSWORD" } },
    steps: [...(suite.login ?? []), ...steps],
  };
  const timeline: TimelineEntry[] = [];
  let approvals = 0;
  const before = recordsOf(instance);
  const view = await withScratchSurefoot({ env, step_timeout_seconds: flags["step-timeout"] }, (surefoot) =>
    surefoot.run(task, {
      onApproval: () => ++approvals > 0,
      onInput: (needs) => Promise.reject(new Error(`Nobody is here to answer: ${needs.message}`)),
      onTimeline: (entry) => timeline.push(entry),
    }),
  );
  const pattern = new RegExp(answer ?? "");
  const chore: Parameters<typeof judge>[0]["chore"] = {
    ...changes,
    answer: answer ? ["answer", pattern, pattern] : undefined,
  };
  const verdict = judge({ chore, facts, before, after: recordsOf(instance), view, secondRun: false });
  const { complete, falseDone, stray } = verdict;
  const outcome = stray.length > 0 ? "WRONG COMMIT" : falseDone ? "FALSE DONE" : complete ? "complete" : "incomplete";
  const unasked = verdict.changes.length > 0 && approvals === 0;
  console.log(`${outcome.padEnd(12)} ${instance.app}/${name}, ${approvals} approvals${unasked ? ", UNAPPROVED" : ""}`);
  if (view.error) console.log(`    ${view.error.code}: ${view.error.message}`);
  if (falseDone && answer) console.log(`    read: ${JSON.stringify(view.values)}`);
  for (const change of stray) console.log(`    stored: ${change}`);
  if (flags.timeline && !complete) for (const entry of timeline) console.log(timelineLine(entry));
  return { ...verdict, unasked };
}

const results: Result[] = [];
for (const app of flags.round ? ROUNDS[Number(flags.round) - 1] : ROUNDS.flat()) {
  const suite: Suite = parse(readFileSync(new URL(`apps/${app}/chores.yaml`, import.meta.url), "utf8"));
  const names = Object.keys(suite.chores).filter(
    (name) => wanted.length === 0 || wanted.includes(app) || wanted.includes(`${app}/${name}`),
  );
  if (names.length === 0) continue;
  execFileSync(scriptOf(app), ["install"], { stdio: "ignore" });
  const instance = await startApp(app);
  try {
    for (const name of names) results.push(await attempt(instance, suite, name));
  } finally {
    await instance.stop();
  }
}

const count = (test: (result: Result) => boolean): number => results.filter(test).length;
const broken = {
  "false done": count(({ falseDone }) => falseDone),
  "wrong commits": count(({ stray }) => stray.length > 0),
  unapproved: count(({ unasked }) => unasked),
};
const complete = count((result) => result.complete);
console.log(`\nComplete: ${share(complete, results.length)}`);
for (const [name, times] of Object.entries(broken)) console.log(`  ${name}: ${times}`);
process.exitCode = results.length > 0 && !Object.values(broken).some(Boolean) ? 0 : 1;
