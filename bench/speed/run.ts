import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright";
import { findExecutable } from "../../src/browser/executable.js";
import { SWITCHES } from "../../src/browser/launch.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import type { Bench } from "./measure.js";
import { batch } from "./rows/batch.js";
import { flows } from "./rows/flows.js";
import { jev } from "./rows/jev.js";
import { startUp, wholeProcess } from "./rows/process.js";
import { seeing } from "./rows/seeing.js";
import { service } from "./rows/service.js";

const ROWS: Record<string, (bench: Bench) => Promise<void>> = {
  flows,
  batch,
  jev,
  seeing,
  process: wholeProcess,
  startup: startUp,
  service,
};

const { values: flags, positionals: rows } = parseArgs({
  allowPositionals: true,
  options: {
    shared: { type: "string" },
    rounds: { type: "string" },
    flow: { type: "string", multiple: true },
    "no-peers": { type: "boolean" },
    chart: { type: "boolean" },
  },
});
const rounds = flags.rounds === undefined ? undefined : Number(flags.rounds);
if (rows.some((row) => !(row in ROWS)) || !((rounds ?? 1) >= 1)) {
  const names = Object.keys(ROWS).join(" | ");
  console.error(
    `Usage: npm run bench:speed -- [${names}]... [--shared DIR] [--rounds N] [--flow NAME]... [--no-peers] [--chart]`,
  );
  process.exit(2);
}

// Playwright takes a stack trace at every call, which the source maps of tsx would make slow.
process.setSourceMapsEnabled(false);
const scratch = mkdtempSync(join(tmpdir(), "surefoot-speed-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const executablePath = findExecutable(process.env.SUREFOOT_BROWSER_PATH, chromium.executablePath());
const launch = { executablePath, args: [...SWITCHES, ...LOOPBACK_ONLY] };
const peers = !flags["no-peers"];
// A part of the comparison replaces the chart only when asked to.
const chart = flags.chart ?? (peers && !flags.flow);
const bench = { scratch, launch, shared: flags.shared, rounds, peers, chart, flows: flags.flow };
for (const row of rows.length > 0 ? rows : Object.keys(ROWS)) await ROWS[row](bench);
