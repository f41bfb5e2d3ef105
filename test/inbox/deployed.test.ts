import { expect, onTestFinished, test, vi } from "vitest";
import { openFleetQueue } from "../../src/fleet/index.js";
import { startService } from "../../src/service/index.js";
import { newUser } from "../cli/support.js";
import { lacksRedis, testRedis } from "../fleet/support.js";
import { clientOf, deletion, PATIENCE, SHOP } from "../service/support.js";
import { everythingIn } from "../support/files.js";
import { openSurefoot, testSite } from "../support/surefoot.js";
import { httpsProxyTo, lacksNginx } from "./https-proxy.js";
import { at, CAPTCHA_SITE, SOLVING, solveCaptcha } from "./pages.js";
import { approvers, button, expectAccessibleAnywhere, link, PHONE, pressAt } from "./support.js";

const people = approvers();
const KEYS = { api: "the key for programs", approver: "the-key-for-people" };

test.skipIf(lacksRedis("the test of the inbox with workers") || lacksNginx())(
  "behind HTTPS, with two servers and a worker: a chat's link, a take-over, a batch and its history",
  async () => {
    const redis = await testRedis();
    const site = await testSite({ ...SHOP, ...CAPTCHA_SITE, "/chat": "ok" });
    const queue_key = "a key for this test";
    const user = newUser({
      SUREFOOT_REDIS_URL: redis.url,
      SUREFOOT_QUEUE_KEY: queue_key,
      SUREFOOT_STEP_TIMEOUT_SECONDS: "30",
    });
    user.write("delete-order.json", deletion(site.url, "${note}"));
    const settings = {
      redis_url: redis.url,
      queue_key,
      api_key: KEYS.api,
      approver_key: KEYS.approver,
      notify_url: `${site.url}/chat`,
    };
    const surefoots = [await openSurefoot(settings), await openSurefoot(settings)];
    const services = await Promise.all(
      surefoots.map((one) => startService(one, { queue: openFleetQueue, allow: [site.url], tasks: user.folder })),
    );
    for (const service of services) onTestFinished(() => service.close());
    const url = await httpsProxyTo(services.map((service) => service.url));
    for (const { settings: own } of surefoots) own.public_url = url;
    user.start("worker");

    const { id } = await (await clientOf(services[0].url, KEYS)).run({ url: `${site.url}/guarded`, steps: SOLVING });
    await vi.waitFor(() => expect(site.at("/chat")).toHaveLength(1), PATIENCE);
    const [, address] = /<(.*)\|/.exec(JSON.parse(site.at("/chat")[0].body).text);
    expect(address).toBe(`${url}/#/tasks/${id}`);
    const page = await people.open(address, PHONE);
    await page.getByLabel("Approver key").fill(KEYS.approver);
    await button(page, "Sign in").tap();
    await page.getByAltText("The task’s page, live").waitFor();
    await expectAccessibleAnywhere(page, "deployed");
    await link(page, /^Inbox/).tap();
    await solveCaptcha(page);
    expect(site.at("/check").map(({ query }) => query.word)).toEqual(["öß 7"]);
    expect(everythingIn(redis.folder)).not.toContain("öß 7");

    await page.goto(`${url}/#/run/delete-order`);
    await page.getByLabel("API key").fill(KEYS.api);
    await button(page, "Use this key").tap();
    await page
      .getByLabel("A workbook or CSV file")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("note\none\ntwo\nthree") });
    await button(page, "Start 3 rows").tap();
    await page.getByRole("link").filter({ hasText: "Needs approval" }).tap();
    await button(page, "Approve for the remaining rows").tap();
    await link(page, "a.csv").first().tap();
    await expect.poll(() => page.getByRole("link").filter({ hasText: "Done" }).count(), PATIENCE).toBe(3);
    expect(site.at("/delete").map(({ form }) => form.note)).toEqual(["one", "two", "three"]);
  },
  180_000,
);

const DESK = {
  "/": `<h1>Sign in</h1><form method="post" action="/session"><input name="password" type="password" aria-label="Password" ${at(40, 100)}></form>`,
  "POST /session": (_, response) => void response.writeHead(303, { "set-cookie": "who=ann", location: "/desk" }).end(),
  "/desk": `<h1>Desk</h1><p ${at(400, 84)}>Balance: <b>$91.00</b></p><form method="post" action="/notes" onsubmit="return confirm('Add it?')">
    <input name="note" aria-label="Note" ${at(40, 100)}><button ${at(40, 200)}>Add note</button></form>`,
  "POST /notes": "<h1>Notes</h1>",
};

test("with no screen, login and record show their window in the inbox", async () => {
  const site = await testSite(DESK);
  const user = newUser({ SUREFOOT_APPROVER_KEY: KEYS.approver });
  async function windowOf(...words: string[]) {
    const command = user.start(...words, "--inbox");
    const [, address] = await command.shows(/in the inbox: (\S+)/);
    return { command, page: await people.open(`${address}?key=${KEYS.approver}`) };
  }
  const login = await windowOf("login", site.url, "--profile", "ann");
  await pressAt(login.page, 60, 115);
  await login.page.keyboard.type("Tr0ub4dor&3\n");
  await login.page.getByText(`${site.url}/desk`).waitFor();
  await button(login.page, "Finish").click();
  await login.page.getByText("The login is saved as ann.").waitFor();
  expect(await login.command.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("profile: ann") });

  const { command, page } = await windowOf("record", `${site.url}/desk`, "--profile", "ann", "--out", "note.yaml");
  await button(page, "Read this").click();
  await page.getByText("Click the value to read.").waitFor();
  await pressAt(page, 485, 108);
  await page.getByText(/^read:/).waitFor();
  await pressAt(page, 60, 115);
  await page.keyboard.type("Call Bo");
  await pressAt(page, 60, 215);
  await page.getByText("The page says: Add it?").waitFor();
  await expectAccessibleAnywhere(page, "recording");
  await button(page, "OK").click();
  await page.getByText(`${site.url}/notes`).waitFor();
  await button(page, "Finish").click();
  expect((await command.ended).code).toBe(0);
  expect(user.read("note.yaml")).toMatch(/note: Call Bo.*read: .*balance.*enter: \{ Note.*click Add note/is);
  expect(site.at("/notes")).toMatchObject([{ form: { note: "Call Bo" }, headers: { cookie: "who=ann" } }]);
  expect(everythingIn(user.home)).not.toContain("Tr0ub4dor");
  await user.noBrowserIsLeft();
}, 120_000);
