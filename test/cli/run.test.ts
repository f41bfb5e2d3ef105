import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { newUser, onLinux, siteOfTest, TOKEN } from "./support.js";

const HOSTILE = "\x1b]0;owned\x07\x1b[2J\u202eevil\x9b";

async function noteSite(user, steps = [{ enter: { note: "${note}" } }, "send the note", { verify: { text: "Sent" } }]) {
  const site = await siteOfTest({
    "GET /": `<h1>Notes</h1><a href="/help">Help</a><form method="post" action="/send"><label>Note <input name="note"></label>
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
  expect(readdirSync(join(user.home, "sites")).filter((name) => name.endsWith(".json"))).toEqual([]);
});

test.runIf(onLinux)(
  "a terminal asks in place, ignores keys typed early, gives way to another terminal, and stops at Ctrl-C",
  async () => {
    const user = newUser();
    const send = [{ enter: { note: "${note}" } }, "send the note"];
    const again = [{ browse: "/" }, "send the note"];
    const site = await noteSite(user, [...send, ...again, { browse: "/" }, { stop_before: "open the help" }]);
    const { child, shows, ended } = user.startInTerminal("run note.json");

    await shows(/note: $/);
    child.stdin.write("hello\ry\r");
    await shows(/Approve\? /);
    expect(site.at("/send")).toEqual([]);
    child.stdin.write("y\r");

    const [, token] = await shows(TOKEN, 2);
    expect((await user.run("approve", token)).code).toBe(0);

    const [, last] = await shows(TOKEN, 3);
    expect(user.browsers()).not.toEqual([]);
    process.kill(Number((await shows(/pid (\d+)/))[1]), "SIGINT");
    expect(await ended).toMatchObject({ code: 3, stdout: expect.stringContaining("Cancelled") });
    expect((await user.run("approve", last)).code).toBe(1);
    await user.noBrowserIsLeft();
    expect(site.at("/send").map(({ form }) => form.note)).toEqual(["hello", ""]);
    expect(site.at("/help")).toEqual([]);
  },
);

test.runIf(onLinux)(
  "SIGTERM and a closed pipe each cancel a run, and between the two a dropped write is marked harmless",
  async () => {
    const site = await siteOfTest({
      "/": `<form method="post" action="/send"><button>Send note</button></form><p id="state"></p><script>
        fetch("/rooms", { method: "POST", body: "visitor=1" }).catch(() => {});
        setTimeout(() => { state.textContent = "Ready"; }, 300);
      </script>`,
      "POST /rooms": "",
    });
    const user = newUser();
    user.write("wait.json", { url: site.url, steps: [{ wait_for: { text: "Ready" } }, "send the note"] });
    const first = user.start("run", "wait.json");
    await first.shows(TOKEN);
    first.child.kill("SIGTERM");
    const { code, stdout, stderr } = await first.ended;
    expect([code, stderr, site.at("/rooms")]).toEqual([3, "", []]);

    const [, id] = /surefoot harmless (\w+)/.exec(stdout);
    expect((await user.run("harmless", id)).stdout).toMatch(/^1 .*\/rooms/);
    await user.run("harmless", id, "1");
    const second = user.start("run", "wait.json", "--json");
    await second.shows(/"running"/);
    second.child.stdout.destroy();
    expect(await second.ended).toMatchObject({
      code: 3,
      stderr: "! The output was closed, so Surefoot is stopping.\n",
    });
    await user.noBrowserIsLeft();
    expect([site.at("/rooms").length, site.at("/send").length]).toEqual([1, 0]);

    expect((await user.run("forget", "--all")).stdout).toContain("Forgot 1 site");
    expect((await user.run("sites", "--json")).stdout).toBe("[]\n");
  },
);

test("a missing browser gives one message, and a slip in --approve another", async () => {
  const user = newUser();
  await noteSite(user);
  const run = ["run", "note.json", "--fact", "note=hi", "--approve", "send teh note"];
  const { code, stdout, stderr } = await user.run(...run, "--browser-path", "/no/such/chrome");
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^!.*Did you mean "send the note"\?\n$/)]);
  expect(stdout).toContain("/no/such/chrome");
  expect(stdout).not.toMatch(/\bat .*:\d+:\d+/);
});

test("bad input exits with 2 before a task exists", async () => {
  const user = newUser();
  user.write("bad.yaml", "url: http://127.0.0.1:9\nsteps:\n  - verfy: { text: Hello }\n");
  const refusals = [
    [["run", "bad.yaml"], /bad\.yaml:3.*verfy[\s\S]*verify/],
    [["run", "bad.yaml", "--fact", "note"], /name=value/],
    [["sites", "--decision-model", "oracle"], /decision_model.*oracle/],
    [["forget"], /--all/],
  ];
  for (const [args, message] of refusals) {
    expect(await user.run(...args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  }
  expect(await user.run("check", "bad.yaml", resolve("examples/pay-invoice.yaml"))).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/pay-invoice.yaml is valid.*\n +Inputs to supply: invoice\n.*PRACTICE_PASSWORD/),
    stderr: expect.stringContaining("bad.yaml:3"),
  });
  expect(existsSync(join(user.home, "tasks"))).toBe(false);
});

test("check takes a file of shared steps, whose names may be the using task's", async () => {
  const user = newUser();
  user.write("enter.yaml", 'secrets: { key: { env: KEY } }\nsteps:\n  - enter: { Key: "${key}" }');
  user.write("open.yaml", 'steps:\n  - use: { file: enter.yaml, with: { key: "${own}" } }\n  - open ${invoice}');
  user.write("bad.yaml", "steps:\n  - verfy: { text: Hello }");
  expect(await user.run("check", "open.yaml")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/open.yaml is valid +2 steps to share/),
  });
  expect((await user.run("check", "--json", "enter.yaml", "bad.yaml")).views()).toMatchObject([
    { valid: true, shared: true, unset_variables: ["KEY"] },
    { valid: false, error: { message: expect.stringContaining("bad.yaml:2") } },
  ]);
});

test("check --explain shows how each step is read, with no password", async () => {
  const user = newUser();
  const steps = [
    "in the Billing section, enter 5 as the quantity and click Save",
    { for_each: { in: "${rows}", as: "row", steps: ["close the banner if it is there"] } },
  ];
  const extract = { extract: { what: "the rows", into: "rows" } };
  user.write("task.json", { url: "http://127.0.0.1:9", steps: [extract, ...steps] });
  user.write("goal.json", { url: "http://127.0.0.1:9", goal: "Log in as ada with password hunter2 and open Orders" });
  const { code, stdout } = await user.run("check", "--explain", "task.json", "goal.json");
  expect(code).toBe(0);
  expect(stdout).toContain("\n    → type ‹5› into ‹the quantity in the Billing section›\n");
  expect(stdout).toContain("\n    → press the control for ‹click Save in the Billing section›\n");
  expect(stdout).toContain("\n      → press the control for ‹close the banner›, if it is there\n");
  expect(stdout).toContain("‹ada› as ‹username›");
  expect(stdout).not.toContain("hunter2");
  const [{ explanation }] = (await user.run("check", "--explain", "--json", "task.json")).views();
  expect(explanation.map(({ depth, clauses }) => [depth, clauses.length])).toEqual([
    [0, 0],
    [0, 2],
    [0, 0],
    [1, 1],
  ]);
});

const LETTER = `${"Dear Ann, ".repeat(60)}the last words`;

async function letterSite(user) {
  const site = await siteOfTest({
    "GET /": `<h1>Letters</h1><form method="post" action="/send"><p>To: <b>ann@example.test</b></p>
      <label>Topic <input name="topic" value="Rent"></label><textarea name="text" aria-label="Text">${LETTER}</textarea>
      <button>Send</button></form><script>navigator.sendBeacon("/rooms?visitor=1")</script>`,
    "POST /send": "<p>Sent</p>",
  });
  user.write("letter.json", { url: site.url, steps: [{ enter: { topic: "Rota" } }, "send"] });
  return site;
}

test("a notice begins with the subject and changes, and another terminal gives long values in full", async () => {
  const user = newUser();
  const site = await letterSite(user);
  const running = user.start("run", "letter.json");
  const [, token] = await running.shows(TOKEN);
  await running.shows(/Send"\n.*About +To: ann@example.test\n.*Letters\n.*Changes +Topic: "Rent" → "Rota"\n.*Why/);
  await running.shows(/… \(314 more characters\)[\s\S]*In full +surefoot pending --full/);

  expect((await user.run("pending")).stdout).not.toContain(LETTER);
  expect((await user.run("pending", "--full")).stdout).toContain(`Text: ${LETTER}\n`);
  expect((await user.run("pending", "--json")).views()).toMatchObject([
    [{ subject: "To: ann@example.test\nLetters", changes: [{ field: "Topic" }], fields: { Text: LETTER } }],
  ]);
  expect((await user.run("approve", token)).stdout).toContain("To: ann@example.test");
  const { stdout } = await running.ended;
  expect(stdout).toContain('"Send" approved at a terminal: To: ann@example.test');
  expect(stdout).toContain(`withheld POST ${site.url}/rooms\n`);
});

test.runIf(onLinux)("a terminal shows long values in full on request, and then asks again", async () => {
  const user = newUser();
  const site = await letterSite(user);
  user.write("rows.csv", "Shelf\na\n");
  user.write("letter.json", { url: site.url, steps: [{ enter: { topic: "${shelf}" } }, "send"] });
  const { child, shows, ended } = user.startInTerminal("run letter.json --rows rows.csv");
  await shows(/About +To: ann@example.test[\s\S]*f: show in full\] /);
  child.stdin.write("f\r");
  await shows(/words[\s\S]*Approve\? .*\] /);
  expect(site.at("/send")).toEqual([]);
  child.stdin.write("y\r");
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining(`POST ${site.url}/rooms`) });
  expect(site.at("/send")).toHaveLength(1);
});
