import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESK } from "../assist/support.js";
import { newUser, onLinux, siteOfTest, TOKEN } from "./support.js";

async function desk(steps: string) {
  const [user, site] = [newUser({ SUREFOOT_STEP_TIMEOUT_SECONDS: "3" }), await siteOfTest(DESK)];
  user.write("desk.yaml", `url: ${site.url}\nsteps:\n${steps}`);
  return { user, site };
}

const LEDGER = "  - open the zorble # the books\n  - read: { what: the balance, into: balance }\n";

test("with no terminal a stuck step fails, and the ending shows its page", async () => {
  const { user, site } = await desk(LEDGER);
  const { code, stdout } = await user.run("run", "desk.yaml");
  expect(code).toBe(1);
  expect(stdout).toMatch(/\d {2}link "Ledger"/);
  expect(stdout).toContain(`page     ${site.url}/`);
  expect(existsSync(/picture {2}(.*)/.exec(stdout)[1])).toBe(true);
});

test("another process answers a stuck step, the file is mended, and a wrong answer changes nothing", async () => {
  const { user } = await desk(LEDGER);
  const running = user.start("run", "desk.yaml", "--assist", "--json", "--apply-repair");
  const [line] = await running.shows(/.*"needs_human".*\n/);
  const { id, needs } = JSON.parse(line);
  for (const wrong of [
    ["--pick", "99"],
    ["--pick", "1", "--skip"],
    ["--step", " "],
  ])
    expect((await user.run("continue", id, ...wrong)).code, String(wrong)).not.toBe(0);
  const { number } = needs.candidates.find(({ label }) => label === "Ledger");
  expect((await user.run("continue", id, "--pick", String(number))).code).toBe(0);
  const { code, views } = await running.ended;
  expect([code, views().at(-1).values]).toEqual([0, { balance: "$41.00" }]);
  expect(user.read("desk.yaml")).toContain("- click Ledger # the books");
});

test.runIf(onLinux)("a terminal asks by default, and a standing approval does not cover the answer", async () => {
  const { user, site } = await desk("  - open Staff\n  - zorble Bo Tarn\n");
  const { child, shows, ended } = user.startInTerminal("run desk.yaml --approve-all");
  await shows(/Answer \[/);
  const [, number] = await shows(/(\d) {2}button "Archive".*Bo Tarn/);
  child.stdin.write(`${number}\r`);
  await shows(/Approve\? /);
  expect(site.at("/archive")).toEqual([]);
  child.stdin.write("y\r");
  await shows(/Apply it\? /);
  child.stdin.write("y\r");
  expect((await ended).code).toBe(0);
  expect(site.at("/archive").map(({ form }) => form.who)).toEqual(["Bo Tarn"]);
  expect(user.read("desk.yaml")).toContain("- click Archive for Bo Tarn");
});

test("in a batch, one answer serves every row", async () => {
  const { user, site } = await desk("  - open Staff\n  - open the zorble of ${who}\n");
  user.write("rows.csv", "who\nAda Quill\nBo Tarn\nCy Wren\n");
  const running = user.start("run", "desk.yaml", "--rows", "rows.csv", "--assist", "--concurrency", "1");
  const [, id] = await running.shows(/surefoot continue (\w+)/);
  expect((await user.run("continue", id, "--step", "click Card for Ada Quill")).code).toBe(0);
  expect((await running.ended).code).toBe(0);
  expect(site.at("/card").map(({ query }) => query.who)).toEqual(["Ada Quill", "Bo Tarn", "Cy Wren"]);
});

test("try takes steps from standard input, and saves only those that worked and were kept", async () => {
  const { user, site } = await desk("");
  const { child, ended } = user.start("try", site.url, "--save", "out.yaml", "--fact", "who=Bo Tarn");
  const lines = ["open Ledger", ":undo", "go back", ":undo", "open the zorble", "open Staff", ":controls", ":wat"];
  child.stdin.end([...lines, ":what archive ${who}", "click Card for ${who}", "verify: { text: Card of }"].join("\n"));
  const { code, stdout } = await ended;
  expect(code).toBe(0);
  expect(stdout).toContain("Did you mean :what?");
  expect(site.at("/archive")).toEqual([]);
  expect(user.read("out.yaml").split("steps:\n")[1]).toBe(
    "  - open Staff\n  - click Card for ${who}\n  - verify: { text: Card of }\n",
  );
  expect((await user.run("run", "out.yaml", "--fact", "who=Cy Wren")).code).toBe(0);
  expect(site.at("/card").map(({ query }) => query.who)).toEqual(["Bo Tarn", "Cy Wren"]);
});

test("try runs a task so far and hands over, and a commit still waits for approval", async () => {
  const { user, site } = await desk("  - open Staff\n  - open the zorble\n");
  expect((await user.run("try", "desk.yaml", "--until", "3")).code).toBe(2);
  const { child, shows, ended } = user.start("try", "desk.yaml", "--until", "1", "--save", "out.yaml");
  await shows(/1 more step/);
  child.stdin.end(":drop\narchive Cy Wren\n");
  const [, token] = await shows(TOKEN);
  expect(site.at("/archive")).toEqual([]);
  await user.run("approve", token);
  expect((await ended).code).toBe(0);
  expect(site.at("/archive").map(({ form }) => form.who)).toEqual(["Cy Wren"]);
  expect(readFileSync(join(user.folder, "out.yaml"), "utf8")).toContain("  - open Staff\n  - archive Cy Wren\n");
});

test("record refuses to overwrite a file before it opens a window", async () => {
  const { user, site } = await desk(LEDGER);
  const refused = await user.run("record", site.url, "--out", "desk.yaml");
  expect([refused.code, user.read("desk.yaml")]).toEqual([2, expect.stringContaining("zorble")]);
  expect(site.received).toEqual([]);
});
