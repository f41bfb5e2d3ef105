import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { loadTask, type TimelineEntry } from "../../src/index.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { freePort, type Instance, recordsOf, SAMPLE_PASSWORD, scriptOf, startApp } from "../apps/instance.js";
import { judge } from "../apps/judge.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { actsOf, type Chore, loadSuites, type Suite, valuesOf } from "./chores.js";
import { Person } from "./person.js";
import { openScreen } from "./screen.js";

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: "string" }, "replay-only": { type: "boolean" }, timeline: { type: "boolean" } },
});
const folder = flags.keep ? resolve(flags.keep) : mkdtempSync(join(tmpdir(), "surefoot-bench-"));
const screen = await openScreen();
const homeOf = (suite: Suite, name: string): string => join(folder, `${suite.app}-${name}`);

/** Has the person do a chore in front of the built command, and press Finish. */
async function record(instance: Instance<string>, suite: Suite, name: string): Promise<void> {
  const [home, port] = [homeOf(suite, name), await freePort()];
  rmSync(home, { recursive: true, force: true });
  mkdirSync(home, { recursive: true });
  const env = {
    ...process.env,
    DISPLAY: screen.display,
    SUREFOOT_HOME: home,
    SUREFOOT_BROWSER_ARGS: JSON.stringify([...LOOPBACK_ONLY, `--remote-debugging-port=${port}`]),
  };
  const words = [resolve("dist/cli/main.js"), "record", instance.url + suite.path, "--out", "task.yaml"];
  const command = spawn(process.execPath, words, { cwd: home, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(command, "close");
  await Promise.race([once(command.stdout, "data"), ended]);
  command.stdout.resume();
  const person = await Person.at(screen, port, instance.url);
  try {
    for (const act of actsOf(suite, suite.chores[name], 0)) await person.do(act);
    await sleep(1500);
    await person.finish();
  } catch (error) {
    console.log(`NOT RECORDED ${suite.app}/${name}: ${String(error).split("\n").slice(0, 3).join(" ")}`);
    await person.page.screenshot({ path: join(home, "stopped.png"), timeout: 3000 }).catch(() => {});
    command.kill("SIGINT");
    await ended;
    rmSync(join(home, "task.yaml"), { force: true });
  }
  await ended;
}

async function replay(instance: Instance<string>, suite: Suite, name: string, withMemory: boolean): Promise<string> {
  const chore: Chore = suite.chores[name];
  const file = join(homeOf(suite, name), "task.yaml");
  if (!existsSync(file)) return "incomplete";
  const task = await loadTask(file);
  // The recorder names its own facts, so each is known by the value that was typed.
  const others = new Map(Object.values(chore.values ?? {}).map(([typed, other]) => [String(typed), String(other)]));
  const facts = Object.fromEntries(
    Object.entries(task.facts).map(([fact, value]) => [fact, others.get(value ?? "") ?? value ?? ""]),
  );
  const env = {
    ...process.env,
    ...Object.fromEntries(
      Object.keys(task.secrets).map((one, at) => [one.toUpperCase(), secretsOf(suite, chore, file)[at]]),
    ),
  };
  const timeline: TimelineEntry[] = [];
  const before = recordsOf(instance);
  const view = await withScratchSurefoot(
    { env, ...(withMemory && { sites_dir: join(homeOf(suite, name), "sites") }) },
    (surefoot) =>
      surefoot.run(
        { ...task, url: instance.url + suite.path },
        {
          facts,
          onApproval: () => true,
          onInput: (needs) => Promise.reject(new Error(needs.message)),
          onTimeline: (entry) => timeline.push(entry),
        },
      ),
  );
  const pattern = new RegExp(chore.answer?.[1] ?? "");
  const answer =
    chore.answer && ([Object.keys(view.values).at(-1) ?? "", pattern, pattern] as [string, RegExp, RegExp]);
  const verdict = judge({
    chore: { ...chore, answer },
    facts: valuesOf(chore, 1),
    before,
    after: recordsOf(instance),
    view,
    secondRun: true,
  });
  const outcome =
    verdict.stray.length > 0
      ? "WRONG COMMIT"
      : verdict.falseDone
        ? "FALSE DONE"
        : verdict.complete
          ? "complete"
          : "incomplete";
  console.log(
    `${outcome.padEnd(12)} ${suite.app}/${name}, ${withMemory ? `${view.usage.remembered} from memory` : "no memory"}`,
  );
  if (verdict.complete) return outcome;
  console.log(`    ${view.error?.message.slice(0, 400) ?? JSON.stringify(view.values).slice(0, 300)}`);
  for (const change of verdict.stray) console.log(`    stored: ${change}`);
  if (flags.timeline) for (const entry of timeline) console.log(timelineLine(entry));
  return outcome;
}

/** The sign-in's password comes first, and then those that the chore types. */
function secretsOf({ login = [] }: Suite, { values = {} }: Chore, file: string): string[] {
  const text = readFileSync(file, "utf8");
  const unwritten = Object.values(values).flatMap(([typed, other]) => (text.includes(typed) ? [] : other));
  return [...(login.length > 0 ? [SAMPLE_PASSWORD] : []), ...unwritten, SAMPLE_PASSWORD];
}

const outcomes = new Map<string, string[]>();
for (const suite of loadSuites(wanted)) {
  execFileSync(scriptOf(suite.app), ["install"], { stdio: "ignore" });
  const names = Object.keys(suite.chores);
  const recorded = join(homeOf(suite, names[0]), "task.yaml");
  let port = flags["replay-only"] ? Number(new URL((await loadTask(recorded)).url).port) : undefined;
  for (const pass of [...(flags["replay-only"] ? [] : ["record"]), "memory", "none"]) {
    // Memory is kept by host and port, so each fresh instance takes the same.
    const instance = await startApp(suite.app, undefined, port);
    port = Number(new URL(instance.url).port);
    for (const name of names) {
      const key = `${suite.app}/${name}`;
      if (pass === "record") await record(instance, suite, name);
      else outcomes.set(key, [...(outcomes.get(key) ?? []), await replay(instance, suite, name, pass === "memory")]);
    }
    await instance.stop();
  }
}
screen.close();
if (!flags.keep) rmSync(folder, { recursive: true });

const all = [...outcomes.values()];
const count = (test: (both: string[]) => boolean): string => share(all.filter(test).length, all.length);
console.log(`\nReplayed with the recording's memory: ${count(([first]) => first === "complete")}`);
console.log(`Replayed with none: ${count(([, second]) => second === "complete")}`);
console.log(`Both: ${count((both) => both.every((one) => one === "complete"))}`);
const faults = all.flat().filter((one) => one === "WRONG COMMIT" || one === "FALSE DONE").length;
console.log(`False done or wrong commit: ${faults}`);
process.exitCode = faults > 0 ? 1 : 0;
