import { parseArgs } from "node:util";
import type { Surefoot, TaskInput, TimelineEntry } from "../../src/index.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { type Episode, seeds, serveEpisodes } from "./episodes.js";
import { OUT_OF_REACH } from "./out-of-reach.js";
import { allTypes } from "./pages.js";
import { prepare, type Script } from "./script.js";
import { SCRIPTS } from "./scripts.js";

const USAGE = `Usage: npm run bench:miniwob -- [TYPE | PREFIX*]... [--episodes N] [--held-out] [--timeline]
  [--step-timeout SECONDS] [--no-embeddings] [--list]`;

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    episodes: { type: "string", default: "3" },
    "held-out": { type: "boolean" },
    timeline: { type: "boolean" },
    "step-timeout": { type: "string", default: "3" },
    "no-embeddings": { type: "boolean" },
    list: { type: "boolean" },
  },
});
const scripted = SCRIPTS.flatMap((script) => script.types.map((type) => ({ type, script })));

function list(): void {
  console.log(`Scripted (${scripted.length}): ${scripted.map(({ type }) => type).join(" ")}`);
  for (const [reason, types] of Object.entries(OUT_OF_REACH)) console.log(`\n${reason}: ${types}`);
  const known = [
    ...scripted.map(({ type }) => type),
    ...Object.values(OUT_OF_REACH).flatMap((types) => types.split(" ")),
  ];
  const unlisted = allTypes().filter((type) => !known.includes(type));
  if (unlisted.length > 0) throw new Error(`Neither scripted nor explained: ${unlisted.join(" ")}`);
}

/** An episode passes when the page gives full marks and the task ends as done. */
async function play(
  surefoot: Surefoot,
  script: Script,
  episode: Episode,
): Promise<{ passed: boolean; falseDone: boolean }> {
  const { steps, facts } = prepare(script, episode.instruction);
  const timeline: TimelineEntry[] = [];
  const view = await surefoot.run({ name: episode.type, url: episode.url, payment: "approve", steps } as TaskInput, {
    facts,
    approveAll: true,
    unattended: true,
    onTimeline: (entry) => timeline.push(entry),
  });
  const done = view.status === "done";
  const passed = done && episode.reward() === 1;
  // Details of held-out episodes are not shown, so that nothing can be tuned on them.
  if (!flags["held-out"] && (!passed || flags.timeline)) {
    console.log(`    ${episode.seed}: ${view.status}, reward ${episode.reward() ?? "none"}: ${episode.instruction}`);
    if (view.error) console.log(`      ${view.error.code}: ${view.error.message.slice(0, 300)}`);
    if (flags.timeline) for (const entry of timeline) console.log(timelineLine(entry));
  }
  return { passed, falseDone: done && !passed };
}

async function measure(surefoot: Surefoot, chosen: typeof scripted, count: number): Promise<boolean> {
  const kind = flags["held-out"] ? "held-out" : "development";
  const episodes = await serveEpisodes((await surefoot.checkBrowser()).path);
  const totals = { passed: 0, falseDone: 0, types: 0 };
  try {
    for (const { type, script } of chosen) {
      const started = performance.now();
      let passed = 0;
      for (const seed of seeds(kind, count)) {
        const result = await play(surefoot, script, await episodes.open(type, seed));
        passed += Number(result.passed);
        totals.falseDone += Number(result.falseDone);
      }
      totals.passed += passed;
      totals.types += Number(passed >= 0.95 * count);
      console.log(`${type.padEnd(30)} ${passed}/${count}  ${((performance.now() - started) / 1000).toFixed(1)} s`);
    }
  } finally {
    await episodes.close();
  }
  console.log(`\nEpisodes passed on ${kind} seeds: ${share(totals.passed, chosen.length * count)}`);
  console.log(`Types that pass at least 95% of episodes: ${totals.types}/${chosen.length}`);
  console.log(`Done without full marks: ${totals.falseDone}`);
  return totals.passed >= 0.95 * chosen.length * count;
}

const names = (name: string, type: string): boolean =>
  name.endsWith("*") ? type.startsWith(name.slice(0, -1)) : type === name;
const chosen = scripted.filter(({ type }) => wanted.length === 0 || wanted.some((name) => names(name, type)));
const count = Number(flags.episodes);
if (flags.list) list();
else if (chosen.length === 0 || !Number.isInteger(count) || count < 1) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  // Every type is served from one origin, so memory is off: what one type taught would be offered to the next.
  const settings = {
    learn_from_tasks: false,
    step_timeout_seconds: Number(flags["step-timeout"]),
    embeddings: flags["no-embeddings"] ? "off" : "local",
  };
  process.exitCode = (await withScratchSurefoot(settings, (surefoot) => measure(surefoot, chosen, count))) ? 0 : 1;
}
