import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import type { Repair } from "../../controller/index.js";
import { isSecretFact, type Step, SurefootError, stepInput, type Task } from "../../task/index.js";
import { notice } from "../report.js";
import { stopping } from "../stop.js";
import { bold, cyan, dim, green, type Part, red, type Screen, shellWord } from "../terminal/index.js";
import { askingScreen, canAsk, converse } from "../terminal/prompt.js";
import type { RunFlags } from "./options.js";

const DIFF_STYLES: Record<string, (text: string) => Part> = { "+": green, "-": red };

/** Asked before the run, so that nobody learns after a commit that its script cannot be kept. */
export async function checkSaveTarget(file: string): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (found?.size) throw new SurefootError("usage", `${file} already exists.`, "Give --save a new name, or remove it.");
  await mkdir(dirname(file), { recursive: true });
}

/** Writes the steps that ran as a task file. Secrets are named by their variables, and never written. */
export async function saveScript(
  file: string,
  task: Task,
  steps: Step[],
  supplied: Record<string, string>,
): Promise<void> {
  const { url, allow, secrets, payment, profile, budget } = task;
  const facts = Object.entries({ ...task.facts, ...supplied })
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

/** Shows a rescue that worked as a change to the task file, and makes the change only when asked to. */
export async function offerRepair(offer: {
  file: string;
  original: string;
  repairs: Repair[];
  patchFile: string;
  flags: RunFlags;
  screen: Screen;
}): Promise<void> {
  const { original, repairs, patchFile, flags } = offer;
  const file = relative(".", offer.file);
  const asks = canAsk() && !flags.applyRepair && !flags.unattended;
  const screen = asks ? askingScreen() : offer.screen;
  const { repairTaskText } = await import("../../rescue/index.js");
  const { text, diff } = repairTaskText(original, repairs, file);
  if (text === original) return;
  screen.line();
  screen.line(bold("A rescue worked. "), `This change to ${file} would make it part of the script:`);
  for (const line of diff.trimEnd().split("\n")) screen.line("  ", (DIFF_STYLES[line[0] ?? ""] ?? dim)(line));
  const reply = asks ? await converse(stopping, (prompt) => prompt.ask([bold("Apply it? "), dim("[y / N] ")])) : "";
  if (flags.applyRepair || /^y(es)?$/i.test(reply?.trim() ?? "")) {
    if ((await readFile(file, "utf8")) === original) {
      await writeFile(file, text);
      return screen.line(green("✓ "), `Updated ${file}.`);
    }
    notice(`${file} was edited during the run, so it is left as it is.`);
  }
  // The next run will probably need no rescue, and so would not offer this again.
  await mkdir(dirname(patchFile), { recursive: true, mode: 0o700 });
  await writeFile(patchFile, diff, { mode: 0o600 });
  screen.line(dim("Not applied. To apply it later: "), cyan(`patch ${shellWord(file)} ${shellWord(patchFile)}`));
}
