import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { offerRepair } from "../../src/cli/run/repair.js";
import { err } from "../../src/cli/terminal/index.js";
import { loadTask, parseTaskText } from "../../src/task/index.js";
import { CHAT_KEY, doStep, planOf, replace, testChat, verifyText } from "../support/chat.js";
import { newUser, siteOfTest } from "./support.js";

const reportSite = () =>
  siteOfTest({ "/": '<h1>Home</h1><a href="/q">Quarterly figures</a>', "/q": "<h1>Revenue rose</h1>" });

function userOf({ chat_base_url }, model) {
  return newUser({ SUREFOOT_CHAT_BASE_URL: chat_base_url, SUREFOOT_CHAT_API_KEY: CHAT_KEY, [model]: "stand-in" });
}

const ORIGINAL = "steps:\n  # Finance wants this\n  - do: open the zebra\n    timeout_seconds: 0.2\n";

test("a rescue that worked is shown as a diff, and the task file is left alone", async () => {
  const site = await reportSite();
  const chat = await testChat([replace(doStep("open Quarterly figures"))]);
  const user = userOf(chat.asRescuer, "SUREFOOT_RESCUE_MODEL");
  user.write("report.yaml", `url: ${site.url}\n${ORIGINAL}`);
  const { code, stdout } = await user.run("run", "report.yaml");
  expect(code).toBe(0);
  expect(stdout).toMatch(/- +- do: open the zebra[\s\S]*\+ +- open Quarterly figures[\s\S]*Not applied/);
  expect(user.read("report.yaml")).toContain(ORIGINAL);
});

test("--apply-repair writes it, unless the file was edited during the run", async () => {
  const user = newUser();
  const original = `url: http://shop.test\n${ORIGINAL}`;
  const [failed] = parseTaskText(original).steps;
  const repairs = [{ failed, replacement: [{ kind: "do", text: "open Quarterly figures" }] }];
  const files = { file: join(user.folder, "report.yaml"), patchFile: join(user.folder, "repair.patch") };
  const afterRepairing = async (current) => {
    user.write("report.yaml", current);
    await offerRepair({ ...files, original, repairs, flags: { applyRepair: true }, screen: { line() {} } });
    return user.read("report.yaml");
  };
  expect(await afterRepairing(original)).toContain("# Finance wants this\n  - open Quarterly figures\n");
  const warn = vi.spyOn(err, "line").mockImplementation(() => {});
  expect(await afterRepairing(`${original}# Mine\n`)).toBe(`${original}# Mine\n`);
  expect(warn.mock.calls.join()).toContain("was edited during the run");
  expect(user.read("repair.patch")).toContain("+  - open Quarterly figures");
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
