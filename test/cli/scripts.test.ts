import { expect, test } from "vitest";
import { loadTask } from "../../src/task/index.js";
import { CHAT_KEY, doStep, planOf, replace, testChat, verifyText } from "../support/chat.js";
import { testSite } from "../support/surefoot.js";
import { newUser } from "./support.js";

const reportSite = () =>
  testSite({ "/": '<h1>Home</h1><a href="/q">Quarterly figures</a>', "/q": "<h1>Revenue rose</h1>" });

function userOf({ chat_base_url }, model) {
  return newUser({ SUREFOOT_CHAT_BASE_URL: chat_base_url, SUREFOOT_CHAT_API_KEY: CHAT_KEY, [model]: "stand-in" });
}

test("a rescue that worked is shown as a diff, and written only on request", async () => {
  const site = await reportSite();
  const chat = await testChat([replace(doStep("open Quarterly figures"))]);
  const user = userOf(chat.asRescuer, "SUREFOOT_RESCUE_MODEL");
  const original = `url: ${site.url}\nsteps:\n  # Finance wants this\n  - do: open the zebra\n    timeout_seconds: 0.2\n`;
  user.write("report.yaml", original);
  const run = ["run", "report.yaml", "--learn-from-tasks", "false"];

  const offered = await user.run(...run);
  expect(offered.code).toBe(0);
  expect(offered.stdout).toMatch(/- +- do: open the zebra[\s\S]*\+ +- open Quarterly figures[\s\S]*Not applied/);
  expect(user.read("report.yaml")).toBe(original);

  await user.run(...run, "--apply-repair");
  expect(user.read("report.yaml")).toContain("# Finance wants this\n  - open Quarterly figures\n");
});

test("a goal is saved as a script, with no secret in it, and never over another file", async () => {
  const site = await reportSite();
  const chat = await testChat([planOf(doStep("open Quarterly figures"), verifyText("Revenue rose"))]);
  const user = userOf(chat.asPlanner, "SUREFOOT_PLANNER_MODEL");
  const run = [
    "run",
    "--url",
    site.url,
    "see the figures with password hunter22",
    "--fact",
    "pin=hunter22",
    "--save",
    "saved.yaml",
  ];

  expect((await user.run(...run)).code).toBe(0);
  expect(await loadTask(`${user.folder}/saved.yaml`)).toMatchObject({
    description: "see the figures with password ${password}",
    secrets: { password: { env: "PASSWORD" } },
    steps: [{ kind: "do", text: "open Quarterly figures" }, { kind: "verify" }],
  });
  expect(user.read("saved.yaml")).not.toContain("hunter22");
  expect(await user.run(...run)).toMatchObject({ code: 2, stderr: expect.stringContaining("already exists") });
});
