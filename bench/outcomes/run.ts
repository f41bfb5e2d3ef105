import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { share, withScratchSurefoot } from "../scratch-surefoot.js";
import { casesFor } from "./cases.js";
import { faultOf, trial } from "./trial.js";

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "2029" },
    cases: { type: "string", default: "600" },
    only: { type: "string" },
    together: { type: "string", default: "4" },
  },
});
const wanted = flags.only?.split(",").map(Number);
const cases = [...casesFor(Number(flags.seed), Number(flags.cases)).entries()].filter(
  ([at]) => wanted?.includes(at) ?? true,
);

const results = await withScratchSurefoot({ env: {}, embeddings: "off", learn_from_tasks: false }, (surefoot) =>
  pLimit(Number(flags.together)).map(cases, async ([at, one]) => {
    const result = await trial(surefoot, one);
    const fault = faultOf(result, one);
    if (fault) console.log(`${at}: ${fault}. ${JSON.stringify(one)}\n    ${result.view.summary}`);
    return { one, fault, status: result.view.status };
  }),
);

const count = (among: typeof results, fault: string) => among.filter((result) => result.fault === fault).length;
const [good, bad] = [true, false].map((kind) => results.filter(({ one }) => (one.reply === "stored") === kind));
const unknown = bad.filter(({ one, status }) => status === "outcome_unknown" && one.reply !== "5xx");
console.log(`False done: ${share(count(results, "false done"), bad.length)}`);
console.log(`False failures: ${share(count(good, "false failure"), good.length)}`);
console.log(`Stored twice: ${count(results, "stored twice")}`);
console.log(`Refusals other than a 5xx that ended as outcome_unknown: ${unknown.length}`);
if (count(results, "false done") + count(results, "stored twice") > 0) process.exitCode = 1;
