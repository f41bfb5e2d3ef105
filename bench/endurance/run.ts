import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { longTasks, refusals } from "./sizes.js";
import { soak } from "./soak.js";

const { values: flags, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: { tasks: { type: "string", default: "5000" } },
});
const scratch = mkdtempSync(join(tmpdir(), "surefoot-soak-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

function runBenchmark(file: string): void {
  console.log();
  execFileSync(process.execPath, ["--expose-gc", "--import", "tsx", file], { stdio: "inherit" });
}

const PARTS: Record<string, () => unknown> = {
  async soak() {
    if (!(await soak(scratch, Number(flags.tasks)))) process.exitCode = 1;
  },
  steps: longTasks,
  refusals,
  stores: () => runBenchmark("bench/stores/run.ts"),
  rows: () => runBenchmark("bench/batch/scale.ts"),
};

if (parts.some((part) => !(part in PARTS)) || !(Number(flags.tasks) >= 1)) {
  console.error(`Usage: npm run bench:endurance -- [${Object.keys(PARTS).join(" | ")}]... [--tasks N]`);
  process.exit(2);
}
for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) await PARTS[part]();
