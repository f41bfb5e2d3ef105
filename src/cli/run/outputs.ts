import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { State } from "../../store/index.js";
import { type Task, taskText } from "../../task/index.js";
import { messageOf, PRIVATE_FILE, SurefootError } from "../../util/index.js";
import { notice } from "../report.js";
import { count, cyan, green, out, type Screen, SUREFOOT, shellWord } from "../terminal/index.js";

/** Asked before the run, so that nobody learns after a commit that its script cannot be kept. */
export async function checkSaveTarget(file: string, flag = "--save"): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (found?.size)
    throw new SurefootError("usage", `${file} already exists.`, `Give ${flag} a new name, or remove it.`);
  await makeFolderFor(file);
}

async function makeFolderFor(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true }).catch((error) => {
    throw new SurefootError("usage", `The folder for ${file} cannot be made (${error.code}).`);
  });
}

export function showSaved(file: string, { steps, secrets }: Task): void {
  const variables = Object.entries(secrets).map(
    ([name, from]) => `${"env" in from ? from.env : name.toUpperCase()}=… `,
  );
  const command = `${variables.join("")}${SUREFOOT} run ${shellWord(file)}`;
  out.line(green("✓ "), `Saved ${count(steps.length, "step")}. To run them: `, cyan(command));
}

export async function saveScript(file: string, task: Task): Promise<void> {
  const text = taskText(task, file);
  if (/^\w+:\/\/[^/?#]*\$\{/.test(task.url))
    notice(`${file} leaves out the start address's user and password. Give them with --url.`);
  await writeFile(file, text);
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
  await makeFolderFor(file);
}

/** The task has ended by now, so a report that cannot be written does not change its exit code. */
export async function writeReport(file: string, id: string, state: State, screen: Screen): Promise<void> {
  try {
    const [{ reportHtml }, record] = await Promise.all([import("../../service/index.js"), state.tasks.get(id)]);
    if (!record) throw new Error("the task is not in the history");
    const screenshot = record.view.error?.screenshot ? await state.tasks.screenshot(id) : undefined;
    await writeFile(file, reportHtml(record, screenshot), { mode: screenshot ? PRIVATE_FILE : undefined });
    screen.line(green("✓ "), `Wrote the report to ${file}.`);
  } catch (error) {
    notice(`The report could not be written: ${messageOf(error)}`);
  }
}
