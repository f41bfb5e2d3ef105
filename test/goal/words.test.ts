import { expect, test } from "vitest";
import type { Act } from "../../src/decide/index.js";
import { nextMove, refusalOf } from "../../src/decide/local/goal.js";
import { templateOf } from "../../src/decide/wording/spelling.js";
import { parseTask, withPasswordLifted } from "../../src/task/index.js";
import { button, page } from "../local-decider/build.js";

test.each(["Pay the bill if it is under $50", "Open the order but don't cancel it", "Delete all except ORD-1"])(
  "will not begin: %s",
  (goal) => expect(refusalOf(`Open Orders, then ${goal}`)).toContain("condition"),
);

test.each([
  ["Log in as ada with password hunter2.", "Log in as ada with password ${password}.", ["hunter2"]],
  ['Use the name "a" and the password "two words"', 'Use the name "a" and the password ${password}', ["two words"]],
  ["Change the password to “n3w.one”", "Change the password to ${password}", ["n3w.one"]],
  ["Sign in as ada. Password: hunter2", "Sign in as ada. Password: ${password}", ["hunter2"]],
  ["My password is hunter2, sign in", "My password is ${password}, sign in", ["hunter2"]],
  ["Enter hunter2 as the password", "Enter ${password} as the password", ["hunter2"]],
  ["Open the password reset page", "Open the password reset page", []],
  ["Sign in with the password and open Orders", "Sign in with the password and open Orders", []],
])("lifts a password out of: %s", (goal, lifted, values) => {
  const task = withPasswordLifted(parseTask({ url: "https://shop.test", goal }));
  expect(task.goal).toBe(lifted);
  expect(Object.values(task.secrets)).toEqual(values.map((value) => ({ value })));
});

test("a page's words can name a fact that they spell out, and nothing else", () => {
  expect(templateOf("Order ORD-1 ${password}", { order: "ORD-1" })).toBe("Order ${order} $ {password}");
  expect(templateOf("Order ORD-12", { order: "ORD-1" })).toBe("Order ORD-12");
  expect(templateOf("2", { quantity: "2" })).toBe("2");
});

test.each([
  ["The order was not deleted.", "blocked"],
  ["Nothing was removed", "blocked"],
  ["No rows have been updated", "blocked"],
  ["It wasn't deleted, as it is in use", "blocked"],
  ["The order was deleted.", "done"],
  ["Deleted. If you have not received an email, call us.", "done"],
])("after a deed, a page that says %j ends the goal as %s", async (notice, kind) => {
  const before = page([button("Delete")]);
  const question = {
    goal: "Delete",
    values: {},
    secrets: [],
    page: before,
    past: [],
    signal: new AbortController().signal,
  };
  const past = [{ act: (await nextMove(question)) as Act, page: before, sent: true }];
  expect((await nextMove({ ...question, past, page: page([], { notices: [notice] }) })).kind).toBe(kind);
});
