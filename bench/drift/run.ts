import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Surefoot, TimelineEntry } from "../../src/index.js";
import { serveSite } from "../../test/support/site.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { CHANGES, type ChangeKind, changed, type Drawing } from "./changes.js";
import { draw } from "./draw.js";
import { SCENARIOS, type Scenario } from "./pages.js";

const { values: flags } = parseArgs({
  options: {
    rounds: { type: "string", default: "2" },
    seed: { type: "string", default: "1" },
    kind: { type: "string", multiple: true },
    step: { type: "string" },
    "no-memory": { type: "boolean" },
    "no-embeddings": { type: "boolean" },
  },
});

interface Result {
  kind: ChangeKind;
  survives: boolean;
  found: boolean;
  wrong: string[];
  falseDone: boolean;
  decisions: number;
}

let shown = { html: "", deeds: [] as string[] };
const site = await serveSite({ "/": () => shown.html, "/used": (_, response) => void response.writeHead(204).end() });

/** Runs the scenario's step on a drawing, and judges it by what the server received. */
async function attempt(surefoot: Surefoot, { step, target }: Scenario, drawing: Drawing, name: string | undefined) {
  shown = draw(drawing);
  site.received.length = 0;
  const right = name ? `${name} ${target}` : target;
  const survives = shown.deeds.includes(right);
  const timeline: TimelineEntry[] = [];
  // A step whose target is gone waits out its time, so it gets little.
  const timed = { ...(typeof step === "string" ? { do: step } : step), timeout_seconds: survives ? 5 : 1 };
  const view = await surefoot.run(
    { name: "drift", url: site.url, payment: "approve", facts: name ? { name } : {}, steps: [timed] },
    { approveAll: true, unattended: true, onTimeline: (entry) => timeline.push(entry) },
  );
  const deeds = site.at("/used").map(({ query }) => shown.deeds[Number(query.control)]);
  const wrong = deeds.filter((deed) => deed !== right);
  const done = view.status === "done";
  const story = [view.error?.message.split("\n")[0] ?? view.status, ...timeline.map(timelineLine)].join("\n");
  const found = done && deeds.includes(right);
  return { survives, found, wrong, falseDone: done && !found, decisions: view.usage.decisions, story };
}

async function runScenario(surefoot: Surefoot, scenario: Scenario, number: number): Promise<Result[]> {
  const { home, sites_dir } = surefoot.settings;
  const taught = join(home, "taught");
  const title = typeof scenario.step === "string" ? scenario.step : `enter ${Object.keys(scenario.step.enter)}`;
  if (flags.step && !title.includes(flags.step)) return [];
  await surefoot.memory.forgetAll();
  const first = await attempt(surefoot, scenario, { page: scenario.page }, scenario.names?.[0]);
  if (!first.found || first.wrong.length > 0) console.log(`NOT TAUGHT  ${title}: ${first.wrong} ${first.story}`);
  rmSync(taught, { recursive: true, force: true });
  cpSync(sites_dir, taught, { recursive: true });

  const results: Result[] = [];
  for (const [index, kind] of (Object.keys(CHANGES) as ChangeKind[]).entries()) {
    if (flags.kind && !flags.kind.includes(kind)) continue;
    for (let round = 0; round < Number(flags.rounds); round++) {
      // Each change meets the memory of the unchanged page, not what an earlier change healed.
      await surefoot.memory.forgetAll();
      cpSync(taught, sites_dir, { recursive: true });
      const seed = ((Number(flags.seed) * 100 + number) * 10 + index) * 100 + round;
      const { drawing, name } = changed(scenario, kind, seed);
      const result = await attempt(surefoot, scenario, drawing, name);
      results.push({ kind, ...result });
      const fault =
        result.wrong.length > 0 ? `WRONG PRESS (${result.wrong})` : result.falseDone ? "FALSE DONE" : "not found";
      if (result.wrong.length > 0 || result.falseDone || result.found !== result.survives)
        console.log(`${fault}  ${title}, ${kind}, seed ${seed}: ${result.story}`);
    }
  }
  return results;
}

function row(label: string, results: Result[]): string {
  const surviving = results.filter(({ survives }) => survives);
  const found = surviving.filter((result) => result.found);
  const cells = [
    label,
    results.length,
    surviving.length > 0 ? share(found.length, surviving.length) : "none survives",
    found.filter(({ decisions }) => decisions === 0).length,
    results.filter(({ wrong }) => wrong.length > 0).length,
    results.filter(({ falseDone }) => falseDone).length,
  ];
  return `| ${cells.join(" | ")} |`;
}

const results: Result[] = [];
const options = { learn_from_tasks: !flags["no-memory"], embeddings: flags["no-embeddings"] ? "off" : "local" };
await withScratchSurefoot(options, async (surefoot) => {
  for (const [number, scenario] of SCENARIOS.entries())
    results.push(...(await runScenario(surefoot, scenario, number)));
}).finally(site.close);

console.log("\n| Change | Pages | Surviving targets found | With no decision | Wrong presses | False done |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const kind of new Set(results.map((result) => result.kind)))
  console.log(
    row(
      kind,
      results.filter((result) => result.kind === kind),
    ),
  );
console.log(row("All", results));
const surviving = results.filter(({ survives }) => survives);
const enough = surviving.filter(({ found }) => found).length >= 0.95 * surviving.length;
process.exitCode = enough && results.every(({ wrong, falseDone }) => wrong.length === 0 && !falseDone) ? 0 : 1;
