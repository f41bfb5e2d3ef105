import { readdirSync, readFileSync } from "node:fs";

// What Linux tells of processes in /proc. One that ends while it is being read counts as gone.

const TICK_MS = 10;

function orElse<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const read = (pid: number, file: string) => orElse(() => readFileSync(`/proc/${pid}/${file}`, "utf8"), "");

function statOf(pid: number) {
  const stat = read(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { pid, alive: stat !== "" && fields[0] !== "Z", parent: Number(fields[1]), cpuMs: ticks * TICK_MS };
}

export const isAlive = (pid: number) => statOf(pid).alive;
export const commandOf = (pid: number) => read(pid, "cmdline").replaceAll("\0", " ");
export const descriptorsOf = (pid: number) => orElse(() => readdirSync(`/proc/${pid}/fd`).length, 0);

/** Anonymous memory, each shared page counted once in all. A share of program files would vary with what else runs. */
export const megabytesOf = (pid: number) =>
  Number(/^Pss_Anon:\s+(\d+)/m.exec(read(pid, "smaps_rollup"))?.[1] ?? 0) / 1024;

export function descendantsOf(root: number) {
  const all = readdirSync("/proc").map(Number).filter(Boolean).map(statOf);
  const found = [root];
  for (const pid of found) found.push(...all.filter((one) => one.alive && one.parent === pid).map((one) => one.pid));
  return found.slice(1);
}

/** The processor time of a process and of all that it has started. */
export const cpuMsOf = (root: number) => [root, ...descendantsOf(root)].reduce((ms, pid) => ms + statOf(pid).cpuMs, 0);
