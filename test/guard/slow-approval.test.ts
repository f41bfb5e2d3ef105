import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import type { Route } from "../support/site.js";
import { button, json, stage } from "./stage.js";

const { open } = stage({ learn_from_tasks: true });
const LIFE_MS = 1500;
const slowly = { answer: () => sleep(2200, true) };
const STEPS = [{ enter: { "Family name": "Moreno" } }, 'click "Save"'];
const FRESH = `"Bearer " + (Date.now() + ${LIFE_MS})`;
const put = (token: string, body = "{ name: box.value }") =>
  `send("/item", ${body}, { method: "PUT", headers: { authorization: ${token} } })`;

const expiring =
  (stored: string[], refusal: Route = json({}, 401)): Route =>
  (request, response) => {
    if (Number(request.headers.authorization?.slice(7)) < Date.now()) return refusal(request, response);
    stored.push(request.body);
    return json({})(request, response);
  };

async function profile(script: string, refusal?: Route, more = "") {
  const stored: string[] = [];
  const item = expiring(stored, refusal);
  const html = `<h1>Profile</h1><label>Family name <input id="box"></label>${button("Save", script)}${more}`;
  return { stored, ...(await open(html, STEPS, { "/item": item })) };
}

const SAVE = `say((await ${put(FRESH)}).ok ? "Saved" : "Could not save")`;

test.each<[string, string, Route?, string?]>([
  ["makes its token at the press", SAVE],
  ["signs out when a token is refused", `if ((await ${put(FRESH)}).ok) say("Saved"); else location = "/login"`],
  ["is refused with a 200", SAVE, json({ errors: [{ message: "jwt expired" }] })],
  [
    "renews its token on a timer",
    `await ${put("token")}; say("Saved")`,
    undefined,
    `<script>let token = ${FRESH}; setInterval(() => send("/auth/refresh").then(() => { token = ${FRESH} }), 300)</script>`,
  ],
  [
    "shows an error and switches its button off meanwhile",
    `go.disabled = true; await ${put(FRESH, "{ name: box.value, key: crypto.randomUUID() }")}.then(() => say("Saved"), () => say("Network error")); go.disabled = false`,
  ],
  [
    "tries again by itself a little later",
    `const save = () => ${put(FRESH)}.then(() => say("Saved"), () => setTimeout(save, 200)); save()`,
  ],
  [
    "empties its form, and renews its token when that is refused",
    `const body = { name: box.value }; box.value = ""; if (!(await ${put(FRESH, "body")}).ok) await ${put(FRESH, "body")}; say("Saved")`,
  ],
  [
    "keeps its token, and renews it when it is refused",
    `for (const _ of [1, 2]) { if ((await ${put("token")}).ok) return say("Saved"); token = ${FRESH} }`,
    undefined,
    `<script>let token = ${FRESH}</script>`,
  ],
])("a slow approval stores once on a page that %s", async (_, script, refusal, more) => {
  const { run, stored } = await profile(script, refusal, more);
  const { status, asked, view } = await run(slowly);
  expect([status, asked.length, stored.length], view.summary).toEqual(["done", 1, 1]);
});

test("a fresh request that differs from the one that was shown asks again", async () => {
  const { run, stored } = await profile(
    `window.n = (window.n ?? 0) + 1; await ${put(FRESH, "{ name: box.value, n }")}`,
  );
  const { status, asked } = await run({ answer: (_, turn) => turn === 0 && sleep(2200, true) });
  expect([status, asked.length, stored]).toEqual(["cancelled", 2, []]);
});

test("a token that is refused twice fails the step", async () => {
  const { run } = await profile(`await ${put('"Bearer 0"')}; say("Sent")`);
  expect(await run(slowly)).toMatchObject({
    view: { error: { code: "commit_refused" } },
    writes: ["PUT /item", "PUT /item"],
  });
});

test("a control that has committed is asked about before the press next time", async () => {
  const { run, stored } = await profile(SAVE);
  expect((await run()).asked).toMatchObject([{ request: { method: "PUT" } }]);
  const second = await run(slowly);
  expect(second).toMatchObject({ status: "done", asked: [{ target: "Save" }], writes: ["PUT /item"] });
  expect([second.asked[0].request, stored.length]).toEqual([undefined, 2]);
});

test("a remembered control can still be marked harmless, and is then forgotten", async () => {
  const { run } = await profile(SAVE);
  await run();
  expect((await run({ answer: () => ({ approve: true, harmless: true }) })).asked).toHaveLength(1);
  expect(await run()).toMatchObject({ status: "done", asked: [], writes: ["PUT /item"] });
});

test("a remembered control that now deletes is asked about again", async () => {
  const { run } = await profile(`await send("/other", {}, { method: location.hash ? "DELETE" : "PUT" }); say("Saved")`);
  const { asked } = await run();
  const second = await run({ task: { url: `${asked[0].url}#again` }, answer: (_, turn) => turn === 0 });
  expect(second).toMatchObject({ status: "cancelled", writes: [] });
});

test("a form whose token is renewed during the wait is submitted with the new one", async () => {
  const html = `<form method="post" action="/item"><input type="hidden" name="_token" id="token" value="t0"><label>Family name <input name="name"></label><button>Save</button></form>
    <script>setTimeout(() => { token.value = "t1" }, 1500); </script>`;
  const { run } = await open(html, STEPS, { "/item": "<h1>Saved</h1>" });
  for (const _ of ["at the wire", "before the press"]) {
    const { status, asked, arrived } = await run(slowly);
    const posted = arrived.filter(({ method }) => method === "POST").map(({ form }) => form._token);
    expect([status, asked.length, posted]).toEqual(["done", 1, ["t1"]]);
  }
});

test("a choice that is saved at once is made again", async () => {
  const html = `<label>Priority <select onchange='${put(FRESH, "{ value }")}.catch(() => {})'><option>Low<option>High</select></label>`;
  const { run } = await open(html, [{ choose: { what: "Priority", option: "High" } }], { "/item": expiring([]) });
  expect(await run(slowly)).toMatchObject({ status: "done", asked: [{}], writes: ["PUT /item", "PUT /item"] });
});

test("a press that sends nothing the second time is not done", async () => {
  const { run } = await profile(`if (!window.once) await (window.once = ${put(FRESH)}).catch(() => {}); say("Saved")`);
  expect(await run(slowly)).toMatchObject({ status: "failed", writes: ["PUT /item"] });
});
