// How much the quick commands add to bare Node, interleaved so that each sees the same machine.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mintToken } from "../../src/gate/index.js";
import { openState } from "../../src/store/index.js";
import { newTaskId, queuedView } from "../../src/task/index.js";

const ROUNDS = 21;
const home = mkdtempSync(join(tmpdir(), "surefoot-startup-"));
const state = openState({ home });

async function openApproval(): Promise<string> {
  const [token, id, url, now] = [mintToken(), newTaskId(), "http://127.0.0.1/", new Date().toISOString()];
  await state.tasks.save({ view: queuedView(id, "send"), url, created_at: now, updated_at: now, timeline: [] });
  const press = {
    action: "click",
    target: "Send",
    reason: "The button sends",
    url,
    fields: {},
    can_mark_harmless: false,
  };
  const expires_at = new Date(Date.now() + 600_000).toISOString();
  await state.approvals.open({
    ...press,
    token,
    expires_at,
    task_id: id,
    task_name: "send",
    step: null,
    has_screenshot: false,
  });
  return token;
}

const samples: Record<string, number[]> = {};
function time(name: string, args: string[]): void {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env: { ...process.env, SUREFOOT_HOME: home } });
  if (status !== 0) throw new Error(`${name} failed: ${stderr}`);
  samples[name] = [...(samples[name] ?? []), performance.now() - started];
}

for (let round = 0; round < ROUNDS; round++) {
  const token = await openApproval();
  time("bare Node", ["--eval", ""]);
  for (const args of [["--help"], ["pending"], ["approve", token], ["sites"]])
    time(String(args[0]), ["dist/cli/main.js", ...args]);
}
await state.close();
rmSync(home, { recursive: true });

const quantile = (list: number[], share: number): number =>
  Math.round(list.toSorted((a, b) => a - b)[Math.floor(list.length * share)] ?? 0);
const bare = quantile(samples["bare Node"] ?? [], 0.5);
console.table(
  Object.entries(samples).map(([command, list]) => ({
    command,
    "median ms": quantile(list, 0.5),
    quartiles: `${quantile(list, 0.25)}-${quantile(list, 0.75)}`,
    "over Node": quantile(list, 0.5) - bare,
  })),
);
