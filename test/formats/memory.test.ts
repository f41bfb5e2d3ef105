import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { TaskInput } from "../../src/index.js";
import { isRenewed, openFixture } from "./fixtures.js";
import { PRESSES } from "./site.js";
import * as tasks from "./tasks.js";

test("every element, flow, plan and mark of format 1 serves a run with new facts", async () => {
  const { site, library, json } = await openFixture("files");
  const surefoot = await library();

  async function recalled(task: TaskInput, remembered: number, facts = {}) {
    site.received.length = 0;
    const chosenAfresh: string[] = [];
    const view = await surefoot.run(task, {
      facts,
      unattended: true,
      // The page saves this by a GET.
      approve: ['type "Countess" into the nickname field and click Save'],
      onTimeline: ({ decided_by = "memory", step }) => decided_by === "memory" || chosenAfresh.push(step?.text),
    });
    expect.soft(chosenAfresh, task.name).toEqual([]);
    expect.soft(view, task.name).toMatchObject({ status: "done", error: null, usage: { decisions: 0, remembered } });
    return view.values;
  }

  await recalled(tasks.words, PRESSES.length);
  expect(site.seen()).toEqual(PRESSES.map(([, , told]) => told).sort());

  const values = await recalled(tasks.rows, 13, { invoice: "INV-1043", customer: "Müller & Söhne" });
  expect(values).toMatchObject({ amount: "$12,800.00", reference: "R-1043", invoices: { length: 3 } });
  expect(site.seen()).toEqual([
    "balance",
    "pin INV-1043",
    ...[1041, 1041, 1042, 1043, 1043].map((n) => `preview INV-${n}`),
  ]);

  await recalled(tasks.form, 10, { who: "Grace", country: "Österreich", delivery: "Courier" });
  expect(site.seen()).toEqual([
    ...["country=Österreich", "currency=Euro", "delivery=courier", "first=Grace", "kept", "nick=Countess"],
    ...["phone=03-1234", "q=Grace", "searched", "statements=true", "street=Hauptstraße 5"],
  ]);

  // No planner is set, so only the stored plan can give this goal its steps.
  await recalled(tasks.goal, 1, { invoice: "INV-1042" });
  expect(site.at("/invoices/INV-1042")).toHaveLength(1);

  // Unattended, a write that no mark covers ends the run.
  await recalled(tasks.board, 7, { card: "4242" });
  expect(site.boardWrites()).toEqual(tasks.BOARD_WRITES);

  await recalled(tasks.overview("books.test:8080"), 1);

  // An entry whose key has changed would be learned again, beside the old one that nothing renews. Those that
  // are left unused here belong to the batch and the service's task.
  const { entries } = await json("sites", "books.test");
  const unused = (kind: string) => entries[kind].filter(({ last_used_at }) => !isRenewed(last_used_at));
  expect(["elements", "flows", "plans", "harmless"].map((kind) => entries[kind].length)).toEqual([57, 6, 1, 7]);
  expect(unused("elements").map(({ step }) => step)).toEqual(["account", "click Add supplier", "name"]);
  expect(unused("flows").map(({ task }) => task)).toEqual(["overview"]);
  expect(unused("plans")).toEqual([]);
});

test("a site that the release forgot during a run is not written back by that run", async () => {
  const { library, json, path, read } = await openFixture("files");
  const surefoot = await library();
  const [ledger, forgetting] = [path("home/sites/.surefoot-ledger"), read("home/sites/.surefoot-ledger")];
  const known = async () => (await json("sites")).map(({ site }) => site);

  rmSync(ledger);
  const view = await surefoot.run(tasks.overview("gone.test"), { onStep: () => writeFileSync(ledger, forgetting) });
  expect(view.status).toBe("done");
  expect(await known()).toEqual(["bank.test", "books.test", "books.test:8080"]);

  await surefoot.run(tasks.overview("gone.test"));
  expect(await known()).toContain("gone.test");
});
