import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

const PROFILE_SWITCH = "--user-data-dir=";
/** Its input closes when this process ends, however that comes about. */
const SWEEP = 'read _; kill -s KILL -- "-$0"; sleep 1; rm -rf -- "$@"';

/** A browser that was killed leaves the folder of its socket behind. */
function socketFolderOf(profile: string): string[] {
  try {
    const folder = dirname(readlinkSync(join(profile, "SingletonSocket")));
    return /^\.?(org|com)\./.test(basename(folder)) ? [folder] : [];
  } catch {
    return [];
  }
}

function remove(folders: string[]): void {
  for (const folder of folders) {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A temporary folder is not worth ending anything for.
    }
  }
}

/** Cleans up after a browser when it ends, and leaves a shell waiting to do so if this process is killed first. */
function lookAfter(browser: ChildProcess, artifacts: string): void {
  const profile = browser.spawnargs.find((one) => one.startsWith(PROFILE_SWITCH))?.slice(PROFILE_SWITCH.length);
  const folders = [artifacts, ...(profile ? [profile, ...socketFolderOf(profile)] : [])];
  const sweeper = spawn("/bin/sh", ["-c", SWEEP, String(browser.pid), ...folders], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Windows has no such shell.
  sweeper.on("error", () => {}).unref();
  browser.once("exit", () => {
    // Playwright removes the profile itself.
    remove(folders.filter((folder) => folder !== profile));
    sweeper.kill("SIGKILL");
  });
}

/**
 * Launches a browser that leaves nothing behind, and gives a way to kill it. Playwright keeps the process to itself,
 * so it is found among those that Node starts meanwhile, by a switch that the browser ignores.
 */
export async function launchWithCleanup<Browser>(
  launch: (artifactsDir: string, mark: string) => Promise<Browser>,
): Promise<{ browser: Browser; kill(): void }> {
  const artifacts = mkdtempSync(join(tmpdir(), "surefoot-browser-"));
  const mark = `--launched-as=${basename(artifacts)}`;
  const started: ChildProcess[] = [];
  const note = (message: unknown): void => void started.push((message as { process: ChildProcess }).process);
  subscribe("child_process", note);
  try {
    const browser = await launch(artifacts, mark);
    const child = started.find(({ spawnargs }) => spawnargs?.includes(mark));
    if (child) lookAfter(child, artifacts);
    return { browser, kill: () => void child?.kill("SIGKILL") };
  } catch (error) {
    remove([artifacts]);
    throw error;
  } finally {
    unsubscribe("child_process", note);
  }
}
