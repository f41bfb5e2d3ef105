import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type OpenOptions, Surefoot, type TimelineEntry } from "../src/index.js";
import { LOOPBACK_ONLY } from "../test/support/loopback.js";

/** Lends a Surefoot with empty memory, the local decider, no rescue and a browser that stays on loopback. */
export async function withScratchSurefoot<T>(
  options: OpenOptions,
  use: (surefoot: Surefoot) => Promise<T>,
): Promise<T> {
  const home = await mkdtemp(join(tmpdir(), "surefoot-bench-"));
  const surefoot = await Surefoot.open({
    home,
    sites_dir: join(home, "sites"),
    decision_model: "local",
    max_rescues: 0,
    browser_args: LOOPBACK_ONLY,
    ...options,
  });
  try {
    return await use(surefoot);
  } finally {
    await surefoot.close();
    await rm(home, { recursive: true, force: true });
  }
}

export function timelineLine(entry: TimelineEntry): string {
  const by = entry.decided_by ? ` [${entry.decided_by} ${entry.probability?.toFixed(2) ?? ""}]` : "";
  return `      ${entry.step?.index ?? "-"} ${entry.kind}: ${entry.text}${by} ${Math.round(entry.ms)} ms`;
}

export function share(part: number, whole: number): string {
  return `${part}/${whole} (${whole === 0 ? 0 : ((100 * part) / whole).toFixed(1)}%)`;
}
