import { cpSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readXlsx } from "hucre/xlsx";
import { expect, onTestFinished, test } from "vitest";
import { startPracticeSite } from "../../examples/practice-site/server.js";
import { CHAT_KEY, doStep, replace, testChat } from "../support/chat.js";
import { example } from "../support/manual.js";
import { STAND_IN_KEY, serveSystemOne } from "../support/system-one.js";
import { newUser, siteOfTest } from "./support.js";

async function userAtPracticeSite() {
  const site = await startPracticeSite(0);
  onTestFinished(() => site.close());
  const user = newUser({ PRACTICE_PASSWORD: site.login.password });
  cpSync("examples", join(user.folder, "examples"), { recursive: true });
  const run = (task: string, ...more: string[]) => user.run("run", `examples/${task}.yaml`, "--url", site.url, ...more);
  return { user, site, run };
}
const sheetIn = async (user, file) => (await readXlsx(await readFile(join(user.folder, file)))).sheets[0].rows;

test("the manual's batch runs from a workbook, behind its shared sign-in", async () => {
  const { user, site, run } = await userAtPracticeSite();
  const { code, stdout } = await run(
    "add-supplier",
    "--rows",
    "examples/suppliers.xlsx",
    "--out",
    "results.xlsx",
    "--approve-all",
  );
  expect(code, stdout).toBe(0);
  expect(JSON.stringify(site.books)).toMatch(/"007301".*"000942".*"Café Lumière".*"088017"/);
  expect((await sheetIn(user, "results.xlsx")).map((cells) => cells[3])).toEqual(["status", ...Array(4).fill("done")]);
});

test("the manual's intranet task passes a gateway, in its own language, and saves a workbook", async () => {
  const user = newUser();
  const site = await siteOfTest({
    "/": ({ headers }, response) =>
      headers.authorization === `Basic ${btoa("clerk:open sesame")}`
        ? `<table><caption>Orders</caption><tr><th>Order<th>Language<tr><td>007<td>${headers["accept-language"].slice(0, 5)}<tr><td>=1+1<td>-</table>`
        : void response.writeHead(401, { "www-authenticate": 'Basic realm="Office"' }).end(),
  });
  const [, example] = /```yaml\n(url: [^`]*locale:[^`]*)```/.exec(await readFile("docs/workplace.md", "utf8"));
  user.write("orders.yaml", example);
  user.write("gateway.txt", "open sesame\n");
  expect((await user.run("run", "orders.yaml", "--url", site.url)).code).toBe(0);
  expect(await sheetIn(user, "orders.xlsx")).toEqual([
    ["Order", "Language"],
    ["007", "de-DE"],
    ["=1+1", "-"],
  ]);
});

test("an answer to a stuck step of a shared file is written into that file", async () => {
  const user = newUser();
  const site = await siteOfTest({ "/": '<a href="/ann">Ledger of Ann</a>', "/ann": "<h1>Balance</h1>" });
  const chat = await testChat([replace(doStep("open Ledger of ${who}"))]);
  user.write("task.json", { url: site.url, steps: [{ use: { file: "open.yaml", with: { person: "${who}" } } }] });
  const helped = newUser({
    SUREFOOT_CHAT_BASE_URL: chat.asRescuer.chat_base_url,
    SUREFOOT_CHAT_API_KEY: CHAT_KEY,
    SUREFOOT_RESCUE_MODEL: "stand-in",
    SUREFOOT_STEP_TIMEOUT_SECONDS: "2",
  });
  user.write("open.yaml", 'steps:\n  - { do: "open ${person}", selector: "#gone" }\n');
  const { code, stdout } = await helped.run(
    "run",
    join(user.folder, "task.json"),
    "--fact",
    "who=Ann",
    "--apply-repair",
  );
  expect([code, user.read("open.yaml")], stdout).toEqual([0, "steps:\n  - open Ledger of ${person}\n"]);
});

test("a storageState file becomes a saved login, and a bad one changes nothing", async () => {
  const user = newUser();
  const site = await siteOfTest({ "/": "<script>document.write(localStorage.token)</script>" });
  const cookies = [{ name: "id", value: "7", domain: "127.0.0.1", path: "/" }];
  user.write("state.json", {
    cookies,
    origins: [{ origin: site.url, localStorage: [{ name: "token", value: "Welcome" }] }],
  });
  expect((await user.run("login", "--from", ...example("npx surefoot login --from").split(" "))).code).toBe(0);
  user.write("state.json", { cookies: [{ name: "id" }] });
  const refused = await user.run("login", "--from", "state.json", "--profile", "billing");
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("cookies.0.value is missing")]);
  user.write("task.json", { url: site.url, profile: "billing", steps: [{ verify: { text: "Welcome" } }] });
  expect([(await user.run("run", "task.json")).code, site.received[0].headers.cookie]).toEqual([0, "id=7"]);
});

test("doctor --live runs the chore with both models, and fails when one of them did not do its part", async () => {
  expect(await newUser().run("doctor", "--live")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("not run"),
  });
  const jev = await serveSystemOne();
  onTestFinished(jev.close);
  const advice = (body) =>
    body.response_format.json_schema.name === "check" ? { ok: true } : replace(doStep("open invoice ${invoice}"));
  const chat = await testChat([advice]);
  const user = newUser({
    TYPESAFE_BASE_URL: jev.url,
    TYPESAFE_API_KEY: STAND_IN_KEY,
    SUREFOOT_CHAT_BASE_URL: chat.asRescuer.chat_base_url,
    SUREFOOT_CHAT_API_KEY: CHAT_KEY,
    SUREFOOT_RESCUE_MODEL: "stand-in",
  });
  const { code, stdout } = await user.run("doctor", "--live");
  expect(code, stdout).toBe(0);
  expect(stdout).toMatch(
    /jev decided \d+ actions.*stand-in: replace: open invoice.*paid for INV-1042; .* input tokens, \$0\.001/s,
  );
  jev.options.reply = ({ state }) => (state === "Hello" ? undefined : { status: 404 });
  const fellBack = JSON.parse((await user.run("doctor", "--live", "--json")).stdout);
  expect(fellBack.checks.filter(({ ok }) => !ok).map(({ name }) => name)).toEqual(["Live decisions"]);
});
