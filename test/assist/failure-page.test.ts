import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { reportHtml } from "../../src/service/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { DESK, isJpeg } from "./support.js";

const surefoot = sharedSurefoot();
const quickly = (step: object) => ({ ...step, timeout_seconds: 0.2 }) as never;

test("a failure gives its address, its candidates and a private picture, in the report too", async () => {
  const site = await testSite(DESK);
  const { id, error } = await surefoot().run({ url: site.url, steps: ["open Staff", "click Archive"] });
  expect(error).toMatchObject({ code: "ambiguous", url: `${site.url}/staff` });
  expect(error?.candidates?.slice(0, 3)).toMatchObject(
    ["Ada", "Bo", "Cy"].map((name, at) => ({
      number: at + 1,
      label: "Archive",
      context: expect.stringContaining(name),
    })),
  );
  const image = readFileSync(error?.screenshot ?? "");
  expect([isJpeg(image), statSync(error?.screenshot ?? "").mode & 0o777]).toEqual([true, 0o600]);
  const { tasks } = surefoot().state;
  expect(reportHtml((await tasks.get(id)) as never, await tasks.screenshot(id))).toContain(image.toString("base64"));
});

test("the picture is the same whatever the secret, and differs with a plain fact", async () => {
  const site = await testSite({
    "/": `<h1>Keys</h1><label>Token <input oninput="echo.textContent = this.value"></label>
      <p id="echo" style="width: 300px; font-family: monospace"></p>`,
  });
  const pictureWith = async (values: object) => {
    const steps = [{ enter: { Token: "${given}" } }, quickly({ verify: { text: "Accepted" } })];
    const { error } = await surefoot().run({ url: site.url, steps, ...values });
    return readFileSync(error?.screenshot ?? "").toString("base64");
  };
  const [one, other] = ["aaaa-1111", "ZZZZ-9876"];
  expect(await pictureWith({ secrets: { given: { value: one } } })).toBe(
    await pictureWith({ secrets: { given: { value: other } } }),
  );
  expect(await pictureWith({ facts: { given: one } })).not.toBe(await pictureWith({ facts: { given: other } }));
});

test("a task that never reached a page has neither", async () => {
  const site = await testSite({});
  site.close();
  const { error } = await surefoot().run({ url: site.url, steps: ["open Staff"] });
  expect([error?.code, error?.url, error?.screenshot]).toEqual(["unreachable", undefined, undefined]);
});
