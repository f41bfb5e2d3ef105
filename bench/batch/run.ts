// A batch into Django admin, killed twice with SIGKILL and resumed from a re-sorted file, judged by the database.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { parse } from "csv-parse/sync";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { SAMPLE_PASSWORD, startApp } from "../apps/instance.js";

const { values: flags } = parseArgs({
  options: { shared: { type: "string" }, rows: { type: "string", default: "200" } },
});
if (!flags.shared) throw new Error("Give the folder that holds apps/django.sh as --shared DIR.");

const app = await startApp("django", flags.shared);
const folder = await mkdtemp(join(tmpdir(), "surefoot-batch-"));
const emails = Array.from({ length: Number(flags.rows) }, (_, at) => `row${at + 1}@batch.test`);

async function stored(): Promise<string[]> {
  const query = "select email from shop_customer where email like '%@batch.test'";
  const { stdout } = await promisify(execFile)("sqlite3", [
    "-cmd",
    ".timeout 5000",
    join(app.folder, "db.sqlite3"),
    query,
  ]);
  return stdout.split("\n").filter(Boolean);
}

/** Runs the batch. With `killAt`, it is killed as soon as the database holds that many rows, so mid-commit. */
async function batch(order: string[], killAt?: number): Promise<void> {
  const rows = join(folder, "rows.csv");
  await writeFile(rows, `Name,Email\n${order.map((email) => `Customer ${email.split("@")[0]},${email}\n`).join("")}`);
  const task = ["bench/batch/add-customer.yaml", "--url", `${app.url}/admin/shop/customer/add/`];
  const settings = [
    "--home",
    join(folder, "home"),
    "--decision-model",
    "local",
    "--browser-args",
    JSON.stringify(LOOPBACK_ONLY),
  ];
  const child = spawn(
    process.execPath,
    [
      "dist/cli/main.js",
      "run",
      ...task,
      "--rows",
      rows,
      "--concurrency",
      "2",
      "--approve",
      "save",
      "--unattended",
      ...settings,
    ],
    {
      env: { ...process.env, DJANGO_PASSWORD: SAMPLE_PASSWORD },
      stdio: ["ignore", "inherit", "inherit"],
    },
  );
  const exited = once(child, "exit");
  if (killAt) {
    while (child.exitCode === null && (await stored()).length < killAt) await sleep(40);
    if (!child.kill("SIGKILL")) throw new Error("The batch ended before it could be killed.");
    console.log(`\n*** killed with ${killAt} rows in the database\n`);
  }
  await exited;
}

try {
  const started = performance.now();
  await batch(emails, Math.floor(emails.length / 3));
  await batch(emails.toReversed(), Math.floor((emails.length * 2) / 3));
  await batch(emails.toSorted());
  const records = await stored();
  const results: Record<string, string>[] = parse(await readFile(join(folder, "rows.results.csv")), { columns: true });
  const where = (test: (status: string, inDatabase: boolean) => boolean): number =>
    results.filter(({ Email = "", status = "" }) => test(status, records.includes(Email))).length;
  const faults = {
    "stored twice": records.length - new Set(records).size,
    "done, but not stored": where((status, found) => status === "done" && !found),
    "neither stored nor reported unknown": where((status, found) => status !== "outcome_unknown" && !found),
    "missing from the results": emails.length - results.length,
  };
  console.table({
    rows: emails.length,
    "in the database": records.length,
    done: where((status) => status === "done"),
    "reported unknown": where((status) => status === "outcome_unknown"),
    "killed after their commit": results.filter((row) => row.status !== "done" && row.committed === "yes").length,
    ...faults,
    seconds: Math.round((performance.now() - started) / 1000),
  });
  process.exitCode = Object.values(faults).some(Boolean) ? 1 : 0;
} finally {
  await app.stop();
  await rm(folder, { recursive: true, force: true });
}
