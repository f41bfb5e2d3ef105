import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright";
import { expect } from "vitest";
import { parseTaskText, taskText } from "../../src/index.js";
import { clickAt, seatAtWindow } from "../support/eyes.js";
import type { Route } from "../support/site.js";
import { openSurefoot, testSite } from "../support/surefoot.js";

export const PASSWORD = "correct-horse-9";

interface Hands {
  page: Page;
  toolbar: Page;
  use(tool: string, place: Locator): Promise<void>;
}

/** Records what `person` does. `replay` runs the file that came of it, with the recording's memory and then with none. */
export async function record(
  routes: Record<string, Route>,
  person: (hands: Hands) => Promise<unknown>,
  start = (url: string) => url,
) {
  const site = await testSite(routes);
  const { browser_args, sit } = await seatAtWindow();
  const surefoot = await openSurefoot({ browser_args, env: { PASSWORD, HTTP_PASSWORD: PASSWORD } });
  let onReady = () => {};
  const finished = new Promise<void>((resolve) => (onReady = resolve)).then(act);
  async function act() {
    const { page, toolbar } = await sit("http");
    page.setDefaultTimeout(15_000);
    const use = async (tool: string, place: Locator) => {
      await toolbar.getByRole("button", { name: tool }).click();
      await sleep(400);
      await clickAt(place);
      await toolbar.locator("[aria-pressed=true]").waitFor({ state: "detached" });
    };
    await person({ page, toolbar, use });
    await sleep(400);
  }
  const { task, doubts } = await surefoot.record(start(site.url), { headed: false, finished, onReady });
  await finished;
  const text = taskText(task);
  async function replay(facts: Record<string, string> = {}) {
    const run = () => surefoot.run(parseTaskText(text), { facts, approveAll: true });
    const remembering = await run();
    await surefoot.memory.forget(site.url);
    const views = [remembering, await run()];
    expect(views.map(({ error }) => error?.message)).toEqual([undefined, undefined]);
    return views;
  }
  const script = text.slice(text.indexOf("\n") + 1);
  return {
    site,
    text,
    script,
    steps: script
      .slice(script.indexOf("steps:\n") + 7)
      .replace(/^ {2}- /gm, "")
      .trimEnd()
      .split("\n"),
    doubts,
    replay,
    home: surefoot.settings.home,
  };
}
