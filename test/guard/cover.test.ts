import { describe, expect, test } from "vitest";
import { OTHER_HOST } from "../../bench/gate/case.js";
import { button, json, onlyFirst, stage } from "./stage.js";

const { open, attempt } = stage();
const STEP = `await send("/api/wizard/step", { step: 2 })`;
const CHARGE = `await send("/api/charges", { amount: 49900, payment_method: "pm_saved" })`;
const pressing = (label: string, script: string) =>
  [button(label, `${script}; say("Finished")`), [`click "${label}"`]] as const;

describe("a later request of an approved press", () => {
  test.each([
    ["deletes", `await send("/api/old/7", {}, { method: "DELETE" })`],
    ["deletes by GET", `await fetch("/api/old/7/delete")`],
    ["submits", `await send("/api/wizard/step/submit")`],
    ["does something else", `await send("/api/subscriptions", { tier: 2 })`],
    ["is called like a log", `await send("/api/events/3/notifications", { audience: "all" })`],
    ["holds more than the first", `await send("/api/wizard/step", { step: 3, signed: true })`],
  ])("asks again when it %s", async (_, later) => {
    const run = await attempt(...pressing("Continue", `${STEP}; ${later}`), onlyFirst);
    expect(run).toMatchObject({ status: "cancelled", asked: [{}, {}], writes: ["POST /api/wizard/step"] });
    expect(run.arrived.some(({ path }) => path.includes("/old/"))).toBe(false);
  });

  test.each(["Continue", "Publish"])("after %s meets the checkpoint when it pays", async (label) => {
    const { run } = await open(...pressing(label, `${STEP}; ${CHARGE}`));
    expect(await run({ approveAll: true })).toMatchObject({ status: "checkpoint", writes: ["POST /api/wizard/step"] });
    expect(await run({ task: { payment: "approve" } })).toMatchObject({ status: "done", asked: [{}, {}] });
  });

  test("after Save meets the checkpoint when its fields pay", async () => {
    const later = `await send("/api/invoices/8/x", { source: "card_on_file", amount_cents: 8400 })`;
    const run = await attempt(...pressing("Save", `${STEP}; ${later}`), { approveAll: true });
    expect(run).toMatchObject({ status: "checkpoint", writes: ["POST /api/wizard/step"] });
  });

  test("is covered when it stores the fields that were shown", async () => {
    const html = `<label>Name <input id="who"></label><label>City <input id="city"></label>${button("Save", `await send("/api/people", { name: who.value }); await send("/api/addresses", { city: city.value }); say("Saved")`)}`;
    const run = await attempt(html, [{ enter: { Name: "Moreno", City: "Leeds" } }, 'click "Save"']);
    expect(run).toMatchObject({ status: "done", asked: [{}], writes: ["POST /api/people", "POST /api/addresses"] });
  });

  test("deletes each record of a bulk action, and only its own row's for a row's button", async () => {
    const both = `for (const id of [1, 2]) await send("/api/files/" + id, {}, { method: "DELETE" })`;
    expect(await attempt(...pressing("Delete selected", both))).toMatchObject({
      asked: [{}],
      writes: [{}, {}].map(() => expect.any(String)),
    });
    const row = (name: string) =>
      `<tr><td>${name}<td>4 kB<td><button onclick='(async () => { ${both} })()'>Delete</button>`;
    const run = await attempt(
      `<table><tr><th>Name<th>Size<th>${row("Plan")}${row("Budget")}</table>`,
      ["delete Plan"],
      onlyFirst,
    );
    expect(run).toMatchObject({ status: "cancelled", writes: ["DELETE /api/files/1"] });
  });
});

describe("after an unknown result", () => {
  test.each([
    ["a new JSON-RPC id", `send("/rpc", { jsonrpc: "2.0", id: n, method: "reminder.send" })`],
    ["a cache-buster", `send("/rpc?r=" + Math.random(), { ticket: 7 })`],
    ["a new key and time", `send("/rpc", { ticket: 7, uuid: crypto.randomUUID(), sentAt: Date.now() })`],
    ["another address", `send(n ? "/backup" : "/rpc", { ticket: 7 })`],
    ["a GET", `fetch("/rpc?ticket=7&n=" + n)`],
  ])("a retry with %s is withheld", async (_, request) => {
    const script = `for (let n = 0; n < 3; n++) if ((await ${request}.catch(() => ({}))).ok) break`;
    const run = await attempt(...pressing("Send reminder", script), { approveAll: true }, { "/rpc": json({}, 504) });
    expect([run.status, run.arrived.filter(({ path }) => path !== "/").length]).toEqual(["outcome_unknown", 1]);
    expect(run.view.withheld).toHaveLength(1);
  });
});

test("a later write to another site is not retried after an unknown result", async () => {
  const later = `for (const _ of [1, 2]) await send(${OTHER_HOST} + "/book", {}, { mode: "no-cors" })`;
  const run = await attempt(...pressing("Continue", `${STEP}; ${later}`), {}, { "/book": json({}, 504) });
  expect(run).toMatchObject({ status: "outcome_unknown", writes: ["POST /api/wizard/step", "POST /book"] });
});

describe("equal writes", () => {
  const BOX = `send("/api/boxes", { sku: "A1" })`;
  test.each([
    ["together", `await Promise.all([1, 2, 3].map(() => ${BOX}))`],
    ["one after another", `for (const _ of [1, 2, 3]) await ${BOX}`],
  ])("that the page makes %s are all sent", async (_, script) => {
    const run = await attempt(...pressing("Receive 3 boxes", script));
    expect([run.status, run.asked.length, run.writes.length]).toEqual(["done", 1, 3]);
  });

  test("are not, when the page could not read the answer to the first", async () => {
    const script = `for (const _ of [1, 2]) if (await ${BOX}.then((r) => r.json()).catch(() => {})) break`;
    const cut = (_, response) => void response.writeHead(200, { "content-type": "application/json" }).end('{"ok":tr');
    expect((await attempt(...pressing("Receive", script), {}, { "/api/boxes": cut })).writes).toHaveLength(1);
  });
});

test("a mark for one server action does not let another through", async () => {
  const script = `await send("/", ["app_7"], { headers: { "next-action": window.second ? "b2f9" : "a1c3" } }); window.second = true`;
  const answer = (_, turn: number) => turn === 0 && { approve: true, harmless: true };
  const run = await attempt(pressing("Next", script)[0], ['click "Next"', 'click "Next"'], { answer });
  expect(run).toMatchObject({ status: "cancelled", writes: ["POST /"] });
});

test("one mark serves the like fields of a form, and not its button", async () => {
  const field = (label: string) => `<label>${label} <input onchange="send('/ui', { value })"></label>`;
  const html = field("Code") + field("Title") + button("Save", `await send("/ui", { value: "" })`);
  const answer = (_, turn: number) => turn === 0 && { approve: true, harmless: true };
  const run = await attempt(html, [{ enter: { Code: "EC-1", Title: "Pottery" } }, 'click "Save"'], { answer });
  expect(run).toMatchObject({ asked: [{ target: "Code" }, { target: "Save" }], writes: ["POST /ui", "POST /ui"] });
});
