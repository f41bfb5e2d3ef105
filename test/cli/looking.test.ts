import { expect, test } from "vitest";
import { testChat } from "../support/chat.js";
import { newUser, siteOfTest } from "./support.js";

test("inspect shows the page and the pick, and presses nothing", async () => {
  const site = await siteOfTest({
    "/": '<nav><a href="/help">Help</a></nav><form method="post"><button>Delete account</button></form>',
  });
  const { code, stdout } = await newUser().run("inspect", site.url, "delete the account");
  expect(code).toBe(0);
  expect(stdout).toMatch(/navigation\n +link +Help/);
  expect(stdout).toMatch(/→ button "Delete account"\n +Would wait for approval/);
  expect(site.received.map(({ method }) => method)).toEqual(["GET"]);
});

test("doctor finds the browser and fails on a refused key, without printing it", async () => {
  const { chat_base_url } = (await testChat(["{}"])).asRescuer;
  const user = newUser({ SUREFOOT_CHAT_BASE_URL: chat_base_url, SUREFOOT_CHAT_API_KEY: "wrong-key-123456" });
  const { code, stdout } = await user.run("doctor", "--rescue-model", "stand-in");
  expect(code).toBe(1);
  expect(stdout).toMatch(/✓ Browser +\D*\d+\.\d+/);
  expect(stdout).toMatch(/✗ .*key/i);
  expect(stdout).not.toContain("wrong-key-123456");
});
