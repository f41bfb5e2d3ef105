import { parseArgs } from "node:util";
import { killedRun, plans } from "./trial.js";

const { values: flags } = parseArgs({
  options: { runs: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
});
const endings: Record<string, { "server got nothing": number; "server got it once": number; faults: number }> = {};

for (const [index, plan] of plans(Number(flags.seed), Number(flags.runs)).entries()) {
  if (index > 0 && index % 20 === 0) console.error(`${index} runs: ${JSON.stringify(endings)}`);
  const { sent, status, faults } = await killedRun(plan);
  endings[status] ??= { "server got nothing": 0, "server got it once": 0, faults: 0 };
  if (sent <= 1) endings[status][sent === 0 ? "server got nothing" : "server got it once"] += 1;
  if (faults.length === 0) continue;
  endings[status].faults += 1;
  process.exitCode = 1;
  console.log(`${JSON.stringify(plan)}: ${faults.join(", ")}`);
}
console.table(endings);
