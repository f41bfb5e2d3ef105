import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadSettings } from "../../src/settings/index.js";
import { parseTaskText } from "../../src/task/index.js";
import { folderWith, refusalOf, script } from "./support.js";

const pageOf = (name: string) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
const examplesIn = (page: string) => Array.from(page.matchAll(/```yaml\n(.*?)```/gs), ([, example]) => example);

test("each YAML slip is refused, and its fix accepted", () => {
  const rows = [...pageOf("tasks").matchAll(/^\| `(- .*?)` \|.*\| `(- .*)` \|$/gm)];
  expect(rows).not.toEqual([]);
  for (const [, slip, fix] of rows) {
    expect(refusalOf(script(slip), { email: "a" }).message).toMatch(/^t\.yaml:3: /);
    expect(parseTaskText(script(fix)).steps).toHaveLength(1);
  }
});

test("the example configuration loads", () => {
  const home = folderWith({ "config.yaml": examplesIn(pageOf("settings"))[0] });
  expect(loadSettings({ home, env: {} })).toMatchObject({ learn_from_tasks: false, browser_args: ["--lang=de"] });
});
