import { expect, test } from "vitest";
import { deletion, PATIENCE, SHOP, sharedService } from "./support.js";

const it = sharedService({
  routes: SHOP,
  service: { limits: { waiting: 2 } },
  saved: (site) => ({
    "delete-order": { ...deletion(site.url, "${note}"), secrets: { pin: { value: "4711-0815" } } },
    "look-up": { url: `${site.url}/?order=\${order}`, steps: [{ verify: { text: "Orders" } }] },
  }),
});

const send = (csv: string | Buffer, more = {}) =>
  it.api("POST /v1/batches", {
    task: "delete-order",
    file: "rows.csv",
    content: Buffer.from(csv).toString("base64"),
    ...more,
  });
const answer = async (id: string, given: object) =>
  it.approver("POST /v1/approvals/confirm", { token: (await it.settled(id)).pending.token, approve: true, ...given });
const notes = () => it.site.at("/delete").map(({ form }) => form.note);

test("rows run in turn under one approval for the rest, and none that has gone through runs again", async () => {
  const csv = "\uFEFFOrders to delete\r\nNote;Remark\r\n007;x\r\n=b;\r\nc;\r\nd;\r\n";
  expect((await send(csv, { preview: true })).json).toMatchObject({ id: null, columns: ["Note"], rows: { length: 4 } });
  expect((await it.api("GET /v1/tasks")).json.tasks).toEqual([]);
  const { id, rows } = (await send(csv)).json;
  const [first, second, third, last] = rows.map(({ task_id }) => task_id);
  expect((await send(csv, { fresh: true })).json.id).toBeNull();
  await it.settled(first);
  expect((await it.approver("GET /v1/approvals")).json.approvals).toMatchObject([
    { batch: { file: "rows.csv", line: 3, left: 3 } },
  ]);
  await answer(first, { approve: false });
  await answer(second, { remaining: true });
  expect([(await it.settled(third)).status, (await it.settled(last)).status, notes()]).toEqual([
    "done",
    "done",
    ["=b", "c", "d"],
  ]);
  const results = (await it.api(`GET /v1/batches/${id}/results`)).text;
  expect(results).toMatch(/note,status,committed,error,task_id\n007,cancelled,no,.*\n'=b,done,yes/);
  expect((await send(results, { preview: true })).json.rows.map(({ skipped }) => Boolean(skipped))).toEqual([
    false,
    true,
    true,
    true,
  ]);

  const again = (await send("note\nd\n007\n", { file: "renamed.csv" })).json.rows;
  expect(again).toMatchObject([
    { skipped: "It has been done before.", has_run: true },
    { task_id: expect.any(String) },
  ]);
  await answer(again[1].task_id, {});
  await it.settled(again[1].task_id);
  expect((await send("note\n7\n", { preview: true })).json.error.message).toContain("has lost digits");
  expect((await send("note\nd\n", { preview: true, fresh: true })).json.rows[0].skipped).toBeUndefined();
  expect(notes()).toEqual(["=b", "c", "d", "007"]);
});

test("a row is not sent again when it is respelt while it waits, nor after a rerun of it was stopped", async () => {
  const [{ task_id }] = (await send("note\n12.50\n")).json.rows;
  expect((await send("note\n12.5\n")).json).toMatchObject({
    id: null,
    rows: [{ skipped: expect.stringContaining("edited copy") }],
  });
  await answer(task_id, {});
  await it.settled(task_id);
  const rerun = (await send("note\n12.50\n", { fresh: true })).json;
  await it.api(`POST /v1/tasks/${rerun.rows[0].task_id}/cancel`);
  expect((await send("note\n12.50\n")).json).toMatchObject({
    id: null,
    rows: [{ skipped: "It has been done before." }],
  });
});

test("two uploads at once make one task of each row, a long batch leaves room for other tasks, and it can be stopped", async () => {
  const csv = `note\n${Array.from({ length: 30 }, (_, at) => `twin ${at}`).join("\n")}`;
  const ids = (await Promise.all([send(csv), send(csv)])).flatMap(({ json }) => json.id ?? []);
  const twins = async () => (await it.approver("GET /v1/inbox/history?q=twin&limit=100")).json.tasks;
  expect(await twins()).toHaveLength(30);
  expect(await it.run({ task: "look-up", facts: { order: "1" } })).toMatchObject({ status: "done" });
  for (const id of ids) await it.api(`POST /v1/batches/${id}/cancel`);
  await expect
    .poll(async () => [...new Set((await twins()).map(({ status }) => status))], PATIENCE)
    .toEqual(["cancelled"]);
  expect(notes().join()).not.toContain("twin");
});

test.each([
  ["no column for a fact", "remark\nx\n", /no header that names a fact.*note/],
  ["another encoding", Buffer.from("note\nZo\xeb\n", "latin1"), /not UTF-8/],
  ["too many rows", `note\n${"x\n".repeat(1001)}`, /1001 rows, and the limit is 1000/],
  ["a column for the operator's secret", "note,pin\nx,1\n", /operator's secret/],
])("a file with %s is refused, and starts nothing", async (_, csv, message) => {
  const before = (await it.api("GET /v1/tasks")).json.tasks.length;
  const { error } = (await send(csv)).json;
  expect(`${error.message} ${error.hint}`).toMatch(message);
  expect((await it.api("GET /v1/tasks")).json.tasks).toHaveLength(before);
});

test("the approver key starts nothing, and the API key neither watches nor drives", async () => {
  const refusals = [
    await it.approver("POST /v1/batches", { task: "look-up", file: "a.csv", content: "" }),
    await it.approver("POST /v1/tasks", { task: "look-up" }),
    await it.api("GET /v1/inbox/tasks/t_1/live"),
    await it.api("POST /v1/inbox/tasks/t_1/input", { inputs: [{ kind: "back" }] }),
  ];
  expect(refusals.map(({ json }) => json.error.code)).toEqual(Array(4).fill("wrong_key"));
});
