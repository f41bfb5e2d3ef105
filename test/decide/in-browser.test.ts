import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { afterAll, beforeEach, expect, test } from "vitest";
import type { RunOptions, TaskInput } from "../../src/index.js";
import type { TimelineEntry } from "../../src/task/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { type StandInOptions, serveSystemOne } from "../support/system-one.js";
import { NOW } from "./stand-in.js";

const jev = await serveSystemOne();
const surefoot = sharedSurefoot({ ...jev.settings, onNotice() {} });
afterAll(jev.close);
beforeEach(() => {
  for (const name of Object.keys(jev.options)) delete jev.options[name as keyof StandInOptions];
  for (const list of [jev.asked, jev.refused, jev.received, jev.tokens]) list.length = 0;
  // A port may come round again, and with it what was learned there.
  rmSync(surefoot().settings.sites_dir, { recursive: true, force: true });
});

const script = (options: StandInOptions) => Object.assign(jev.options, options);
const linksTo = (labels: string[]) => labels.map((label, at) => `<p><a href="/to?n=${at}">${label}</a>`).join("");
const numbered = (count: number, name: string) => Array.from({ length: count }, (_, at) => `${name} ${at}`);

async function run(url: string, task: Partial<TaskInput>, options: RunOptions = {}) {
  const timeline: TimelineEntry[] = [];
  const onTimeline = (entry: TimelineEntry) => timeline.push(entry);
  const view = await surefoot().run({ url, ...task } as TaskInput, { unattended: true, onTimeline, ...options });
  return { ...view, timeline, deciders: timeline.flatMap((entry) => entry.decided_by ?? []) };
}

const shop = () => testSite({ "/": linksTo(["Orders", "Invoices"]), "/to": "<h1>Arrived</h1>" });
const visits = (site: Awaited<ReturnType<typeof shop>>) => site.at("/to").map(({ query }) => query.n);

test("every step that is not remembered is one request, and no secret is in it", async () => {
  const site = await testSite({
    "/": `<form method=post action=/in><label>Email <input name=email></label>
      <label>Password <input type=password name=password></label><button>Sign in</button></form>`,
    "POST /in": `<p>Your password is tr0ub4dor.</p>${linksTo([...numbered(150, "Topic"), "Invoices"])}`,
    "/to": "<h1>Invoices</h1>",
  });
  const task = {
    secrets: { password: { value: "tr0ub4dor" } },
    steps: [{ enter: { email: "ap@example.com", password: "${password}" } }, "sign in", "open the invoices"],
  };
  const first = await run(site.url, task);
  expect(first).toMatchObject({
    status: "done",
    usage: { decisions: 3, input_tokens: jev.tokens.reduce((a, b) => a + b) },
  });
  expect(new Set(first.deciders)).toEqual(new Set(["jev"]));
  expect(first.usage.cost_usd).toBeGreaterThan(0);
  expect(Math.max(...jev.tokens)).toBeLessThan(2000);
  expect(site.at("/in")[0].form).toEqual({ email: "ap@example.com", password: "tr0ub4dor" });
  expect(JSON.stringify(jev.asked)).not.toContain("tr0ub4dor");

  expect(await run(site.url, task)).toMatchObject({ status: "done", usage: { decisions: 0 } });
  expect([jev.received.length, visits(site)]).toEqual([3, ["150", "150"]]);
});

test("the model can add a pause", async () => {
  script({ answer: (id) => (id === "risky_0" ? 0.9 : undefined) });
  const site = await shop();
  expect((await run(site.url, { steps: ["open the invoices"] })).status).toBe("cancelled");
  expect(visits(site)).toEqual([]);
});

test("the model can add a payment checkpoint, which a standing approval does not pass", async () => {
  script({ answer: (id) => (id === "risky_payment_0" ? 0.9 : undefined) });
  const site = await shop();
  const view = await run(site.url, { steps: ["open the invoices"] }, { approveAll: true });
  expect([view.status, visits(site)]).toEqual(["checkpoint", []]);
});

test("the model cannot remove a pause", async () => {
  const site = await testSite({ "/": "<form method=post action=/gone><button>Delete account</button></form>" });
  expect((await run(site.url, { steps: ["delete the account"] })).status).toBe("cancelled");
  expect([jev.asked.length, site.at("/gone")]).toEqual([1, []]);
});

test.each<[string, StandInOptions]>([
  ["refused the key", { key: "another" }],
  ["no credit left", { reply: () => ({ status: 402, body: { detail: { error_type: "billing_error" } } }) }],
])("the task stops when the service has %s", async (message, options) => {
  script(options);
  const site = await shop();
  const { status, error } = await run(site.url, { steps: ["open the invoices"] });
  expect([status, error?.code, jev.received.length, visits(site)]).toEqual(["failed", "model_refused", 1, []]);
  expect(error?.message).toContain(message);
});

test.each<[string, StandInOptions]>([
  ["HTTP 529", { reply: () => ({ status: 529, headers: NOW }) }],
  ["not offered", { answer: (_, { type }) => (type === "choice" ? "a[href='/to?n=0']" : undefined) }],
])("the local decider stands in and records why: %s", async (reason, options) => {
  script(options);
  const site = await shop();
  const { status, deciders, timeline } = await run(site.url, { steps: ["open the invoices"] });
  expect([status, deciders, visits(site)]).toEqual(["done", ["local"], ["1"]]);
  expect(JSON.stringify(timeline)).toContain(reason);
});

test("the last of 400 links and of 300 options are reached, though no word matches", async () => {
  const options = [...numbered(299, "Region"), "Deutschland"].map((label) => `<option>${label}`).join("");
  const site = await testSite({
    "/": `<label>Country <select onchange="fetch('/chose?label=' + this.value)">${options}</select></label>
      ${linksTo([...numbered(399, "Topic"), "Farewell"])}`,
    "/chose": "",
    "/to": "<h1>Signed out</h1>",
  });
  script({
    answer: (_, { type, instructions }) =>
      type !== "choice" ? undefined : /log out/.test(JSON.stringify(instructions)) ? /Farewell/ : /Deutschland|^select/,
  });
  const { status, error } = await run(site.url, {
    steps: [{ choose: { what: "country", option: "Germany" } }, "log out"],
  });
  expect([status, error, jev.refused]).toEqual(["done", null, []]);
  expect([site.at("/chose").at(-1)?.query.label, visits(site)]).toEqual(["Deutschland", ["399"]]);
});

test("hundreds of links labelled with UUIDs fit, and shrink further when the server says so", async () => {
  script({ maxTokens: 700 });
  const ids = Array.from({ length: 500 }, () => randomUUID());
  const rows = ids.map((id, at) => `<tr><td><a href="/to?n=${at}">${id}</a><td>${randomUUID()}`).join("");
  const site = await testSite({ "/": `<table><tr><th>Job<th>Trace${rows}</table>`, "/to": "<h1>Job</h1>" });
  const { status, deciders } = await run(site.url, { steps: [`open ${ids[499]}`] });
  expect([status, deciders, visits(site)]).toEqual(["done", ["jev"], ["499"]]);
  expect(jev.refused).toContain(400);
});
