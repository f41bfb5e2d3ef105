import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { newUser } from "./support.js";

test("the demo approves its own payments, uses memory the second time and leaves the user's store alone", async () => {
  const user = newUser();
  const { code, stdout, stderr } = await user.run("demo");
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout.match(/approving its own step/g)).toHaveLength(2);
  expect(stdout).toMatch(/ledger: \$1,280.00 paid for INV-1042, \$214.75 paid for INV-1043\n/);
  expect(stdout).toMatch(/First run +[1-9]\d* +0 .*\n +Second run +0 +[1-9]/);
  expect(stdout).not.toContain("practice-makes-perfect");
  expect(existsSync(user.home)).toBe(false);
});
