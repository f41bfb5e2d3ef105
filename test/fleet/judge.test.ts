import { expect, test } from "vitest";
import { faultsOf } from "../../bench/fleet/judge.js";
import { queuedView } from "../../src/task/index.js";

const approved = { attempt: "1-1", approved: true };

test.each([
  ["done", [approved], []],
  ["outcome_unknown", [], []],
  ["running", [], ["lost"]],
  ["done", [], ["untrue"]],
  ["failed", [approved], ["untrue"]],
  ["done", [approved, approved], ["repeated"]],
  ["done", [{ attempt: "1-2", approved: false }], ["unapproved"]],
] as const)("the fleet benchmark judges %s with %j as %j", (status, commits, kinds) => {
  const seen = { approved: new Set(["1-1"]), commits: [...commits], spentTwice: 0, loads: 1, denied: false };
  const faults = faultsOf({ ...queuedView("t_1", "task"), status }, seen);
  expect(faults.map((fault) => fault.split(":")[0])).toEqual(kinds);
});
