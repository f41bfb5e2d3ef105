import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import type { TimelineEntry } from "../../src/index.js";
import { scriptOf, startApp } from "../apps/instance.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { attempt, env, printResult, type Result, suiteOf } from "./attempt.js";
import { ROUNDS } from "./rounds.js";

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { round: { type: "string" }, timeline: { type: "boolean" }, "step-timeout": { type: "string" } },
});

const results: Result[] = [];
for (const app of flags.round ? ROUNDS[Number(flags.round) - 1] : ROUNDS.flat()) {
  const suite = suiteOf(app);
  const names = Object.keys(suite.chores).filter(
    (name) => wanted.length === 0 || wanted.includes(app) || wanted.includes(`${app}/${name}`),
  );
  if (names.length === 0) continue;
  execFileSync(scriptOf(app), ["install"], { stdio: "ignore" });
  const instance = await startApp(app);
  try {
    for (const name of names) {
      const timeline: TimelineEntry[] = [];
      // Each chore has an empty memory, so that none is helped by another's sign-in.
      const result = await withScratchSurefoot({ env, step_timeout_seconds: flags["step-timeout"] }, (surefoot) =>
        attempt(
          surefoot,
          { instance, suite, chore: suite.chores[name] },
          { onTimeline: (entry) => timeline.push(entry) },
        ),
      );
      printResult(`${app}/${name}`, result);
      if (flags.timeline && !result.complete) for (const entry of timeline) console.log(timelineLine(entry));
      results.push(result);
    }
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
