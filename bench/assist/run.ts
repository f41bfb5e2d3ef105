import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import type { Needs, StepAnswer, StepInput, TimelineEntry } from "../../src/index.js";
import { type Instance, scriptOf, startApp } from "../apps/instance.js";
import { attempt, env, printResult, type Result, suiteOf } from "../rounds/attempt.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";

/** `pick` is the thing that the step means. If it is not among the candidates, `steps` are given instead. */
interface Answer {
  pick?: { label: string; role?: string; context?: string };
  steps?: StepInput[];
  skip?: true;
}

/** A chore of the rounds, by its name there. `reworded` replaces some of its steps, by their number after the sign-in. */
interface Stuck {
  reworded?: Record<number, StepInput>;
  answers?: Answer[];
}

interface Score {
  isReworded: boolean;
  first: Result;
  asked: number;
  /** For each answer that names a thing: its number, or none. */
  places: (number | undefined)[];
  /** How long each question came after the last thing that the run did. */
  delays: number[];
  second?: Result & { asked: number };
}

const MOST_ANSWERS = 2;
const FOLDER = new URL("chores/", import.meta.url);
const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { once: { type: "boolean" }, timeline: { type: "boolean" } },
});

function showQuestion(name: string, { message, candidates = [], screenshot }: Needs, step: string): void {
  const picture = join(tmpdir(), `${name.replace("/", "-")}.jpg`);
  if (screenshot) copyFileSync(screenshot, picture);
  console.log(`    unanswered, at ${step}: ${message.slice(0, 300)}${screenshot ? `\n    ${picture}` : ""}`);
  for (const { number, role, label, context } of candidates)
    console.log(`      ${number} ${role} "${label}" ${context}`);
}

async function runChore(instance: Instance<string>, name: string, stuck: Stuck, memory: string, answers: Answer[]) {
  const suite = suiteOf(instance.app);
  const chore = suite.chores[name];
  const steps = chore.steps.map((step, at) => stuck.reworded?.[at + 1] ?? step);
  const seen = { asked: 0, places: [] as Score["places"], delays: [] as number[] };
  const timeline: TimelineEntry[] = [];
  let step = "";
  const onStuck = async (needs: Needs, withdrawn: AbortSignal): Promise<StepAnswer | undefined> => {
    const delay = Date.now() - Date.parse(timeline.at(-1)?.at ?? "");
    // A person takes a moment to read, in which a slow page may bring the target after all.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    if (withdrawn.aborted) return undefined;
    seen.delays.push(delay);
    const { pick, steps: words, skip } = answers[seen.asked++] ?? {};
    const found = needs.candidates?.find(
      ({ label, role, context }) =>
        label === pick?.label && role === (pick.role ?? role) && context.includes(pick.context ?? ""),
    );
    if (pick) seen.places.push(found?.number);
    const answer = found ? { pick: found.number } : words ? { steps: words } : skip && { skip };
    if (!answer) showQuestion(`${instance.app}/${name}`, needs, step);
    return answer;
  };
  const result = await withScratchSurefoot({ env, sites_dir: memory }, (surefoot) =>
    attempt(
      surefoot,
      { instance, suite, chore: { ...chore, steps } },
      { onStuck, onTimeline: (entry) => timeline.push(entry), onStep: ({ text }) => (step = `"${text}"`) },
    ),
  );
  printResult(`${instance.app}/${name}`, result, `, ${seen.asked} questions`);
  if (flags.timeline && !result.complete) for (const entry of timeline) console.log(timelineLine(entry));
  return { result, ...seen };
}

const scores: Score[] = [];
for (const file of readdirSync(FOLDER)) {
  const app = file.replace(/\.yaml$/, "");
  const chores = Object.entries<Stuck>(parse(readFileSync(new URL(file, FOLDER), "utf8"))).filter(
    ([name]) => wanted.length === 0 || wanted.includes(app) || wanted.includes(`${app}/${name}`),
  );
  if (chores.length === 0) continue;
  execFileSync(scriptOf(app), ["install"], { stdio: "ignore" });
  const memories = mkdtempSync(join(tmpdir(), "surefoot-bench-"));
  const own = new Map<string, Score>();
  let instance = await startApp(app);
  for (const [name, stuck] of chores) {
    const { result, ...seen } = await runChore(instance, name, stuck, join(memories, name), stuck.answers ?? []);
    own.set(name, { isReworded: stuck.reworded !== undefined, first: result, ...seen });
  }
  await instance.stop();
  const finished = flags.once ? [] : chores.filter(([name]) => own.get(name)?.first.complete);
  if (finished.length > 0) {
    console.log("Second runs, on a fresh instance at the same address:");
    instance = await startApp(app, undefined, Number(new URL(instance.url).port));
    for (const [name, stuck] of finished) {
      const { result, asked } = await runChore(instance, name, stuck, join(memories, name), []);
      Object.assign(own.get(name) ?? {}, { second: { ...result, asked } });
    }
    await instance.stop();
  }
  rmSync(memories, { recursive: true });
  scores.push(...own.values());
}

for (const [title, isReworded] of [
  ["Chores that fail in the rounds", false],
  ["Chores worded badly", true],
] as const) {
  const some = scores.filter((score) => score.isReworded === isReworded);
  const finished = some.filter(({ first, asked }) => first.complete && asked <= MOST_ANSWERS);
  const places = some.flatMap((score) => score.places);
  console.log(`\n${title}`);
  console.log(`  finished with at most ${MOST_ANSWERS} answers: ${share(finished.length, some.length)}`);
  console.log(`  finished with any number: ${share(some.filter(({ first }) => first.complete).length, some.length)}`);
  const quiet = finished.filter(({ second }) => second?.complete && second.asked === 0);
  if (!flags.once) console.log(`  second run asked nothing: ${share(quiet.length, finished.length)}`);
  console.log(`  among the first five: ${share(places.filter((place) => place && place <= 5).length, places.length)}`);
}
const delays = scores.flatMap((score) => score.delays).sort((a, b) => a - b);
console.log(
  `\nFrom the last action to the question: median ${delays[delays.length >> 1]} ms, longest ${delays.at(-1)} ms`,
);
const faults = scores
  .flatMap(({ first, second }) => [first, second])
  .filter((one) => one?.falseDone || one?.stray.length);
console.log(`False done or wrong commit: ${faults.length}`);
process.exitCode = faults.length > 0 ? 1 : 0;
