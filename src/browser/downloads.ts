import { mkdir, open, rm, writeFile } from "node:fs/promises";
import { extname, join, parse, resolve } from "node:path";
import type { Download } from "playwright";
import { messageOf, SurefootError } from "../util/index.js";

export interface DownloadOptions {
  /** The folder. */
  downloads: string;
  /** What a file is by its opening text, when that is not what it is named as. Such a file is not kept. */
  impostorIn?(head: string, extension: string): string | undefined;
}

const HEAD_BYTES = 50_000;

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

async function headOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
  return buffer.toString("utf8", 0, bytesRead).trim();
}

export async function saveDownload(
  download: Download,
  { downloads: folder, impostorIn }: DownloadOptions,
): Promise<string> {
  let path: string | undefined;
  try {
    path = await claimPath(folder, download.suggestedFilename());
    await download.saveAs(path);
    const impostor = impostorIn?.(await headOf(path), extname(path).toLowerCase());
    if (impostor) throw new Error(`the server sent ${impostor} in its place.`);
    return path;
  } catch (error) {
    if (path) await rm(path, { force: true });
    const message = `${download.suggestedFilename()} could not be downloaded: ${messageOf(error).split("\n")[0]}`;
    throw new SurefootError("download_failed", message);
  }
}
