import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const VERSION = "1.1.0";
const CACHE = fileURLToPath(new URL("../../node_modules/.cache/miniwob", import.meta.url));

/** The folder of MiniWoB++ pages. The first call fetches PyPI's `miniwob` wheel and unpacks it, running none of it. */
export function pagesFolder(): string {
  const unpacked = join(CACHE, VERSION);
  if (!existsSync(unpacked)) {
    mkdirSync(CACHE, { recursive: true });
    const partial = mkdtempSync(`${unpacked}-`);
    const python = (...args: string[]): unknown => execFileSync("python3", args, { cwd: partial, stdio: "inherit" });
    python("-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", `miniwob==${VERSION}`);
    python("-m", "zipfile", "-e", `miniwob-${VERSION}-py3-none-any.whl`, ".");
    renameSync(partial, unpacked);
  }
  return join(unpacked, "miniwob/html");
}

export function allTypes(): string[] {
  return readdirSync(join(pagesFolder(), "miniwob")).flatMap((file) => file.match(/^.*(?=\.html$)/) ?? []);
}
