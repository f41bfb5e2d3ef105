import { randomUUID } from "node:crypto";
import { constants, copyFileSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

// Not write-file-atomic: it publishes what a full disk cut short, and loses a signal that comes while it writes.

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

function viaDraft(path: string, content: string | Uint8Array, publish: (draft: string, path: string) => void): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
  try {
    writeFileSync(draft, content, { mode: PRIVATE_FILE });
    publish(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Readers see the old content or the new, never a part. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  viaDraft(path, content, renameSync);
}

/** Some file systems, such as FAT and many shared folders, have no hard links. There the file is whole a moment later. */
function linkOrCopy(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch (error) {
    if (!["EPERM", "ENOTSUP", "ENOSYS", "EISDIR"].includes(Object(error).code)) throw error;
    copyFileSync(draft, path, constants.COPYFILE_EXCL);
  }
}

/** Creates the file, whole, unless it exists. Of racing processes exactly one gets true. */
export function claimFile(path: string, content: string): boolean {
  try {
    viaDraft(path, content, linkOrCopy);
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && (syscall === "link" || syscall === "copyfile")) return false;
    throw error;
  }
}
