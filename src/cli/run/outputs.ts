import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { isSecretFact } from "../../secrets/index.js";
import type { State } from "../../store/index.js";
import { stepInput, type Task } from "../../task/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { notice } from "../report.js";
import { green, type Screen } from "../terminal/index.js";

/** Asked before the run, so that nobody learns after a commit that its script cannot be kept. */
export async function checkSaveTarget(file: string): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (found?.size) throw new SurefootError("usage", `${file} already exists.`, "Give --save a new name, or remove it.");
  await mkdir(dirname(file), { recursive: true });
}

/** Writes the steps that ran as a task file. Secrets are named by their variables, and never written. */
export async function saveScript(file: string, task: Task): Promise<void> {
  const { steps, allow, secrets, payment, profile, budget } = task;
  // No name may stand in the site's part of the start address.
  const url = task.url.replace(/^(\w+:\/\/)[^/?#]*\$\{[^/?#]*@/, "$1");
  if (url !== task.url) notice(`${file} leaves out the start address's user and password. Give them with --url.`);
  const facts = Object.entries(task.facts)
    .filter(([name]) => !(name in secrets))
    .map(([name, value]) => [name, isSecretFact(name, value) ? null : value]);
  const sources = Object.entries(secrets).map(([name, from]) => [
    name,
    "value" in from ? { env: name.toUpperCase() } : from,
  ]);
  const script = Object.entries({
    description: task.description ?? task.goal,
    url,
    allow,
    profile,
    http_auth: task.httpAuth,
    facts: Object.fromEntries(facts),
    secrets: Object.fromEntries(sources),
    payment: payment === "approve" ? payment : undefined,
    budget,
    steps: steps.map(stepInput),
  }).filter(([, value]) => value && Object.keys(value).length > 0);
  const { stringify } = await import("yaml");
  const content = Object.fromEntries(script);
  await writeFile(
    file,
    /\.json$/i.test(file) ? `${JSON.stringify(content, null, 2)}\n` : stringify(content, { nullStr: "", lineWidth: 0 }),
  );
}

/** Asked before the run. An earlier report is replaced, and a task file named by mistake is not. */
export async function checkReportTarget(file: string): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (found?.isDirectory() || (found?.size && !/\.html?$/i.test(file)))
    throw new SurefootError(
      "usage",
      `${file} already exists, and is not a report.`,
      "Give --report a name such as run.html.",
    );
  await mkdir(dirname(file), { recursive: true }).catch((error) => {
    throw new SurefootError("usage", `The folder for ${file} cannot be made (${error.code}).`);
  });
}

/** The task has ended by now, so a report that cannot be written does not change its exit code. */
export async function writeReport(file: string, id: string, state: State, screen: Screen): Promise<void> {
  try {
    const [{ reportHtml }, record] = await Promise.all([import("../../service/index.js"), state.tasks.get(id)]);
    if (!record) throw new Error("the task is not in the history");
    await writeFile(file, reportHtml(record));
    screen.line(green("✓ "), `Wrote the report to ${file}.`);
  } catch (error) {
    notice(`The report could not be written: ${messageOf(error)}`);
  }
}
