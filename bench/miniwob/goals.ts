// MiniWoB++ from the instruction alone: npm run bench:goals -- [TYPE | PREFIX*]... [--episodes N] [--held-out] [--timeline]
import { parseArgs } from "node:util";
import type { Surefoot, TimelineEntry } from "../../src/index.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { type Episode, seeds, serveEpisodes } from "./episodes.js";
import { allTypes } from "./pages.js";

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    episodes: { type: "string", default: "1" },
    skip: { type: "string", default: "0" },
    "held-out": { type: "boolean" },
    timeline: { type: "boolean" },
  },
});
const kind = flags["held-out"] ? "held-out" : "development";
const totals = { episodes: 0, solved: 0, solvedAndDone: 0, done: 0, doneButLost: 0, doneButUnscored: 0 };

async function play(surefoot: Surefoot, episode: Episode): Promise<boolean> {
  const timeline: TimelineEntry[] = [];
  const view = await surefoot
    .run(
      { url: episode.url, goal: episode.instruction, payment: "approve" },
      // A standing approval never covers a goal's steps, so the benchmark answers each one as a person would.
      {
        onApproval: () => true,
        onInput: () => Promise.reject(new Error("Nobody can help")),
        onTimeline: (entry) => timeline.push(entry),
      },
    )
    .catch(() => undefined);
  const solved = episode.reward() === 1;
  const done = view?.status === "done";
  totals.episodes++;
  totals.solved += Number(solved);
  totals.done += Number(done);
  totals.solvedAndDone += Number(solved && done);
  if (done && !solved) totals[episode.reward() === undefined ? "doneButUnscored" : "doneButLost"]++;
  // Details of held-out episodes are not shown, so that nothing can be tuned on them.
  if (kind === "development" && (!solved || !done || flags.timeline)) {
    console.log(`    ${view?.status}, reward ${episode.reward() ?? "none"}: ${episode.instruction}`);
    if (flags.timeline) for (const entry of timeline) console.log(timelineLine(entry));
    if (view?.error) console.log(`      ${view.error.message.slice(0, 200)}`);
  }
  return solved;
}

const isWanted = (type: string): boolean =>
  wanted.length === 0 ||
  wanted.some((name) => (name.endsWith("*") ? type.startsWith(name.slice(0, -1)) : type === name));

await withScratchSurefoot({ learn_from_tasks: false, step_timeout_seconds: 6, embeddings: "off" }, async (surefoot) => {
  const episodes = await serveEpisodes((await surefoot.checkBrowser()).path);
  const chosen = seeds(kind, Number(flags.skip) + Number(flags.episodes)).slice(Number(flags.skip));
  try {
    for (const type of allTypes().filter(isWanted)) {
      let solved = 0;
      for (const seed of chosen) solved += Number(await play(surefoot, await episodes.open(type, seed)));
      console.log(`${type.padEnd(30)} ${solved}/${chosen.length}`);
    }
  } finally {
    await episodes.close();
  }
});
console.log(`\nFull marks on ${kind} seeds: ${share(totals.solved, totals.episodes)}`);
console.log(`Full marks, and the task ended done: ${share(totals.solvedAndDone, totals.episodes)}`);
console.log(
  `Done without full marks: ${share(totals.doneButLost + totals.doneButUnscored, totals.done)} of those done`,
);
console.log(`  of which the page had not scored the episode at all: ${totals.doneButUnscored}`);
