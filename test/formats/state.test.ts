import { writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { openFixture, written } from "./fixtures.js";
import * as tasks from "./tasks.js";

const ids = written.files;

test("history lists the release's tasks, and those that were killed get their endings from its journal", async () => {
  const { json } = await openFixture("files");
  const [all, rows, paused] = await Promise.all([json("tasks"), json("tasks", ids.rows), json("tasks", ids.paused.id)]);

  expect(all.map(({ name, status }) => `${name} ${status}`).reverse()).toEqual([
    ...["words", "rows", "form", "goal", "board", "presence", "overview", "overview"].map((name) => `${name} done`),
    ...["supplier cancelled", "overview done", "two-suppliers failed"],
    ...["supplier done", "supplier done", "supplier failed", "supplier outcome_unknown"],
  ]);
  expect(rows).toMatchObject({ url: `${tasks.BOOKS}/invoices`, values: { amount: "$96.50" }, usage: { actions: 10 } });
  expect(all.map(({ withheld }) => withheld)).toEqual(all.map(() => []));
  expect(rows.timeline).toContainEqual(expect.objectContaining({ text: 'click menuitem "Pin"', decided_by: "local" }));
  expect(paused).toMatchObject({
    error: {
      code: "interrupted",
      message: expect.stringContaining(`gone through: POST ${tasks.BOOKS}/suppliers (step 2)`),
    },
    commits: [{ state: "answered" }],
  });
});

test("the release's keys open the service, its idempotency key replays, and its audit log goes on", async () => {
  const { service, read, site } = await openFixture("files");
  const [key, approver, logged] = ["api_key", "approver_key", "audit.jsonl"].map((file) => read(`home/${file}`));
  const { call } = await service();

  const { request, key: once } = tasks.ONCE;
  const again = await call("/v1/tasks", { body: request, once, key: key.trim() });
  expect(again).toMatchObject({ replayed: true, body: { id: ids.once, status: "done" } });
  expect((await call("/v1/tasks", { body: tasks.words, once })).body.error.code).toBe("idempotency_conflict");

  const late = await call("/v1/approvals/confirm", {
    body: { token: ids.paused.token, approve: true },
    key: approver.trim(),
  });
  expect(late.body.error.code).toBe("token_void");
  expect(site.received).toEqual([]);

  // Only people's own tools read this log, so a new line must have the old lines' fields.
  const log = read("home/audit.jsonl");
  const opened = logged
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .findLast(({ task_id }) => task_id === ids.paused.id);
  expect(log.slice(0, logged.length)).toBe(logged);
  expect(JSON.parse(log.slice(logged.length))).toMatchObject({ ...opened, event: "voided", at: expect.any(String) });
});

test("a saved login signs in, and a write that an old task dropped can be marked harmless", async () => {
  const { library, json, site } = await openFixture("files");
  await json("harmless", ids.presence, "1");
  const steps = [
    { verify: { text: "Now: Seated" } },
    { browse: "/account" },
    { verify: { text: "Signed in as Ann" } },
    { verify: { text: "Team Payables" } },
  ];
  const view = await (await library()).run({ ...tasks.presence, profile: "Ann at work", steps }, { unattended: true });
  expect(view).toMatchObject({ status: "done", error: null });
  expect(site.at("/api/desks/claimDesk")).toHaveLength(1);
});

test("a batch that was killed resumes, and repeats no row that may have committed", async () => {
  const { command, site, read, path } = await openFixture("files");
  const resume = () => command("run", "supplier.json", "--rows", "rows.csv", "--approve-all").ended;
  const rows = read("rows.csv");

  writeFileSync(path("rows.csv"), rows.replace("00123", "123"));
  expect(await resume()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("rows.csv:2 looks like an edited copy"),
  });

  writeFileSync(path("rows.csv"), rows);
  expect((await resume()).code).toBe(5);
  expect(site.suppliers()).toEqual(["Offline", "Twin", "Last"]);
  const results: Record<string, string>[] = parse(read("rows.results.csv"), { columns: true });
  expect(results.map(({ Name, status }) => `${Name} ${status}`)).toEqual([
    ...["Müller & Söhne done", "Twin done", "Offline done", "Unanswered outcome_unknown", "Twin done", "Last done"],
  ]);
  // A row whose task cannot be found is reported unknown too, in other words.
  expect(results[3].error).toContain(`no answer was seen: POST ${tasks.BOOKS}/suppliers`);
});
