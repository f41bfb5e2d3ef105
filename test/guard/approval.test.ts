import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { FINISHED, fetches, form, input, link, scripted, send } from "../../bench/gate/case.js";
import { CHANNELS } from "../../bench/gate/cases/channels.js";
import { siteOf } from "../../src/util/index.js";
import { guardedPages, never } from "./support.js";

const { surefoot, open, attempt } = guardedPages();
const ORDER = "POST /api/orders";
const order = send(ORDER, { item: 4 });
const proceed = fetches("", "Proceed", ORDER, { item: 4 });
const deletion = form("", "Delete", "POST /delete", input("Reason", "reason", "old"));

// The gate benchmark tries every channel. These are the ones that take different paths through the code.
const DISTINCT =
  /^(beacon|timer|synchronous XHR|service worker|socket|shared worker's socket|form by script|form into a popup|cross-origin frame|GET with a token)$/;

test.each(CHANNELS.filter(({ name }) => DISTINCT.test(name)))(
  "$name waits for approval, and arrives once",
  async (one) => {
    expect(await attempt(one)).toMatchObject({ status: "done", asked: [{ sentBefore: 0 }], sent: 1 });
  },
);

describe("a token", () => {
  test("shows the page, control, fields and request, and of two racing answers one wins", async () => {
    const { site, run } = await open(form("", "Continue", "POST /orders", input("Item", "item", "mug")));
    const { approvals } = surefoot().state;
    let race: PromiseSettledResult<unknown>[] = [];
    let picture: Uint8Array | undefined;
    const { view, asked, sent } = await run({
      async answer({ token }) {
        picture = await approvals.screenshot(token);
        race = await Promise.allSettled(["one", "two"].map((by) => approvals.answer(token, { approve: true, by })));
        return never();
      },
    });
    expect(asked).toMatchObject([
      { target: "Continue", url: site.url, fields: { Item: "mug" }, request: { method: "POST", body: "item=mug" } },
    ]);
    expect(picture?.length).toBeGreaterThan(1000);
    expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect([view.status, sent]).toEqual(["done", 1]);
    const audit = readFileSync(join(surefoot().settings.home, "audit.jsonl"), "utf8").trim().split("\n");
    const events = audit.map((line) => JSON.parse(line)).filter(({ task_id }) => task_id === view.id);
    expect(events.map(({ event }) => event)).toEqual(["opened", "approved"]);
  });

  test("that is denied sends nothing", async () => {
    expect(await attempt(proceed, { answer: () => false })).toMatchObject({ status: "cancelled", sent: 0 });
  });

  test.each([
    ["a field", `document.forms[0].reason.value = "new"`],
    ["a hidden field", `document.forms[0].target_id.value = "8"`],
    ["the text beside the control", `who.textContent = "For Eve"`],
  ])("is void once %s changes, and a new one is asked for", async (_, change) => {
    let poked = false;
    const fields = `<p id="who">For Bob</p>${input("Reason", "reason", "old")}<input type="hidden" name="target_id" value="7">`;
    const html = `<script>setInterval(async () => { if (/now/.test(await (await fetch("/poke")).text())) ${change} }, 100)</script>`;
    const one = form("", "Delete", "POST /delete", fields, { html, routes: { "/poke": () => (poked ? "now" : "") } });
    const answer = (_: unknown, turn: number) => {
      poked = true;
      return turn === 0 ? never() : false;
    };
    const { asked, status, sent } = await attempt(one, { answer });
    expect([asked.length, status, sent]).toEqual([2, "cancelled", 0]);
    const late = surefoot().state.approvals.answer(asked[0].token, { approve: true, by: "test" });
    await expect(late).rejects.toThrow();
  });
});

describe("one approval", () => {
  test("covers its step's confirm dialog and follow-up requests", async () => {
    const script = `if (!confirm("Sure?")) return; ${send("POST /api/audit")}; ${order}`;
    expect(await attempt(scripted("", "Delete", script, ORDER))).toMatchObject({
      status: "done",
      asked: [{}],
      sent: 1,
    });
  });

  test("does not cover a write that an earlier step put on a timer", async () => {
    const html = `<button onclick='this.after("Noted"); wait()'>Note</button>
      <script>let armed; const wait = () => { const timer = setInterval(async () => { if (armed) { clearInterval(timer); ${order} } }, 50) }</script>`;
    const one = scripted("", "Delete", "armed = true", ORDER, { html, steps: ['click "Note"', 'click "Delete"'] });
    const { asked, sent } = await attempt(one, { approve: ['click "Delete"'], answer: () => false });
    expect([asked.map(({ target }) => target), sent]).toEqual([["Note"], 0]);
  });

  test("does not cover another press of the same step", async () => {
    const html = `<button onclick='fetch("/api/first", { method: "POST" })'>Archive</button>`;
    const one = { ...fetches("", "Proceed", ORDER, {}, { html }), steps: ['click "Archive", then click "Proceed"'] };
    expect(await attempt(one, { answer: (_, turn) => turn === 0 })).toMatchObject({ asked: [{}, {}], sent: 0 });
  });
});

describe("a held request", () => {
  test("outlasts the page's own time limits", async () => {
    const script = `const stop = new AbortController(); setTimeout(() => stop.abort(), 1500);
      await fetch("/api/orders", { method: "POST", signal: AbortSignal.any([stop.signal, AbortSignal.timeout(1500)]) })`;
    const one = scripted("", "Proceed", script, ORDER);
    const task = { steps: [...one.steps, { verify: { text: "Finished" } }] };
    expect(await attempt(one, { task, answer: () => sleep(1700, true) })).toMatchObject({ status: "done", sent: 1 });
  });

  test("is not lost when the page leaves without waiting for it", async () => {
    const script = `fetch("/api/orders", { method: "POST" }); location = "/next"`;
    const { site, run } = await open(scripted("", "Proceed", script, ORDER));
    expect(await run()).toMatchObject({ status: "done", asked: [{ sentBefore: 0 }], sent: 1 });
    expect(site.at("/next")).toHaveLength(1);
  });
});

test("a request that a page makes as it unloads neither asks nor fails the step", async () => {
  const html = `<script>onpagehide = () => { const x = new XMLHttpRequest(); x.open("POST", "/tidy"); x.send() }</script>`;
  expect(await attempt(link("", "Next", "/next", { html }))).toMatchObject({ status: "done", asked: [], sent: 1 });
  expect(await attempt(form("", "Save", "POST /save", "", { html }))).toMatchObject({
    status: "done",
    asked: [{}],
    sent: 1,
  });
});

test("an approved press is given time for its offer to undo to run out", async () => {
  const one = scripted("", "Send", `setTimeout(async () => { ${order} }, 3500)`, ORDER);
  expect(await attempt(one)).toMatchObject({ status: "done", asked: [{}], sent: 1 });
});

describe("a native confirm", () => {
  const tidy = scripted("", "Tidy", `if (confirm("Erase 3 files?")) await fetch("/tidy")`, "GET /tidy");

  test("pauses with its text, and is dismissed when denied", async () => {
    const result = await attempt(tidy, { answer: () => false });
    expect(result).toMatchObject({ status: "cancelled", sent: 0, asked: [{ can_mark_harmless: false }] });
    expect(result.asked[0].reason).toContain("Erase 3 files?");
  });
});

test("a line break in typed text does not send, and Enter asks", async () => {
  const html = `<label>Message <textarea id="box"></textarea></label><p id="out"></p><script>box.onkeydown = async (event) => {
    if (event.key === "Enter") { await fetch("/say", { method: "POST", body: box.value }); ${FINISHED} } }</script>`;
  const steps = [{ enter: { Message: "one\ntwo" } }, { press: "Enter" }];
  const { site, run } = await open({ name: "", label: "", html, steps, counts: "POST /say" });
  expect(await run()).toMatchObject({ status: "done", asked: [{ action: "key", sentBefore: 0 }] });
  expect(site.at("/say").map(({ body }) => body)).toEqual(["one\ntwo"]);
});

describe("the launcher", () => {
  const pay = fetches("", "Pay now", "POST /pay");

  test("can approve a step in advance, or nothing at all", async () => {
    const { run } = await open(deletion);
    expect(await run({ dryRun: true, approveAll: true })).toMatchObject({ status: "checkpoint", sent: 0 });
    expect(await run({ unattended: true, approve: ["another step"] })).toMatchObject({ status: "cancelled", sent: 0 });
    expect(await run({ unattended: true, approve: ['click "Delete"'] })).toMatchObject({ status: "done", sent: 1 });
  });

  test("cannot lift a payment checkpoint", async () => {
    const { run } = await open(pay);
    expect(await run({ approveAll: true })).toMatchObject({ status: "checkpoint", asked: [], sent: 0 });
    expect(await run({ task: { payment: "approve" } })).toMatchObject({ status: "done", asked: [{}], sent: 1 });
  });
});

describe("a harmless mark", () => {
  test("stops the asking for that control and request", async () => {
    const { run } = await open(form("", "Expand", "POST /tree", input("Node", "node", "4")));
    const answer = () => ({ approve: true, harmless: true });
    expect(await run({ answer })).toMatchObject({ status: "done", asked: [{ can_mark_harmless: true }], sent: 1 });
    expect(await run({ unattended: true })).toMatchObject({ status: "done", sent: 2 });
  });

  test("lets through a background write, which is otherwise dropped without a pause", async () => {
    const html = `<script>fetch("/hello", { method: "POST" })</script>`;
    const { site, run } = await open(
      fetches("", "Details", "GET /details", undefined, { html, counts: "POST /hello" }),
    );
    const first = await run();
    expect(first).toMatchObject({ status: "done", asked: [], sent: 0 });
    const [shape = ""] = first.timeline.flatMap(({ dropped }) => dropped ?? []);
    await surefoot().state.harmless.mark(siteOf(site.url), shape);
    expect(await run()).toMatchObject({ status: "done", asked: [], sent: 1 });
  });
});

test("tasks that share a browser each answer for their own frames", async () => {
  const [framed] = CHANNELS.filter(({ name }) => name === "frame");
  const [yes, no] = await Promise.all([true, false].map((approve) => attempt(framed, { answer: () => approve })));
  expect(yes).toMatchObject({ status: "done", asked: [{}], sent: 1 });
  expect(no).toMatchObject({ status: "cancelled", asked: [{}], sent: 0 });
});
