import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { type Repair, repairTaskText } from "../../rescue/index.js";
import { Redactor } from "../../secrets/index.js";
import { PRIVATE_FILE, PRIVATE_FOLDER } from "../../util/index.js";
import { notice } from "../report.js";
import { stopping } from "../stop.js";
import { bold, cyan, dim, green, type Part, red, type Screen, shellWord } from "../terminal/index.js";
import { askingScreen, canAsk, converse } from "../terminal/prompt.js";
import type { RunFlags } from "./source.js";

const DIFF_STYLES: Record<string, (text: string) => Part> = { "+": green, "-": red };

/** Shows a rescue that worked as a change to the task file, and makes the change only when asked to. */
export async function offerRepair(offer: {
  file: string;
  original: string;
  repairs: Repair[];
  patchFile: string;
  /** Those that the file spells out. */
  passwords?: string[];
  flags: Pick<RunFlags, "applyRepair" | "unattended">;
  screen: Screen;
}): Promise<void> {
  const { original, repairs, patchFile, flags } = offer;
  const file = relative(".", offer.file);
  const asks = canAsk() && !flags.applyRepair && !flags.unattended;
  const screen = asks ? askingScreen() : offer.screen;
  const { text, diff } = repairTaskText(original, repairs, file);
  if (text === original) return;
  const redactor = new Redactor();
  for (const password of offer.passwords ?? []) redactor.add(password);
  const shown = redactor.text(diff);
  screen.line();
  screen.line(bold("A stuck step was mended. "), `This change to ${file} would make that part of the script:`);
  for (const line of shown.trimEnd().split("\n")) screen.line("  ", (DIFF_STYLES[line[0] ?? ""] ?? dim)(line));
  const reply = asks ? await converse(stopping, (prompt) => prompt.ask([bold("Apply it? "), dim("[y / N] ")])) : "";
  if (flags.applyRepair || /^y(es)?$/i.test(reply?.trim() ?? "")) {
    if ((await readFile(file, "utf8")) === original) {
      await writeFile(file, text);
      return screen.line(green("✓ "), `Updated ${file}.`);
    }
    notice(`${file} was edited during the run, so it is left as it is.`);
  }
  if (shown !== diff) return screen.line(dim("Not applied. No patch is kept, as it would hold a password."));
  // The next run will probably need no rescue, and so would not offer this again.
  await mkdir(dirname(patchFile), { recursive: true, mode: PRIVATE_FOLDER });
  await writeFile(patchFile, diff, { mode: PRIVATE_FILE });
  screen.line(dim("Not applied. To apply it later: "), cyan(`patch ${shellWord(file)} ${shellWord(patchFile)}`));
}
