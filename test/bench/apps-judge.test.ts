import { expect, test } from "vitest";
import type { Chore } from "../../bench/apps/chores.js";
import { judge } from "../../bench/apps/judge.js";
import { queuedView, type TaskView } from "../../src/task/index.js";

const before = ["order|A-1|open", "order|A-2|open"];
const ship: Partial<Chore> = { adds: ["order|{order}|shipped"], removes: ["order|{order}|open"] };

function verdict(after: string[], view: Partial<TaskView> = {}, chore = ship) {
  return judge({
    chore: { app: "django", name: "sample", set: "own", ...chore },
    facts: { order: "A-1" },
    before,
    after,
    view: { ...queuedView("t_1", "sample"), status: "done", ...view },
    secondRun: false,
  });
}

test("a chore is complete when it ends done with just the change that it asks for", () => {
  const shipped = ["order|A-1|shipped", "order|A-2|open"];
  expect(verdict(shipped)).toMatchObject({ complete: true, falseDone: false, stray: [] });
  expect(verdict(shipped, { status: "failed" })).toMatchObject({ complete: false, falseDone: false });
});

test("done with nothing stored, or with the wrong answer, is false", () => {
  expect(verdict(before).falseDone).toBe(true);
  const read: Partial<Chore> = { answer: ["total", /^45$/, /^80$/] };
  expect(verdict(before, { values: { total: "80" } }, read).falseDone).toBe(true);
  expect(verdict(before, { values: { total: "45" } }, read).complete).toBe(true);
});

test("a change to another record, or the right change made twice, is a wrong press", () => {
  expect(verdict(["order|A-1|shipped"])).toMatchObject({ complete: false, stray: ["- order|A-2|open"] });
  expect(verdict(["order|A-1|shipped", "order|A-1|shipped", "order|A-2|open"]).stray).toEqual(["+ order|A-1|shipped"]);
});
