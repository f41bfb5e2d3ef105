import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saveScript } from "../../src/cli/run/outputs.js";
import type { RunOptions } from "../../src/index.js";
import { checkTask, parseTask } from "../../src/task/index.js";
import type { Received, Route } from "../support/site.js";
import { scratchFolder, sharedSurefoot, testSite } from "../support/surefoot.js";

const surefoot = sharedSurefoot();
const PASSWORD = "quince-4471";
const http_auth = { username: "clerk", password: PASSWORD };
const md5 = (text: string) => createHash("md5").update(text).digest("hex");

const SCHEMES = {
  Basic: ({ headers }: Received) => headers.authorization === `Basic ${btoa(`clerk:${PASSWORD}`)}`,
  Digest: ({ headers, method, path }: Received) =>
    headers.authorization?.includes(md5(`${md5(`clerk:Stores:${PASSWORD}`)}:n1:${md5(`${method}:${path}`)}`)),
};
type Scheme = keyof typeof SCHEMES;

function locked(route: Route, scheme: Scheme = "Basic", body = "<h1>Who are you?</h1>"): Route {
  return (request, response) => {
    if (SCHEMES[scheme](request)) return typeof route === "string" ? route : route(request, response);
    response.writeHead(401, { "www-authenticate": `${scheme} realm="Stores", nonce="n1"` }).end(body);
  };
}

const STOCK = "<h1>Stock</h1><dl><dt>Total<dd>12</dl>";
const read = { read: { what: "the total", into: "total" } };
const run = (url: string, task: object, options: RunOptions = {}) =>
  surefoot().run({ url, steps: [read], ...task }, options);
const offered = ({ received }: { received: Received[] }) => received.filter(({ headers }) => headers.authorization);

test.each(["Basic", "Digest"] as const)("%s is answered, for that task alone", async (scheme) => {
  const site = await testSite({ "/": locked(STOCK, scheme) });
  expect((await run(site.url, { http_auth })).values).toEqual({ total: "12" });
  const { error } = await run(site.url, {});
  expect(error).toMatchObject({ code: "http_auth_failed", message: expect.stringContaining("no http_auth") });
});

test.each([
  ["Basic", ""],
  ["Digest", "No"],
] as const)("a wrong password is tried once by %s", async (scheme, body) => {
  const site = await testSite({ "/": locked(STOCK, scheme, body) });
  const { error } = await run(site.url, { http_auth: { ...http_auth, password: "medlar-1" } });
  expect(error).toMatchObject({ code: "http_auth_failed", message: expect.stringMatching(/refused .* http_auth/) });
  expect(offered(site)).toHaveLength(1);
});

test("a page that polls does not try a wrong password again, and one that expects a 401 goes on", async () => {
  const html = `<script>(async () => { for (const _ of "123") await fetch("/me"); document.body.innerHTML = "${STOCK}" })()</script>`;
  const site = await testSite({ "/": `<body>${html}`, "/me": locked("") });
  expect((await run(site.url, { http_auth: { ...http_auth, password: "medlar-1" } })).status).toBe("done");
  expect(offered(site)).toHaveLength(1);
});

test("an open page's locked script is answered", async () => {
  const script: Route = (_, response) => void response.end(`document.write("${STOCK}")`);
  const site = await testSite({ "/": "<script src=/app.js></script>", "/app.js": locked(script) });
  expect((await run(site.url, { http_auth })).values).toEqual({ total: "12" });
});

test("a commit that waits for approval stays held while a task with credentials comes and goes", async () => {
  const site = await testSite({ "/": SCRIPT, "/stock": locked(STOCK), "/save": "" });
  const onApproval = async () => (await run(`${site.url}/stock`, { http_auth })).status !== "done";
  expect((await run(site.url, { steps: ["save"] }, { onApproval })).error?.code).toBe("denied");
  expect(site.at("/save")).toEqual([]);
});

test("another host of the site is answered only if the task allows it", async () => {
  const site = await testSite({
    "/": () => `<a href="http://wiki.firm.test:${site.port}/stock">Stock</a>`,
    "/stock": locked(STOCK),
  });
  const [url, task] = [`http://firm.test:${site.port}`, { http_auth, steps: ["open Stock", read] }];
  expect((await run(url, task)).error?.code).toBe("secret_not_allowed");
  expect(offered(site)).toEqual([]);
  expect((await run(url, { ...task, allow: ["*.firm.test"] })).status).toBe("done");
});

test("a proxy's challenge is not answered", async () => {
  const proxy = await testSite({
    "/": (_, response) => void response.writeHead(407, { "proxy-authenticate": 'Basic realm="Stores"' }).end("No"),
  });
  expect((await run(proxy.url, { http_auth }, { proxy: proxy.url })).status).toBe("failed");
  expect(proxy.received.map(({ headers }) => headers["proxy-authorization"] ?? headers.authorization)).toEqual([
    undefined,
  ]);
});

const FORM = `<form method="post" action="/save"><input name="name" value="Ann" aria-label="Name"><button>Save</button></form>`;
const SCRIPT = `<button onclick="fetch('/save', { method: 'POST', body: 'name=Ann' }).then(({ ok }) => ok && this.after('Saved'))">Save</button>`;

test.each([
  ["a form", FORM, "Basic"],
  ["a script", SCRIPT, "Digest"],
] as const)("a challenged POST by %s is approved once and takes effect once", async (_, html, scheme) => {
  const hangUp: Route = (_, response) => void response.socket?.destroy();
  for (const [answer, task, status, saves] of [
    ["<h1>Saved</h1>", { http_auth }, "done", 1],
    [hangUp, { http_auth }, "outcome_unknown", 1],
    ["<h1>Saved</h1>", {}, "failed", 0],
  ] as const) {
    const site = await testSite({ "/": html, "POST /save": locked(answer, scheme) });
    let asked = 0;
    const view = await run(site.url, { ...task, steps: ["save"] }, { onApproval: () => ++asked > 0 });
    const saved = offered(site).map(({ body }) => body);
    expect([view.status, asked, saved], view.summary).toEqual([status, 1, Array(saves).fill("name=Ann")]);
    if (status === "failed") expect(view.error?.message).toContain("http_auth");
  }
});

test.each([
  ["written out", { http_auth }, {}],
  ["a fact", { http_auth: { ...http_auth, password: "${word}" }, facts: { word: PASSWORD } }, {}],
  ["an input", { http_auth: { ...http_auth, password: "${word}" }, facts: { word: null } }, { word: PASSWORD }],
])("a password that is %s is in no record or saved script", async (_, task, facts) => {
  const site = await testSite({ "/": locked(`<dl><dt>Total<dd>${PASSWORD}</dl>`) });
  const view = await run(site.url, task, { facts });
  expect(view.values).toEqual({ total: "••••••" });
  const script = join(scratchFolder(), "task.yaml");
  await saveScript(script, parseTask({ url: site.url, steps: [read], ...task }));
  expect(readFileSync(script, "utf8")).toContain("username: clerk");
  const kept = readdirSync(surefoot().settings.home, { recursive: true, withFileTypes: true });
  const files = kept.filter((one) => one.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  for (const file of [script, ...files]) expect(readFileSync(file, "utf8")).not.toContain(PASSWORD);
});

test.each([
  [`clerk:${PASSWORD}`, /must be \{ username, password \}\.$/],
  [{ username: "clerk", password: `${PASSWORD}\${more}` }, /or the password itself\.$/],
  [{ username: "clerk", password: "${nothing}" }, /Nothing declares/],
])("http_auth: %j is refused, without its password", (given, message) => {
  expect(() => checkTask(parseTask({ url: "http://firm.test", steps: [read], http_auth: given }), {})).toThrow(message);
});
