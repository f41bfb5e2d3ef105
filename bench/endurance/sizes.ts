import { parseTaskText } from "../../src/task/index.js";
import { SurefootError } from "../../src/util/index.js";
import { serveSite } from "../../test/support/site.js";
import { withScratchSurefoot } from "../scratch-surefoot.js";
import { printTable, timed, whole } from "../speed/measure.js";

const WARM_UP_STEPS = 50;
const STEPS = [100, 1000];

function heapMegabytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

/** A task that types and presses by turns. */
export async function longTasks(): Promise<void> {
  const site = await serveSite({
    "/": `<label>Note <input></label> <button onclick="count.value++">Next</button> Seen <output id="count">0</output>.`,
  });
  const rows: Record<string, string | number>[] = [];
  await withScratchSurefoot({ embeddings: "off" }, async (surefoot) => {
    for (const size of [WARM_UP_STEPS, ...STEPS]) {
      const pairs = Array.from({ length: size / 2 }, (_, at) => [{ enter: { note: `note ${at}` } }, "click Next"]);
      const steps = [...pairs.flat(), { verify: { text: `Seen ${size / 2}` } }];
      const before = heapMegabytes();
      let held = 0;
      const onStep = ({ index }: { index: number }): void => {
        if (index === steps.length) held = heapMegabytes() - before;
      };
      const { status, summary, usage } = await surefoot.run({ name: `long-${size}`, url: site.url, steps }, { onStep });
      if (status !== "done") throw new Error(`${size} steps ended ${status}: ${summary}`);
      const each = (usage.ms / size).toFixed(1);
      rows.push({ Steps: size, "Time, ms": whole(usage.ms), "ms a step": each, "Heap held, MB": held.toFixed(1) });
    }
  });
  printTable("A long task", rows.slice(1));
  site.close();
}

const HEAD = "url: https://a.test/\n";
const levels = Array.from({ length: 12 }, (_, at) => `  - &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
const TOO_MUCH = {
  "An alias bomb of 9¹² values": `${HEAD}steps:\n  - &a0 go\n${levels.join("\n")}\n`,
  "10,001 steps": `${HEAD}steps:\n${"  - go on\n".repeat(10_001)}`,
  "A file of 10 MiB": `${HEAD}goal: ${"x".repeat(10 * 2 ** 20)}\n`,
};

export async function refusals(): Promise<void> {
  const rows = [];
  for (const [name, text] of Object.entries(TOO_MUCH)) {
    let refusal: unknown;
    const ms = await timed(async () => {
      try {
        parseTaskText(text);
      } catch (error) {
        refusal = error;
      }
    });
    if (!(refusal instanceof SurefootError)) throw new Error(`Not refused: ${name}`, { cause: refusal });
    rows.push({ Input: name, "Refused in, ms": whole(ms), With: refusal.message.split("\n")[0] });
  }
  printTable("Past a limit", rows);
}
