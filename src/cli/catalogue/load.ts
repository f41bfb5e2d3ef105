import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Entry, MAX_ENTRIES } from "../../rank/index.js";
import { refuse } from "./files.js";
import { readEntryFile, readFolder, SKILL_FILE } from "./folder.js";
import { type Located, readTools } from "./tools.js";

/** A folder of tasks or skills, an MCP `tools/list` reply, or JSON Lines. */
export async function loadCatalogue(path: string, onNotice: (text: string) => void): Promise<Entry[]> {
  const found = await read(path, onNotice);
  if (found.length > MAX_ENTRIES) refuse(path, `It has ${found.length} entries, over the limit of ${MAX_ENTRIES}.`);
  if (found.length === 0) onNotice(`${path} holds no tasks, skills or tools.`);
  const byKey = new Map<string, Located>();
  for (const one of found) {
    const earlier = byKey.get(one.entry.key);
    if (!earlier) byKey.set(one.entry.key, one);
    else if (JSON.stringify(earlier.entry) !== JSON.stringify(one.entry))
      refuse(one.where, `The name ${JSON.stringify(one.entry.key)} is also used at ${earlier.where}.`, "Rename one.");
  }
  return [...byKey.values()].map(({ entry }) => entry);
}

async function read(path: string, onNotice: (text: string) => void): Promise<Located[]> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) return readFolder(path, onNotice);
  return SKILL_FILE.test(basename(path)) || /\.ya?ml$/i.test(path) ? [await readEntryFile(path)] : readTools(path);
}
