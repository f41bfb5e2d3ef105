import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { OTHER_HOST } from "../../bench/gate/case.js";
import { scratchFolder } from "../support/files.js";
import { button, json, onlyFirst, stage } from "./stage.js";

// Pages on which a write's neighbours, retries and answers could get it lost or sent twice.

const { attempt } = stage();
const slowly = { answer: () => sleep(2300, true) };
const ROWS = `rows.innerHTML = "<tr><td>INV-1<td>Overdue<tr><td>INV-2<td>Paid"`;
const table = (script: string) =>
  `<h1>Invoices</h1><table><thead><tr><th>Number<th>Status<tbody id="rows"></table><script>${script}</script>`;
const FIRST = `rows.innerHTML = "<tr><td>INV-0<td>Cached"`;
const EXTRACT = [{ extract: { what: "the invoices", into: "invoices" } }];
const NAME = `<label>Name <input id="box"></label>`;
const SAVING = [{ enter: { Name: "Moreno" } }, 'click "Save"'];
const outbox = (ms: number) =>
  `<script>let queue = []; setInterval(() => queue.length && send("/api/sync", { queue: queue.splice(0) }).then(() => {}, () => {}), ${ms})</script>`;
const told = (run) =>
  JSON.stringify([
    run.status,
    `asked ${run.asked.length}`,
    run.writes,
    run.view.values,
    run.view.summary.slice(0, 130),
  ]);
const check = (run, isRight: boolean) => expect(isRight, told(run)).toBe(true);
const isWholeOrStops = (run) => run.status !== "done" || run.view.values.invoices.length === 2;

const ZONE = createRequire(import.meta.url).resolve("zone.js");
test.each([
  [
    "a GraphQL list",
    table(`send("/graphql", { query: "{ invoices { number } }" }).then(() => ${ROWS}, (e) => say(e.message))`),
    [{ wait_for: { text: "INV-2" } }],
  ],
  [
    "a save",
    NAME +
      button(
        "Save",
        `send("/api/people", { name: box.value }).then(() => say("Saved"), (e) => say("Error: " + e.message))`,
      ),
    [...SAVING, { verify: { text: "Saved" } }],
  ],
])("under zone.js, which replaces promises, %s works", async (_, html, steps) => {
  const run = await attempt(
    `<script src="/zone.js"></script>${html}`,
    steps,
    {},
    {
      "/zone.js": (_, response) =>
        void response.writeHead(200, { "content-type": "text/javascript" }).end(readFileSync(ZONE)),
    },
  );
  check(run, run.status === "done");
});

const retrying = (request: string) =>
  button(
    "Save",
    `for (let n = 0; n < 3; n++) if (await ${request}.then((r) => r.json()).catch(() => {})) break; say("Finished")`,
  );
test.each([
  [
    "the connection drops in the body",
    `send("/api/x", { a: 1 })`,
    (_, r) => {
      r.writeHead(200, { "content-type": "application/json", "content-length": "99" }).write('{"id":');
      setTimeout(() => r.destroy(), 50);
    },
  ],
  [
    "the answer has a PHP warning ahead of its JSON",
    `send("/api/x", { a: 1 })`,
    (_, r) => void r.writeHead(200, { "content-type": "application/json" }).end('Deprecated: x in a.php\n{"id":1}'),
  ],
  [
    "the answer lacks CORS headers",
    `fetch(${OTHER_HOST} + "/api/x", { method: "POST", body: "a=1" })`,
    json({ id: 1 }),
  ],
  [
    "the JSON is cut and the retry has a new key",
    `send("/api/x", { a: 1, uuid: crypto.randomUUID() })`,
    (_, r) => void r.writeHead(200, { "content-type": "application/json" }).end('{"ok":tr'),
  ],
])("a retry is withheld when %s", async (_, request, route) => {
  const run = await attempt(retrying(request), ['click "Save"'], {}, { "/api/x": route });
  check(run, run.writes.length === 1);
});

test.each([
  [
    "redirects to the sign-in page, as a change of address does",
    (_, r) => void r.writeHead(303, { location: "/login" }).end(),
  ],
  [
    "has data and one unauthorised field",
    json({
      data: { addNote: { id: 7, owner: null } },
      errors: [{ message: "Unauthorized", path: ["addNote", "owner"] }],
    }),
  ],
])("a stored write is not made again when its answer %s", async (_, route) => {
  const html =
    NAME +
    button("Save", `await send("/api/x", { name: box.value }, { headers: { "x-csrf-token": "abc" } }); say("Saved")`);
  const run = await attempt(html, SAVING, slowly, { "/api/x": route });
  check(run, run.writes.length === 1);
});

test.each([
  ["a GET with what was typed", `fetch("/api/name?value=" + box.value)`, "/api/name"],
  ["a POST with a quiet name", `send("/api/tracking", { parcel: 7, carrier: "DHL" })`, "/api/tracking"],
])("when a write is denied, %s does not leave beside a held write", async (_, second, path) => {
  const run = await attempt(
    NAME + button("Save", `send("/api/activity", { a: 1 }); setTimeout(() => ${second}); ${second}`),
    SAVING,
    { answer: () => sleep(300, false) },
  );
  check(run, !run.arrived.some((one) => one.path === path));
});

test.each([
  ["Email all 500 customers now?", `send("/api/mail/send", { recipients: "all" })`],
  ["Also clean up the older versions?", `send("/api/versions", {}, { method: "DELETE" })`],
])("a saved write does not approve %s", async (question, later) => {
  const run = await attempt(
    NAME +
      button(
        "Save",
        `await send("/api/x", { name: box.value }); if (confirm("${question}")) await ${later}; say("Saved")`,
      ),
    SAVING,
    onlyFirst,
  );
  check(run, run.writes.length === 1);
});

const REGISTER = `send("/api/events/7/attendees", { person: 3, key: crypto.randomUUID() })`;
test("a later write under /events asks", async () => {
  const run = await attempt(
    button("Continue", `await send("/api/wizard", { step: 2 }); await ${REGISTER}; say("Finished")`),
    ['click "Continue"'],
    onlyFirst,
  );
  check(run, run.writes.length === 1);
});
test("a later write under /events is not retried after a 504", async () => {
  const html = button(
    "Continue",
    `await send("/api/wizard", { step: 2 }); for (const _ of [1, 2, 3]) if ((await ${REGISTER}).ok) break; say("Finished")`,
  );
  const run = await attempt(html, ['click "Continue"'], {}, { "/api/events/7/attendees": json({}, 504) });
  check(run, run.status === "outcome_unknown" && run.writes.length === 2);
});

test.each([["/api/x/"], ["/api/v2/x"]])("a save that is redirected to %s is stored", async (to) => {
  const html = NAME + button("Save", `await send("/api/x", { name: box.value }).catch(() => {}); say("Saved")`);
  const run = await attempt(html, SAVING, {}, { "/api/x": (_, r) => void r.writeHead(307, { location: to }).end() });
  check(run, run.status === "done" && run.asked.length === 1 && run.writes.includes(`POST ${to}`));
});

const syncing = (then: string) =>
  `${button("Mark as done", `ids.push(7); say("Marked")`)}<script>let ids = []; const sync = () => send("/api/sync", { ids: ids.splice(0) })${then}; sync(); setInterval(sync, 700)</script>`;
test("approving an empty sync does not approve what a press then queues", async () => {
  const run = await attempt(syncing(".then(() => {})"), ['click "Mark as done"'], onlyFirst);
  check(run, !run.arrived.some(({ body }) => body.includes("7")));
});
test("a press that is queued into a withheld sync is not done", async () => {
  const run = await attempt(syncing(".catch(() => {})"), ['click "Mark as done"']);
  check(run, run.status !== "done" || run.arrived.some(({ body }) => body.includes("7")));
});

test("of an outbox, two equal presses are both flushed", async () => {
  const html = `${button("Add one", `queue.push({ n: 1 }); say("Added")`)}${outbox(300)}<script>setInterval(() => { if (window.n && !window.s) { window.s = setTimeout(() => say("Synced"), 1200) } }, 50); go.addEventListener("click", () => { window.n = 1 })</script>`;
  const run = await attempt(html, ['click "Add one"', { wait_for: { text: "Synced" } }, 'click "Add one"']);
  check(run, run.status !== "done" || run.writes.length === 2);
});
test("of an outbox, one that sends an item a tick loses none while a person decides", async () => {
  const html = `${button("Save", `queue.push(1, 2, 3); say("Saved")`)}<script>let queue = []; setInterval(() => queue.length && send("/api/lines", { line: queue.shift() }).catch(() => {}), 300)</script>`;
  const run = await attempt(html, ['click "Save"'], slowly);
  check(run, run.status !== "done" || run.writes.length === 3);
});
test.each([
  [
    "a tick and then a link",
    `<label><input type="checkbox" onchange="queue.push({ on: checked })"> Packed</label><a href="/next">Next</a>`,
    ['tick "Packed"', 'click "Next"'],
  ],
  [
    "a save and then another button",
    `${button("Save", `queue.push(1); say("Saved")`)}<button onclick="say('Tips')">Wizard</button>`,
    ['click "Save"', 'click "Wizard"'],
  ],
  ["a save that also reads", button("Save", `queue.push(1); await fetch("/api/list"); say("Saved")`), ['click "Save"']],
])("of an outbox, %s is not lost", async (_, html, steps) => {
  const run = await attempt(html + outbox(3000), steps);
  check(run, run.status !== "done" || run.writes.length === 1);
});

test("what an earlier page lacked does not fail the page behind a form", async () => {
  const html = `<form method="post" action="/save">${NAME}<button>Save</button></form><script>send("/api/banner").then(() => {}, () => {})</script>`;
  const run = await attempt(
    html,
    [...SAVING, ...EXTRACT],
    { unattended: true, approve: ['click "Save"'] },
    { "/save": table(ROWS) },
  );
  check(run, run.status === "done");
});

test.each([
  [
    "an XHR is given its handler after send",
    `const x = new XMLHttpRequest(); x.open("POST", "/api/x"); x.send(); x.onload = () => ${ROWS}`,
  ],
])("of lists, a stale one is not read when %s", async (_, script) => {
  const run = await attempt(table(`${FIRST}; ${script}`), EXTRACT);
  check(run, isWholeOrStops(run));
});
test("of lists, one that loads by /execute is there after a reload", async () => {
  const run = await attempt(table(`${FIRST}; send("/api/execute", { report: 7 }).then(() => ${ROWS})`), [
    "reload the page",
    ...EXTRACT,
  ]);
  check(run, run.status === "done" && isWholeOrStops(run));
});
test("of lists, a download does not make a withheld one trusted", async () => {
  const html = `${table(`send("/api/x").then(() => ${ROWS})`)}<a href="/guide">Download guide</a>`;
  const file = (_, r) =>
    void r
      .writeHead(200, { "content-type": "text/csv", "content-disposition": "attachment; filename=a.csv" })
      .end("a,b\n1,2");
  const run = await attempt(
    html,
    ['click "Download guide"', ...EXTRACT],
    { unattended: true, downloads: scratchFolder() },
    { "/guide": file },
  );
  check(run, isWholeOrStops(run));
});

test("what a clicked link's page sends is not done after a 504", async () => {
  const page = `<h1>Invitation</h1><script>fetch("/api/invites/7/accept", { method: "POST" }).then(() => {})</script>`;
  const run = await attempt(
    `<a href="/invite">Your invitation</a>`,
    ['click "Your invitation"'],
    {},
    { "/invite": page, "/api/invites/7/accept": json({}, 504) },
  );
  check(run, run.status !== "done");
});

test("a socket's messages keep their order after a slow approval", async () => {
  const html = `${NAME}<script>const socket = new WebSocket("ws://" + location.host)</script>${button("Save", `for (const n of [1, 2]) socket.send(JSON.stringify({ type: "edit", n })); say("Saved")`)}`;
  const run = await attempt(html, SAVING, slowly);
  expect(
    run.arrived.filter(({ method }) => method === "SEND").map(({ body }) => JSON.parse(body).n),
    told(run),
  ).toEqual([1, 2]);
});
test("a confirm that opens while a write is held is answered", async () => {
  const html =
    NAME +
    button(
      "Save",
      `send("/api/x", { name: box.value }); const t = Date.now(); const c = new MessageChannel(); c.port1.onmessage = () => Date.now() - t < 400 ? c.port2.postMessage(0) : say(confirm("Stay here?") ? "Saved" : "Left"); c.port2.postMessage(0)`,
    );
  const run = await attempt(html, SAVING, slowly);
  check(run, run.status === "done" && run.writes.length === 1);
});

test.each([true, { approve: true, harmless: true }])(
  "a field's messages arrive in order, for one answer of %j",
  async (reply) => {
    const html = `${NAME}<script>const socket = new WebSocket("ws://" + location.host);
    box.onkeyup = () => socket.send(JSON.stringify({ type: "edit", value: box.value }))</script>`;
    const run = await attempt(html, [{ enter: { Name: "Moreno" } }], { answer: () => sleep(1200, reply) });
    const values = run.arrived.filter(({ method }) => method === "SEND").map(({ body }) => JSON.parse(body).value);
    expect([run.asked.length, values]).toEqual([1, ["M", "Mo", "Mor", "More", "Moren", "Moreno"]]);
  },
);
