import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { parse } from "yaml";
import { taskEntry } from "../../decide/index.js";
import { type Entry, entryFrom, MAX_ENTRIES } from "../../rank/index.js";
import { loadTaskOrShared, PASSED_OVER, TASK_FILE } from "../../task/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { refuse, textOf } from "./files.js";
import { type Located, readTools } from "./tools.js";

const SKILL_FILE = /^skill\.md$/i;
const FRONT_MATTER = /^\s*---[ \t]*\n(?<head>.*?)^---[ \t]*$(?<body>.*)/ms;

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
  return SKILL_FILE.test(basename(path)) || /\.ya?ml$/i.test(path) ? readEntryFile(path) : readTools(path);
}

/** The skills and tasks under a folder. One that cannot be read is reported and left out, unless that leaves none. */
async function readFolder(root: string, onNotice: (text: string) => void): Promise<Located[]> {
  const found: Located[] = [];
  const faults: SurefootError[] = [];
  for (const path of await filesUnder(root, new Set())) {
    try {
      found.push(...(await readEntryFile(path, root)));
    } catch (error) {
      if (!(error instanceof SurefootError)) throw error;
      faults.push(error);
    }
  }
  if (found.length === 0 && faults[0]) throw faults[0];
  for (const { message } of faults) onNotice(`Left out: ${message}`);
  return found;
}

/** Nothing, for a file of shared steps. */
async function readEntryFile(path: string, root = dirname(path)): Promise<Located[]> {
  if (SKILL_FILE.test(basename(path))) return [await readSkill(path, root)];
  const { task, isShared } = await loadTaskOrShared(path);
  return isShared ? [] : [{ entry: taskEntry(task), where: path }];
}

/** Links are followed, since skills are often installed as links. A skill's other files are its own business. */
async function filesUnder(folder: string, visited: Set<string>): Promise<string[]> {
  const real = await realpath(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  const names = (await readdir(folder)).filter((name) => !PASSED_OVER.test(name)).sort();
  const skill = names.find((name) => SKILL_FILE.test(name));
  if (skill) return [join(folder, skill)];
  const files: string[] = [];
  for (const path of names.map((name) => join(folder, name))) {
    const kind = await stat(path).catch(() => undefined);
    if (kind?.isDirectory()) files.push(...(await filesUnder(path, visited)));
    else if (kind?.isFile() && TASK_FILE.test(path)) files.push(path);
  }
  return files;
}

async function readSkill(path: string, root: string): Promise<Located> {
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const text = (await textOf(path)).replaceAll("\u00A0", " ");
  const match = FRONT_MATTER.exec(text);
  const { head = "", body = text } = (match?.index === 0 && match.groups) || {};
  const fields = frontMatter(head, path);
  const field = (name: string): string => (typeof fields[name] === "string" ? fields[name].trim() : "");
  const description = field("description");
  // Folders between the catalogue's and the skill's own group skills.
  const family = field("family") || relative(root, dirname(path)).split(sep).slice(0, -1).join("/");
  const name = field("name") || basename(resolve(path, ".."));
  return {
    entry: entryFrom({ name, description: description || body, more: description && body, family }),
    where: path,
  };
}

function frontMatter(head: string, path: string): Record<string, unknown> {
  // Agents accept "description: Use when: …" though YAML does not, so skills are written that way.
  const quoted = head.replace(
    /^(description: +)([^\s"'|>].*: .*(?:\n +\S.*)*)/im,
    (_, key, value) => key + JSON.stringify(value),
  );
  try {
    const fields = Object.entries(parse(quoted, { schema: "failsafe", logLevel: "error" }) ?? {});
    return Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value]));
  } catch (error) {
    refuse(path, `Its front matter is not YAML (${messageOf(error).split(/:?\n/)[0]}).`);
  }
}
