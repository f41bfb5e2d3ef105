import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMsOf } from "../../../test/faults/processes.js";
import { LOOPBACK_ONLY } from "../../../test/support/loopback.js";
import { type App, startApp } from "../../apps/instance.js";
import { chart } from "../chart.js";
import { CHORE_NAMES, choreFlow } from "../chores.js";
import { installPeers, playwrightMcp, stagehand } from "../contestants/peers.js";
import { type Recordings, record } from "../contestants/recording.js";
import { script } from "../contestants/script.js";
import { surefoot } from "../contestants/surefoot.js";
import type { Contestant, Flow } from "../flow.js";
import { serveForm } from "../form.js";
import { type Bench, interleave, median, nextRun, printTable, ratio, spread, whole } from "../measure.js";

const CHART = "docs/images/speed.svg";
const PEER_TRIES = 5;
const ROUNDS = { form: 11, chore: 5 };
/** For what a contestant does after its task, which counts as its processor time and must not slow the next. */
const REST_MS = 400;

type Sample = Record<"whole" | "inTab" | "cpu", number>;

export async function sample(contestant: Contestant, flow: Flow): Promise<Sample> {
  const facts = flow.facts(nextRun());
  await contestant.prepare?.(flow);
  const cpu = cpuMsOf(process.pid);
  const laps = [performance.now()];
  await contestant.run(flow, facts, () => laps.push(performance.now()));
  const ended = performance.now();
  await sleep(REST_MS);
  const taken = { whole: ended - laps[0], inTab: laps[2] - laps[1], cpu: cpuMsOf(process.pid) - cpu };
  if ((await flow.stored?.(facts)) === false) throw new Error(`${contestant.name} did not complete ${flow.name}`);
  return taken;
}

/** Stagehand's click can land before a page is ready for it. Such a run is not counted, and is made again. */
async function sampleUntilRight(contestant: Contestant, flow: Flow, triesLeft = PEER_TRIES): Promise<Sample> {
  return sample(contestant, flow).catch((error) => {
    if (contestant.name !== "Stagehand" || triesLeft === 1) throw error;
    console.log(`Stagehand failed ${flow.name}, and runs it again.`);
    return sampleUntilRight(contestant, flow, triesLeft - 1);
  });
}

/** Learned and first runs with the browser open, against the script and the peers. */
export async function flows(bench: Bench): Promise<void> {
  const { launch, scratch, shared } = bench;
  if (bench.peers) installPeers();
  const recordings: Recordings = new Map();
  const baseline = await script("Script", launch);
  const learned = await surefoot("Surefoot, learned", scratch);
  const contestants = [
    baseline,
    await script("Stock script", { ...launch, args: LOOPBACK_ONLY }),
    learned,
    await surefoot("Surefoot, first run", scratch, { forgets: true }),
    ...(bench.peers ? [await stagehand(launch, recordings), await playwrightMcp(launch, recordings, scratch)] : []),
  ];
  const results: { flow: string; name: string; samples: Sample[] }[] = [];

  async function race(flow: Flow, rounds: number): Promise<void> {
    if (bench.peers) recordings.set(flow, await record(baseline.browser, flow, flow.facts(nextRun())));
    const samples = await interleave(contestants, bench.rounds ?? rounds, (entrant) => sampleUntilRight(entrant, flow));
    const of = (at: number, kind: keyof Sample): number[] => samples[at].map((one) => one[kind]);
    const { actions, decisions } = learned.views[learned.views.length - 1].usage;
    printTable(
      `${flow.name}: ${actions} actions, ${decisions} decisions once learned, ${samples[0].length} rounds`,
      contestants.map(({ name }, at) => ({
        "": name,
        "Whole, ms": spread(of(at, "whole")),
        "× script": ratio(of(at, "whole"), of(0, "whole")),
        "× stock": ratio(of(at, "whole"), of(1, "whole")),
        "In the tab, ms": spread(of(at, "inTab")),
        "× script, in the tab": ratio(of(at, "inTab"), of(0, "inTab")),
        "CPU, ms": whole(median(of(at, "cpu"))),
      })),
    );
    results.push(...contestants.map(({ name }, at) => ({ flow: flow.name, name, samples: samples[at] })));
  }

  const wanted = (name: string): boolean => bench.flows?.some((one) => name.startsWith(one)) ?? true;
  try {
    if (wanted("form")) {
      const form = await serveForm();
      await race(form.flow("commit"), ROUNDS.form).finally(form.close);
    }
    for (const [app, names] of groupByApp(CHORE_NAMES.filter(wanted))) {
      if (!shared) return console.log("\nThe real applications, and so the whole chart, need --shared DIR.");
      const instance = await startApp(app, shared);
      for (const name of names) await race(await choreFlow(name, instance), ROUNDS.chore);
      await instance.stop();
    }
  } finally {
    await Promise.all(contestants.map((contestant) => contestant.close()));
  }
  if (!bench.chart) return;
  writeFileSync(CHART, chart(results.map(({ samples, ...bar }) => ({ ...bar, ms: samples.map((one) => one.whole) }))));
  console.log(`\nWrote ${CHART}`);
}

function groupByApp(names: string[]): [App, string[]][] {
  const apps = new Set(names.map((name) => name.split("/")[0] as App));
  return [...apps].map((app) => [app, names.filter((name) => name.startsWith(`${app}/`))]);
}
