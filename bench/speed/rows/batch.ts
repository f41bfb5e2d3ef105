import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { stringify } from "csv-stringify/sync";
import { commandEnvironment, MAIN } from "../../../test/faults/served.js";
import { LOOPBACK_ONLY } from "../../../test/support/loopback.js";
import { freePort, type Instance, recordsOf, SAMPLE_PASSWORD, startApp } from "../../apps/instance.js";
import { openStore } from "../../apps/stores.js";
import { BATCHES } from "../batches.js";
import type { Facts } from "../flow.js";
import { type Bench, interleave, nextRun, printTable, ratio, spread, timed } from "../measure.js";
import { bundled } from "./process.js";

const ROWS = 30;

const recordsIn = async (instance: Instance<string>): Promise<string[]> =>
  instance.app === "django" ? (await openStore(instance as Instance)).records() : recordsOf(instance);

/** A spreadsheet into a real application, from starting Node to its exit. */
export async function batch({ launch, scratch, shared, flows, rounds = 3 }: Bench): Promise<void> {
  const loop = await bundled("loop-process");
  for (const [app, { path, task, facts, adds }] of Object.entries(BATCHES)) {
    if (flows && !flows.includes(app)) continue;
    const port = await freePort();
    const url = `http://127.0.0.1:${port}${path}`;
    const folder = mkdtempSync(join(scratch, "batch-"));
    const file = join(folder, "task.json");
    writeFileSync(file, JSON.stringify({ url, secrets: { password: { env: "APP_PASSWORD" } }, ...task }));
    const byLoop = (args: string[]) => (rows: Facts[]) => [
      loop,
      JSON.stringify({ launch: { ...launch, args }, app, url, password: SAMPLE_PASSWORD, rows }),
    ];
    const bySurefoot = (atOnce: number) => (rows: Facts[]) => {
      const sheet = join(folder, `rows-${nextRun()}.csv`);
      writeFileSync(sheet, stringify(rows, { header: true }));
      return [MAIN, "run", file, "--rows", sheet, "--approve-all", "--concurrency", String(atOnce)];
    };
    const ways = Object.entries({
      "Stock loop": byLoop(LOOPBACK_ONLY),
      "Loop with Surefoot's switches": byLoop(launch.args),
      Surefoot: bySurefoot(1),
      "Surefoot, two rows at once": bySurefoot(2),
    });
    const env = { ...commandEnvironment(folder), APP_PASSWORD: SAMPLE_PASSWORD };
    const samples = await interleave(ways, rounds, async ([name, command]) => {
      const rows = Array.from({ length: ROWS }, () => facts(String(nextRun())));
      const args = command(rows);
      // A fresh instance each time, or the list that follows a save would grow from one contestant to the next.
      const instance = await startApp(app, shared, port);
      const ms = await timed(() => promisify(execFile)(process.execPath, args, { env }));
      const records = await recordsIn(instance);
      await instance.stop();
      if (rows.some((row) => records.filter((one) => one === adds(row)).length !== 1))
        throw new Error(`${name} did not store each row once`);
      return ms;
    });
    printTable(
      `${ROWS} rows into ${app}, ${rounds} rounds`,
      ways.map(([name], at) => ({ "": name, ms: spread(samples[at]), "× stock loop": ratio(samples[at], samples[0]) })),
    );
  }
}
