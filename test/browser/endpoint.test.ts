import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { newUser, PATIENCE, TOKEN } from "../cli/support.js";
import { example } from "../support/manual.js";
import { startBrowser } from "../support/running-browser.js";
import { openSurefoot, testSite } from "../support/surefoot.js";

const POST = `fetch("/orders", { method: "POST", keepalive: true })`;
const pressing = (code: string) => `<button onclick='${code}; this.after("Pressed")'>Proceed</button>`;

/** Somebody's browser, in which they are signed in, and have a tab that keeps posting. */
async function theirBrowser(args = example("chromium --remote-debugging-port=9222 --user-data-dir=chores").split(" ")) {
  const site = await testSite({
    "/theirs": (_, response) => {
      response.setHeader("set-cookie", "id=theirs; HttpOnly");
      return `<script>setInterval(() => fetch("/tick", { method: "POST" }), 50)</script>`;
    },
    "POST /tick": "ok",
    "/": pressing(POST),
    "/opener": pressing('open("/closing")'),
    "/closing": `<script>onpagehide = () => ${POST}; onbeforeunload = () => { ${POST} }; close()</script>`,
    "POST /orders": "ok",
  });
  const browser = await startBrowser(`${site.url}/theirs`, args);
  onTestFinished(browser.close);
  const ticksOn = async () => {
    const before = site.at("/tick").length;
    await vi.waitFor(() => expect(site.at("/tick").length).toBeGreaterThan(before + 2), PATIENCE);
  };
  await ticksOn();
  return { site, browser, ticksOn, task: { url: site.url, steps: ["press Proceed"] } };
}

test("a task has a context of its own, commits once approved, and leaves the other tab alone", async () => {
  const { site, browser, ticksOn, task } = await theirBrowser();
  const surefoot = await openSurefoot({ browser_endpoint: browser.endpoint });
  const onApproval = async () => {
    await ticksOn();
    return site.at("/orders").length === 0;
  };
  expect((await surefoot.run(task, { onApproval })).status).toBe("done");
  expect((await surefoot.run(task, { onApproval: async () => false })).status).toBe("cancelled");
  await surefoot.run(
    { ...task, url: `${site.url}/opener`, steps: [...task.steps, "wait 1 second"] },
    { unattended: true },
  );
  expect((await surefoot.run(task, { proxy: site.url })).error?.code).toBe("not_allowed");
  await surefoot.close();
  await ticksOn();
  expect(site.at("/orders").map(({ headers }) => headers.cookie)).toEqual([undefined]);
  expect(await browser.tabs()).toEqual([`${site.url}/theirs`]);
});

test("a request that waits for approval is never sent when Surefoot is killed, and a stopped one slows no other tab", async () => {
  const { site, browser, ticksOn, task } = await theirBrowser();
  const user = newUser({ SUREFOOT_BROWSER_ENDPOINT: browser.socket });
  user.write("task.json", task);
  const run = user.start("run", "task.json");
  await run.shows(TOKEN);
  run.child.kill("SIGSTOP");
  await ticksOn();
  run.child.kill("SIGKILL");
  await vi.waitFor(async () => expect(await browser.tabs()).toHaveLength(1), PATIENCE);
  await sleep(500);
  expect(site.at("/orders")).toEqual([]);
});

test("a browser that could send a commit twice reads and does not commit, and its cookies for a site can be copied", async () => {
  const { site, browser, task } = await theirBrowser([]);
  const user = newUser({ SUREFOOT_BROWSER_ENDPOINT: browser.endpoint });
  const flags = example("npx surefoot login https://billing.example.com --from").replace(/http:\S+/, browser.endpoint);
  const login = (url: string) => user.run("login", url, "--from", ...flags.split(" "));
  expect(await login("http://other.test")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no login for other.test"),
  });
  expect((await login(site.url)).code).toBe(0);
  user.write("task.json", { ...task, profile: "billing" });
  const { stdout } = await user.run("run", "task.json", "--approve-all");
  expect(stdout).toContain("--enable-net-benchmarking");
  expect([site.at("/")[0].headers.cookie, site.at("/orders")]).toEqual(["id=theirs", []]);
});

test("an endpoint that is no browser is named without its key", async () => {
  const { url } = await testSite({});
  const surefoot = await openSurefoot({ browser_endpoint: `${url.replace("//", "//ann:hunter22@")}/?token=hunter22` });
  const { error } = await surefoot.run({ url, steps: ["open it"] });
  expect([error?.code, error?.message]).toEqual([
    "no_browser",
    `The browser at ${url} cannot be reached: that is no DevTools address.`,
  ]);
});
