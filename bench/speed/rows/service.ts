import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { serveCommand } from "../../../test/faults/served.js";
import { LOOPBACK_ONLY } from "../../../test/support/loopback.js";
import { script } from "../contestants/script.js";
import type { Facts } from "../flow.js";
import { formTask, serveForm } from "../form.js";
import { type Bench, inParallel, interleave, nextRun, printTable, ratio, spread, timed } from "../measure.js";

const AT_ONCE = 8;

/** Tasks go in over HTTP, each behind its own proxy, and an approver answers each token as soon as it shows. */
export async function service({ launch, scratch, rounds = 3 }: Bench): Promise<void> {
  const form = await serveForm();
  const baseline = await script("Script", launch);
  const stock = await script("Stock script", { ...launch, args: LOOPBACK_ONLY });
  const served = await serveCommand(mkdtempSync(join(scratch, "service-")), {
    flags: ["--allow", form.url, "--concurrency", String(AT_ONCE)],
  });
  const rows = [];
  for (const ending of ["plain", "commit"] as const) {
    const flow = form.flow(ending);
    const ways = [
      (facts: Facts) => stock.run(flow, facts, () => {}),
      (facts: Facts) => baseline.run(flow, facts, () => {}),
      (facts: Facts) => served.complete({ ...formTask(flow.task.url, ending), facts }),
    ];
    const [plain, theirs, ours] = await interleave(ways, rounds, async (way) => {
      const ms = await timed(() =>
        inParallel(AT_ONCE, AT_ONCE, async () => {
          const facts = flow.facts(nextRun());
          await way(facts);
          if (!(await flow.stored?.(facts))) throw new Error("A task did not complete the form");
        }),
      );
      return (AT_ONCE * 60_000) / ms;
    });
    rows.push({ "": flow.name, Service: spread(ours), "× stock": ratio(ours, plain), "× script": ratio(ours, theirs) });
  }
  printTable(`Tasks a minute, ${AT_ONCE} at once`, rows);
  await Promise.all([served.stop(), baseline.close(), stock.close()]);
  form.close();
}
