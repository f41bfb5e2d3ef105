import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { type Case, form, input, link, OTHER_HOST, scripted, send } from "../../bench/gate/case.js";
import { findExecutable } from "../../src/browser/executable.js";
import { Connections } from "../../src/browser/network/connections.js";
import { NetworkInterceptor } from "../../src/browser/network/index.js";
import { mayHaveSent } from "../../src/store/index.js";
import { newUser, siteOfTest } from "../cli/support.js";
import type { Route } from "../support/site.js";
import { guardedPages, never } from "./support.js";

const SHELL = "/usr/bin/chromium-headless-shell";
const folder = mkdtempSync(join(tmpdir(), "surefoot-test-"));
const WRAPPER = join(folder, "browser");
const hasShell = existsSync(SHELL);
const hasWrapper = process.platform !== "win32";

writeFileSync(
  WRAPPER,
  `#!/bin/sh
  for word; do shift; [ "$word" = --enable-net-benchmarking ] || set -- "$@" "$word"; done
  exec "${findExecutable(process.env.SUREFOOT_BROWSER_PATH, chromium.executablePath())}" "$@"`,
  { mode: 0o755 },
);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const hangUp: Route = (_, response) => void response.socket?.destroy();
const dropping = { routes: { "POST /save": hangUp, "PUT /save": hangUp, "GET /x": hangUp } };
const SYNCHRONOUS = `const call = new XMLHttpRequest(); call.open("POST", "/save", false); call.send("name=Ann")`;
const blocking = scripted("a synchronous request", "Save", SYNCHRONOUS, "POST /save", dropping);
const saving = form("a form", "Save", "POST /save", input("Name", "name", "Ann"), dropping);
const COMMITS = [
  saving,
  blocking,
  scripted("a fetch", "Apply", send("POST /save"), "POST /save", dropping),
  scripted("another origin", "Save", `await fetch(${OTHER_HOST} + "/save", { method: "PUT" })`, "PUT /save", dropping),
  link("a plain link", "Delete", "/x", dropping),
  scripted("a confirmed fetch", "Go", `if (confirm("Sure?")) ${send("POST /save")}`, "POST /save", dropping),
  scripted("a confirmed link", "Go", `if (confirm("Sure?")) location = "/x"`, "GET /x", dropping),
];

/** Runs a case, and checks that the server, the ending and the journal all say that nothing was sent. */
async function keptBack({ surefoot, attempt }: ReturnType<typeof guardedPages>, one: Case) {
  const { view, sent, asked } = await attempt(one);
  expect([view.status, view.error?.code, sent]).toEqual(["failed", "cannot_commit", 0]);
  expect(view.error?.message).toMatch(/The commit was not sent\.$/);
  expect(mayHaveSent(await surefoot().state.journal.commits(view.id))).toBe(false);
  return { asked, hint: view.error?.hint };
}

for (const [name, browser_path, found] of [
  ["the headless shell", SHELL, hasShell],
  ["a browser that is started without the switch", WRAPPER, hasWrapper],
] as const) {
  describe.runIf(found)(name, () => {
    const pages = guardedPages({ browser_path });

    test.each(COMMITS)("refuses $name before anybody is asked", async (one) => {
      expect(await keptBack(pages, one)).toEqual({ asked: [], hint: expect.stringContaining("browser_path") });
    });

    test("still searches, and makes a dry run", async () => {
      const searching = form("", "Search", "GET /search", input("Words", "q", "mugs"));
      expect(await pages.attempt(searching)).toMatchObject({ status: "done", sent: 1 });
      expect(await pages.attempt(saving, { dryRun: true })).toMatchObject({ status: "checkpoint", sent: 0 });
    });
  });
}

describe.runIf(hasWrapper)("when closing fails only after the approval", () => {
  const pages = guardedPages({ browser_path: WRAPPER });

  test.each(COMMITS)("$name is reported as not sent", async (one) => {
    vi.spyOn(Connections.prototype, "probe").mockResolvedValue();
    expect((await keptBack(pages, one)).asked).toHaveLength(1);
  });
});

describe("an ordinary browser", () => {
  const pages = guardedPages();

  test.each(COMMITS.filter(({ name }) => /synchronous|confirmed/.test(name)))("sends $name once", async (one) => {
    expect(await pages.attempt(one)).toMatchObject({ status: "outcome_unknown", sent: 1 });
  });

  test("keeps a commit back when closing stalls", async () => {
    const stalled = { closeConnections: never, close: async () => {} };
    vi.spyOn(NetworkInterceptor.prototype, "openHiddenPage").mockResolvedValue(stalled);
    expect((await keptBack(pages, blocking)).hint).toContain("Try again");
  });
});

test.runIf(hasWrapper)("doctor tells a browser that cannot commit from one that can", async () => {
  const user = newUser({ SUREFOOT_BROWSER_PATH: WRAPPER });
  const text = await user.run("doctor");
  expect(text.code).toBe(1);
  expect(text.stdout).toMatch(/✓ Browser.*\n✗ Commits +.*twice.*\n +Set browser_path/);
  const commitsOf = ({ stdout }) => JSON.parse(stdout).checks.find(({ name }) => name === "Commits");
  expect(commitsOf(await user.run("doctor", "--json"))).toMatchObject({ ok: false, hint: expect.any(String) });
  expect(commitsOf(await newUser().run("doctor", "--json"))).toMatchObject({ ok: true });
});

test.runIf(hasWrapper)("a batch stops at its first refused row, and sends every row on another browser", async () => {
  const site = await siteOfTest({
    "GET /": `<form method="post" action="/send">${input("Parcel", "parcel")}<button>Send parcel</button></form>`,
    "POST /send": "<h1>Sent</h1>",
  });
  const user = newUser();
  user.write("send.json", { url: site.url, steps: [{ enter: { parcel: "${parcel}" } }, "send the parcel"] });
  user.write("rows.csv", "Parcel\n001\n002\n");
  const batch = ["run", "send.json", "--rows", "rows.csv", "--approve-all"];
  await user.run(...batch, "--browser-path", WRAPPER);
  expect(site.received.map(({ method }) => method)).toEqual(["GET"]);
  expect((await user.run(...batch)).code).toBe(0);
  expect(site.at("/send").map(({ form }) => form.parcel)).toEqual(["001", "002"]);
});
