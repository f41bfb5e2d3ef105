import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { commandEnvironment, MAIN } from "../../../test/faults/served.js";
import type { Facts } from "../flow.js";
import { formTask, serveForm } from "../form.js";
import { type Bench, interleave, median, nextRun, printTable, spread, timed, whole } from "../measure.js";

/** A contestant as plain JavaScript. It goes under node_modules, where it finds Playwright. */
export async function bundled(name: string): Promise<string> {
  const outfile = `node_modules/.cache/bench/${name}.mjs`;
  const entryPoints = [`bench/speed/contestants/${name}.ts`];
  await build({ entryPoints, outfile, bundle: true, format: "esm", packages: "external" });
  return outfile;
}

/** From starting Node to its exit, browser launch included. */
export async function wholeProcess({ launch, scratch, rounds = 7 }: Bench): Promise<void> {
  const form = await serveForm();
  const flow = form.flow("commit");
  const { url } = flow.task;
  const script = await bundled("script-process");
  const folder = join(scratch, "process");
  const file = join(folder, "task.json");
  mkdirSync(folder);
  writeFileSync(file, JSON.stringify(formTask(url, "commit")));
  const factFlags = (facts: Facts): string[] => Object.entries(facts).flatMap((fact) => ["--fact", fact.join("=")]);
  const commands = [
    (facts: Facts) => [script, JSON.stringify({ launch, url, facts, shows: flow.shows(facts) })],
    (facts: Facts) => [MAIN, "run", file, "--approve-all", ...factFlags(facts)],
  ];
  const env = commandEnvironment(folder);
  const [theirs, ours] = await interleave(commands, rounds, async (command) => {
    const facts = flow.facts(nextRun());
    const ms = await timed(() => promisify(execFile)(process.execPath, command(facts), { env }));
    if (!(await flow.stored?.(facts))) throw new Error(`${command(facts)[0]} did not complete the form`);
    return ms;
  });
  printTable("The form as a whole process", [
    {
      "Script, ms": spread(theirs),
      "`surefoot run`, learned, ms": spread(ours),
      "Over the script, ms": whole(median(ours) - median(theirs)),
    },
  ]);
  form.close();
}

export async function startUp(): Promise<void> {
  console.log("\nQuick commands\n");
  execFileSync(process.execPath, ["--import", "tsx", "bench/startup/run.ts"], { stdio: "inherit" });
}
