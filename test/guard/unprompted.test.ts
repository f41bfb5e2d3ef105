import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { OTHER_HOST } from "../../bench/gate/case.js";
import { testSite } from "../support/surefoot.js";
import { button, deny, json, stage } from "./stage.js";
import { never } from "./support.js";

const { surefoot, open, attempt } = stage();
const ROWS = `rows.innerHTML = "<tr><td>INV-1<td>Overdue<tr><td>INV-2<td>Paid"`;
const table = (script: string) =>
  `<h1>Invoices</h1><table><thead><tr><th>Number<th>Status<tbody id="rows"></table><script>${script}</script>`;
const EXTRACT = [{ extract: { what: "the invoices", into: "invoices" } }];
const WHOLE = { status: "done", view: { values: { invoices: [{ Number: "INV-1" }, { Number: "INV-2" }] } } };
const ACTION = `send("/", [], { headers: { "next-action": "7f3a9c" } })`;
const byAction = table(`${ACTION}.then(() => ${ROWS})`);

describe("a list that loads by POST", () => {
  test.each([
    [
      "JSON-RPC",
      `send("/data/account.move/web_search_read", { jsonrpc: "2.0", id: 1, method: "call", params: { method: "web_search_read" } })`,
    ],
    ["GraphQL", `send("/graphql", { query: "{ invoices { number } }" })`],
  ])("arrives unasked over %s", async (_, request) => {
    expect(await attempt(table(`${request}.then(() => ${ROWS})`), EXTRACT, deny)).toMatchObject({
      ...WHOLE,
      asked: [],
    });
  });

  test.each([
    ["then", byAction],
    ["await", table(`(async () => { await send("/api/x"); ${ROWS} })()`)],
    [
      "an XHR",
      table(
        `const x = new XMLHttpRequest(); x.open("POST", "/api/x"); x.addEventListener("load", () => ${ROWS}); x.send()`,
      ),
    ],
    ["a late timer", table(`setTimeout(() => send("/api/x").catch(() => {}).then(() => ${ROWS}), 400)`)],
  ])("is asked about once when the page waits by %s, and the answer can be kept", async (_, html) => {
    const { run } = await open(html, EXTRACT);
    const first = await run({ answer: () => ({ approve: true, harmless: true }) });
    expect(first).toMatchObject({ ...WHOLE, asked: [{ can_mark_harmless: true }] });
    expect(await run({ unattended: true })).toMatchObject({ ...WHOLE, asked: [] });
  });

  test("is not asked about again in the run that approved it", async () => {
    expect(await attempt(byAction, ["reload the page", ...EXTRACT])).toMatchObject({ ...WHOLE, asked: [{}] });
  });

  test("is covered by the approval of all steps, and not by that of one", async () => {
    const { run } = await open(byAction, EXTRACT);
    expect(await run({ approveAll: true, unattended: true })).toMatchObject(WHOLE);
    expect(await run({ approve: ["extract the invoices"], unattended: true })).toMatchObject({ writes: [] });
  });

  test.each([[EXTRACT], [[{ verify: { no_text: "Overdue" } }]]])(
    "is not taken for empty when it is withheld",
    async (steps) => {
      const { run, site } = await open(byAction, steps);
      expect(await run(deny)).toMatchObject({ status: "cancelled", writes: [] });
      const { view } = await run({ unattended: true });
      expect(view).toMatchObject({ error: { code: "needs_approval" }, withheld: [{ method: "POST", url: site.url }] });
    },
  );

  test("is not taken for empty when a third party was to fill it", async () => {
    const html = table(`send(${OTHER_HOST} + "/x", {}, { mode: "no-cors" }).then(() => ${ROWS})`);
    expect(await attempt(html, EXTRACT)).toMatchObject({ asked: [], view: { error: { code: "incomplete" } } });
  });
});

test("a long poll that was approved holds up no step", async () => {
  const html = table(`${ROWS}; send("/bus/poll").then(() => {})`);
  expect(await attempt(html, EXTRACT, {}, { "/bus/poll": never })).toMatchObject({ ...WHOLE, asked: [{}] });
});

test("what a page that a step opens sends as it loads is not retried after an unknown result", async () => {
  const confirming = `<script>(async () => { for (const _ of [1, 2]) await fetch("/api/x", { method: "POST" }) })()</script>`;
  const run = await attempt(
    "<h1>Mail</h1>",
    [{ browse: "/link" }],
    {},
    { "/link": confirming, "/api/x": json({}, 504) },
  );
  expect(run).toMatchObject({ status: "outcome_unknown", writes: ["POST /api/x"] });
});

test("a token refresh on a timer passes", async () => {
  const html = `<script>setInterval(() => send("/api/token/refresh/", { refresh: "abc" }).then(() => say("Renewed")), 200)</script>`;
  expect(await attempt(html, [{ wait_for: { text: "Renewed" } }], deny)).toMatchObject({ status: "done", asked: [] });
});

test.each([
  ["a beacon", `navigator.sendBeacon("/hello", "1")`],
  ["a fetch whose answer is not used", `send("/hello").catch(() => {})`],
  ["an XHR whose answer is not used", `const x = new XMLHttpRequest(); x.open("POST", "/hello"); x.send()`],
  ["a third party's", `send(${OTHER_HOST} + "/hello", {}, { mode: "no-cors" }).then(() => {})`],
])("%s is withheld with no question, and listed", async (_, script) => {
  const run = await attempt(table(`${ROWS}; ${script}`), EXTRACT, deny);
  expect(run).toMatchObject({ ...WHOLE, asked: [], writes: [] });
  expect(run.view.withheld).toEqual([{ method: "POST", url: expect.stringMatching(/\/hello$/) }]);
});

test("a payment that a page makes by itself meets the checkpoint", async () => {
  const html = table(`send("/api/charges", { amount: 900 }).then(() => ${ROWS})`);
  expect(await attempt(html, EXTRACT, { approveAll: true })).toMatchObject({ status: "checkpoint", writes: [] });
});

describe("a write that a timer flushes", () => {
  const outbox = (ms: number, path = "/api/sync") =>
    `<script>let queue = []; setInterval(() => queue.length && send("${path}", { batch: Math.random(), queue }).then((r) => { if (r.ok) queue = [] }, () => {}), ${ms})</script>`;
  const SAVE = `<label>Quantity <input id="box"></label>${button("Save", `queue.push({ qty: box.value }); say("Saved")`)}`;
  const saving = [{ enter: { Quantity: "25" } }, 'click "Save"', { verify: { text: "Saved" } }];

  test.each([
    ["a save", SAVE + outbox(100), saving, "Save"],
    ["a save, under a name that would excuse it", SAVE + outbox(1500, "/api/tracking"), saving, "Save"],
    [
      "a tick",
      `<label><input type="checkbox" onchange="queue.push({ on: checked })"> Packed</label>${outbox(800)}`,
      ['tick "Packed"'],
      "Packed",
    ],
    [
      "a press that promises nothing",
      button("One more", `queue.push({ n: 1 }); say("2")`) + outbox(800),
      ['click "One more"'],
      "One more",
    ],
    [
      "a save that is followed by a link",
      `${SAVE + outbox(1500)}<a href="/next">Next</a>`,
      [...saving, 'click "Next"'],
      "Save",
    ],
  ])("belongs to %s, and is sent once", async (_, html, steps, target) => {
    const slowly = { answer: () => new Promise<boolean>((resolve) => setTimeout(resolve, 400, true)) };
    const run = await attempt(html, steps, slowly);
    expect(run).toMatchObject({ status: "done", asked: [{ target }], writes: [expect.any(String)] });
  });

  test("is not sent again after an unknown result", async () => {
    const run = await attempt(SAVE + outbox(50), saving, { approveAll: true }, { "/api/sync": json({}, 504) });
    expect(run).toMatchObject({ status: "outcome_unknown", writes: ["POST /api/sync"] });
  });
});

describe("a list that comes over a socket", () => {
  async function served(html: string, steps: unknown[]) {
    const site = await testSite({ "/": html });
    const sockets = new WebSocketServer({ server: site.server });
    sockets.on("connection", (socket) => {
      socket.send('{"type":"hello"}');
      socket.on("message", (data) => setTimeout(() => socket.send(String(data).includes("late") ? "1" : "2"), 600));
    });
    onTestFinished(() => sockets.close());
    return surefoot().run({ url: site.url, steps }, { unattended: true });
  }
  const LIVE = `<label>Search <input oninput="ask(value)"></label>${table(`const socket = new WebSocket("ws://" + location.host);
    const ask = (q) => socket.send(JSON.stringify({ type: "invoices.list", q }));
    socket.onmessage = ({ data }) => { if (data.length > 1) return ask(""); ${ROWS}; if (data === "1") rows.deleteRow(1) }`)}`;

  test("is read once it has been answered", async () => {
    expect((await served(LIVE, EXTRACT)).values.invoices).toHaveLength(2);
  });

  test("is not read as it was before a search", async () => {
    const steps = [{ wait_for: { text: "INV-2" } }, { enter: { Search: "late" } }, ...EXTRACT];
    expect((await served(LIVE, steps)).values.invoices).toHaveLength(1);
  });
});

test("a mark for what a socket sends on loading serves a search box, and no button", async () => {
  const html = `<label>Search <input oninput="tell(2)"></label>${button("Next", "tell(3); say('Step 2')")}<script>
    const socket = new WebSocket("ws://" + location.host); const tell = (id) => socket.send(JSON.stringify({ type: "ui", id }));
    socket.onopen = () => tell(1); socket.onmessage = () => say("Ready")</script>`;
  const steps = [{ wait_for: { text: "Ready" } }, { enter: { Search: "a" } }, 'click "Next"'];
  const run = await attempt(html, steps, { answer: (_, turn) => turn === 0 && { approve: true, harmless: true } });
  expect(run).toMatchObject({ status: "cancelled", asked: [{}, { target: "Next" }], writes: ["SEND /", "SEND /"] });
});
