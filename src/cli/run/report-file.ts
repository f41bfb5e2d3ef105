import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { State } from "../../store/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { notice } from "../report.js";
import { green, type Screen } from "../terminal/index.js";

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
