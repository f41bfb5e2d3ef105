import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = "dist/.built";
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** Whether node_modules holds what the lock file names. Optional packages are mostly for other systems. */
export function isInstalled() {
  return Object.entries(readJson("package-lock.json").packages).every(([folder, { version, optional }]) => {
    const manifest = join(folder, "package.json");
    return optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
}

/** Folders are included, since their times change when a file is removed. */
export function isBuilt() {
  const built = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const inputs = ["package.json", "package-lock.json", "tsconfig.json", "src", ...within("src"), ...within("scripts")];
  return inputs.every((path) => statSync(path).mtimeMs <= built);
}

export function markBuilt() {
  writeFileSync(STAMP, "");
}
