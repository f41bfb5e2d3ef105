// Checks the chores themselves: the person does each in a plain browser, with no recorder, and with both sets of values.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright";
import { findExecutable } from "../../src/browser/executable.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { freePort, recordsOf, scriptOf, startApp } from "../apps/instance.js";
import { judge } from "../apps/judge.js";
import { actsOf, loadSuites, valuesOf } from "./chores.js";
import { Person } from "./person.js";
import { openScreen } from "./screen.js";

const screen = await openScreen();
for (const suite of loadSuites(process.argv.slice(2))) {
  execFileSync(scriptOf(suite.app), ["install"], { stdio: "ignore" });
  for (const turn of [0, 1] as const) {
    const instance = await startApp(suite.app);
    for (const [name, chore] of Object.entries(suite.chores)) {
      const port = await freePort();
      const browser = await chromium.launch({
        executablePath: findExecutable(undefined, chromium.executablePath()),
        headless: false,
        args: [...LOOPBACK_ONLY, `--remote-debugging-port=${port}`],
        env: { ...process.env, DISPLAY: screen.display },
      });
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: "reduce" });
      page.context().on("dialog", () => {});
      await page.goto(instance.url + suite.path);
      const before = recordsOf(instance);
      const person = await Person.at(screen, port, instance.url);
      const picture = join(tmpdir(), `${suite.app}-${name}.png`);
      try {
        for (const act of actsOf(suite, chore, turn)) await person.do(act);
        await sleep(1000);
        const view = { status: "done", values: {} } as const;
        const { adds, removes, also } = chore;
        const facts = valuesOf(chore, turn);
        const verdict = judge({
          chore: { adds, removes, also },
          facts,
          before,
          after: recordsOf(instance),
          view,
          secondRun: false,
        });
        console.log(`${verdict.complete ? "ok    " : "WRONG "} ${suite.app}/${name}, values ${turn + 1}`);
        if (!verdict.complete) throw new Error(verdict.changes.join("\n    ") || "Nothing changed");
      } catch (error) {
        await person.page.screenshot({ path: picture, timeout: 3000 }).catch(() => {});
        console.log(`FAILED ${suite.app}/${name} (${picture})\n    ${String(error).slice(0, 1200)}`);
        process.exitCode = 1;
      }
      await person.leave();
      await browser.close();
    }
    await instance.stop();
  }
}
screen.close();
