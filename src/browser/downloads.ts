import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import type { Download } from "playwright";
import { messageOf, SurefootError } from "../util/index.js";

/** Claims a path that no file has, so that nothing is overwritten even by another task. */
async function claimPath(folder: string, fileName: string): Promise<string> {
  const { name, ext } = parse(fileName);
  await mkdir(folder, { recursive: true });
  for (let copy = 1; ; copy++) {
    const path = resolve(join(folder, `${name || "download"}${copy > 1 ? ` (${copy})` : ""}${ext}`));
    try {
      await writeFile(path, "", { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

export async function saveDownload(download: Download, folder: string): Promise<string> {
  let path: string | undefined;
  try {
    path = await claimPath(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  } catch (error) {
    if (path) await rm(path, { force: true });
    const message = `${download.suggestedFilename()} could not be downloaded: ${messageOf(error).split("\n")[0]}`;
    throw new SurefootError("download_failed", message);
  }
}
