import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testSite } from "../support/surefoot.js";
import { newUser, onLinux, TOKEN } from "./support.js";

const HOSTILE = "\x1b]0;owned\x07\x1b[2J\u202eevil\x9b";

async function noteSite(user, steps = [{ enter: { note: "${note}" } }, "send the note", { verify: { text: "Sent" } }]) {
  const site = await testSite({
    "GET /": `<h1>Notes</h1><form method="post" action="/send"><label>Note <input name="note"></label>
      <label>Topic <input name="topic" value="Rent${HOSTILE}"></label><button>Send note</button></form>`,
    "POST /send": "<p>Sent</p>",
  });
  user.write("note.json", { url: site.url, facts: { note: null }, steps });
  return site;
}

test("another process supplies a fact and approves, once, and then the site can be forgotten", async () => {
  const user = newUser();
  const site = await noteSite(user);
  const running = user.start("run", "note.json", "--json");

  const [, id] = await running.shows(/"id":"(\w+)".*"needs_input"/);
  expect((await user.run("continue", id, "--fact", "note=a=007")).code).toBe(0);
  const [, token] = await running.shows(TOKEN);
  const pending = await user.run("pending");
  expect(pending.stdout).toContain(`surefoot approve ${token}`);
  expect(pending.stdout).toContain("Note: a=007");
  expect(site.at("/send")).toEqual([]);

  const answers = await Promise.all([user.run("approve", token), user.run("approve", token)]);
  expect(answers.map(({ code }) => code).sort()).toEqual([0, 1]);
  const { code, views, stdout } = await running.ended;
  expect([code, views().at(-1).status]).toEqual([0, "done"]);
  expect(site.at("/send").map(({ form }) => form.note)).toEqual(["a=007"]);
  expect(pending.stdout).toContain("Rent");
  expect((pending.stdout + stdout).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);

  expect((await user.run("tasks", id)).stdout).toMatch(/Send note.* local +[01]\.\d\d +[\d.]+ m?s/);
  expect((await user.run("sites", site.url)).stdout).toContain("Send note");
  expect((await user.run("forget", `${site.url}/any/page`)).stdout).toContain("Forgot");
  expect(JSON.parse((await user.run("sites", "--json")).stdout)).toEqual([]);
});

test.runIf(onLinux)(
  "a terminal asks in place, ignores keys typed early, and gives way to another terminal",
  async () => {
    const user = newUser();
    const send = [{ enter: { note: "${note}" } }, "send the note"];
    const site = await noteSite(user, [...send, { browse: "/" }, ...send]);
    const { child, shows, ended } = user.startInTerminal("run note.json");

    await shows(/note: $/);
    child.stdin.write("hello\ry\r");
    await shows(/Approve\? /);
    expect(site.at("/send")).toEqual([]);
    child.stdin.write("y\r");

    const [, token] = await shows(TOKEN, 2);
    expect((await user.run("deny", token)).code).toBe(0);
    expect((await ended).code).toBe(3);
    expect(site.at("/send").map(({ form }) => form.note)).toEqual(["hello"]);
  },
);

test.runIf(onLinux).each([
  ["Ctrl-C", (child) => child.kill("SIGINT")],
  ["SIGTERM", (child) => child.kill("SIGTERM")],
])("%s at a pause sends nothing and leaves no token or browser", async (_, interrupt) => {
  const user = newUser();
  const site = await noteSite(user);
  const running = user.start("run", "note.json", "--fact", "note=hi");
  const [, token] = await running.shows(TOKEN);
  expect(user.browsers()).not.toEqual([]);
  interrupt(running.child);

  const { code, stdout, stderr } = await running.ended;
  expect([code, stderr]).toEqual([3, ""]);
  expect(stdout).toContain("Cancelled");
  expect((await user.run("approve", token)).code).toBe(1);
  await user.noBrowserIsLeft();
  expect(site.at("/send")).toEqual([]);
});

test.runIf(onLinux)("a closed pipe cancels the run", async () => {
  const user = newUser();
  await noteSite(user);
  const running = user.start("run", "note.json", "--fact", "note=hi", "--json");
  await running.shows(/"running"/);
  running.child.stdout.destroy();
  const { code, stderr } = await running.ended;
  expect([code, stderr]).toEqual([3, "! The output was closed, so Surefoot is stopping.\n"]);
  await user.noBrowserIsLeft();
});

test("an unreachable site and a missing browser each give one message", async () => {
  const user = newUser();
  const site = await noteSite(user);
  site.close();
  const unreachable = await user.run("run", "note.json", "--fact", "note=hi", "--json");
  expect([unreachable.code, unreachable.views().at(-1).error.code, unreachable.stderr]).toEqual([1, "unreachable", ""]);

  const missing = await user.run(
    "run",
    "note.json",
    "--fact",
    "note=hi",
    "--browser-path",
    "/no/such/chrome",
    "--approve",
    "send teh note",
  );
  expect([missing.code, missing.stderr]).toEqual([1, expect.stringMatching(/^!.*Did you mean "send the note"\?\n$/)]);
  expect(missing.stdout).toContain("/no/such/chrome");
  expect(missing.stdout).not.toMatch(/\bat .*:\d+:\d+/);
});

test("bad input exits with 2 before a task exists", async () => {
  const user = newUser();
  user.write("bad.yaml", "url: http://127.0.0.1:9\nsteps:\n  - verfy: { text: Hello }\n");
  const refusals = [
    [["run", "bad.yaml"], /bad\.yaml:3.*verfy[\s\S]*verify/],
    [["check", "bad.yaml"], /bad\.yaml:3/],
    [["run", "bad.yaml", "--fact", "note"], /name=value/],
    [["sites", "--decision-model", "oracle"], /decision_model.*oracle/],
    [["forget"], /--all/],
  ];
  for (const [args, message] of refusals) {
    expect(await user.run(...args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  }
  expect(existsSync(join(user.home, "tasks"))).toBe(false);
});
