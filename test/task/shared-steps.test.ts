import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRows } from "../../src/batch/index.js";
import { repairTaskText } from "../../src/rescue/index.js";
import { loadSavedTasks } from "../../src/service/saved-tasks.js";
import {
  checkTask,
  describeStep,
  everyStep,
  factNames,
  loadTask,
  parseLines,
  parseSentTask,
  parseSteps,
  parseTaskText,
  taskText,
  Values,
} from "../../src/task/index.js";
import { folderWith } from "./support.js";

const URL_LINE = "url: http://shop.test\n";
const load = (task: string, files: Record<string, string>) =>
  loadTask(join(folderWith({ "task.yaml": URL_LINE + task, ...files }), "task.yaml"));
const ENV = { A: "first-secret", B: "second-secret" };

/** What each step would say or type. */
function asRun(task, facts = {}) {
  checkTask(task, facts);
  const values = new Values(task, facts, ENV);
  return everyStep(task).map((step) => values.fillToType(describeStep(step)).text);
}

test("a used file's steps run in its place, with the values that it is given", async () => {
  const task = await load(
    `steps:
  - use: { file: find.yaml, with: { number: "\${invoice}" } }
  - use: find.yaml
    with: { number: 007, list: "Old \${year}" }`,
    { "find.yaml": "facts: { number: , list: Invoices }\nsteps:\n  - open ${list}\n  - open ${number}" },
  );
  expect(asRun(task, { invoice: "INV-1", year: "2026" })).toEqual([
    "open Invoices",
    "open INV-1",
    "open Old 2026",
    "open 007",
  ]);
  expect(task.steps[1].where).toMatch(/find\.yaml:4$/);
  expect(factNames(task).sort()).toEqual(["invoice", "year"]);
});

test("a file's own facts and secrets never stand in for another's of the same name", async () => {
  const signIn = (user, variable) =>
    `facts: { email: ${user} }\nsecrets: { password: { env: ${variable} } }\nsteps:\n  - enter: { a: "\${email}", b: "\${password}" }`;
  const task = await load(`setup: [use: a.yaml, use: b.yaml]\nsteps: [use: c.yaml]`, {
    "a.yaml": signIn("ann", "A"),
    "b.yaml": signIn("bob", "B"),
    "c.yaml": 'facts: { email: }\nsteps:\n  - enter: { c: "${email}" }',
  });
  expect(factNames(task)).toEqual(["email"]);
  const ran = ["enter a: ann, b: first-secret", "enter a: bob, b: second-secret", "enter c: new"];
  expect(asRun(task, { email: "new" })).toEqual(ran);
  expect(asRun(parseTaskText(taskText(task)), { email: "new" })).toEqual(ran);
});

test("a column that the task does not use replaces nothing of a used file's", async () => {
  const task = await load("setup: [use: a.yaml]\nsteps:\n  - open ${name}", {
    "a.yaml":
      'facts: { email: ann }\nsecrets: { password: { env: A } }\nsteps:\n  - enter: { a: "${email}", b: "${password}" }',
  });
  const { rows } = await readRows(
    { file: "r.csv", bytes: Buffer.from("name,email,password\nAsh,bob,other") },
    task,
    [],
  );
  expect(rows[0].facts).toEqual({ name: "Ash" });
});

test("rows and lists pass through files that use each other, and what they save comes back", async () => {
  const task = await load(
    `steps:
  - extract: { what: orders, into: all }
  - use: { file: shared/each.yaml, with: { orders: "\${all}" } }
  - open \${total}`,
    {
      "shared/each.yaml":
        'steps:\n  - for_each: { in: orders, as: row, steps: [use: { file: one.yaml, with: { order: "${row}" } }] }',
      "shared/one.yaml": "steps:\n  - open ${order.id}\n  - read: { what: the total, into: total }",
    },
  );
  checkTask(task, {});
  expect(everyStep(task).slice(1, 3).map(describeStep)).toEqual(["for each row in all", "open ${row.id}"]);
});

const FLOOD = Object.fromEntries(
  [0, 1, 2, 3, 4, 5].map((n) => [`${n}.yaml`, `steps: [${Array(9).fill(n < 5 ? `use: ${n + 1}.yaml` : "open it")}]`]),
);

test.each([
  ["steps: [use: a.yaml]", { "a.yaml": "steps:\n  - open it\n  - klick: x" }, /a\.yaml:3: Unknown kind/],
  [
    "steps: [use: a.yaml]",
    { "a.yaml": "steps: [use: task.yaml]" },
    /a\.yaml:1: .*task.yaml uses a.yaml uses task.yaml/,
  ],
  ["steps: [use: gone.yaml]", {}, /task\.yaml:2: .*gone\.yaml cannot be used\. There is no such file/],
  ["steps: [use: a.yaml]", { "a.yaml": "facts: { a: 1 }" }, /a\.yaml:1: "steps" is missing/],
  [
    "steps: [use: { file: a.yaml, with: { numbr: 1 } }]",
    { "a.yaml": "steps:\n  - open ${number}" },
    /no fact called "numbr"/,
  ],
  ["steps: [{ use: a.yaml, optional: true }]", { "a.yaml": "steps: [open it]" }, /takes no "optional"/],
  [
    "steps: [use: a.yaml]",
    { "a.yaml": "secrets: { key: { env: A } }\nsteps:\n  - open ${key}" },
    /a\.yaml:3: \$\{key\} is a secret/,
  ],
  [
    'steps: [use: { file: a.yaml, with: { licence: "${lic}" } }]',
    { "a.yaml": "secrets: { licence: { env: A } }\nsteps: [open it]" },
    /plain fact is given for a secret/,
  ],
  ["steps: [use: 0.yaml]", FLOOD, /over the limit of 10000 steps/],
  ["locale: German\nsteps: [open it]", {}, /"locale" must be a language tag/],
  ["viewport: { width: 0, height: 600 }\nsteps: [open it]", {}, /"width" must be a whole number/],
])("%j is refused", async (task, files, message) => {
  await expect(load(task, files)).rejects.toThrow(message);
});

test("neither a caller, a model nor a typed line can name a file", () => {
  const file = join(folderWith({ "a.yaml": "steps: [open it]" }), "a.yaml");
  const nested = { repeat_until: { condition: { text: "x" }, steps: [{ use: file }] } };
  for (const lists of [{ steps: [nested] }, { setup: [{ use: "gone.yaml" }], steps: ["open it"] }])
    expect(() => parseSentTask({ url: "http://shop.test", ...lists })).toThrow("may not name a local file");
  const names = { known: [], secrets: [] };
  expect(() => parseSteps([{ use: file }], names)).toThrow("Only a task file");
  expect(() => parseLines([`use: ${file}`], names)).toThrow("Only a task file");
});

test("a repair of a used step is written into its own file, in that file's names", async () => {
  const task = await load('steps:\n  - use: { file: a.yaml, with: { number: "${id}", list: "Old ${id}", tab: Due } }', {
    "a.yaml": "steps:\n  - open ${list}\n  - find ${number} in ${tab}\n",
  });
  const names = { known: ["id", "tab"], secrets: [] };
  const replacement = parseSteps(["open ${tab} of Old ${id}", "open invoice ${id}"], names);
  const { text } = repairTaskText(readFileSync(task.uses[0], "utf8"), [{ failed: task.steps[1], replacement }]);
  expect(text).toBe("steps:\n  - open ${list}\n  - open ${tab} of ${list}\n  - open invoice ${number}\n");
});

test("a shared file among saved tasks is not reported as a broken one", async () => {
  const notices = [];
  const folder = folderWith({
    "task.yaml": `${URL_LINE}steps: [use: a.yaml]`,
    "a.yaml": "steps: [open it]",
    "unused.yaml": "steps: [close it]",
    "b.yaml": "steps: 1",
    "nightly.yaml": 'schedule: "0 7 * * *"\nsteps: [open it]',
  });
  expect([...(await loadSavedTasks(folder, (text) => notices.push(text))).keys()]).toEqual(["task"]);
  expect(notices).toEqual([expect.stringContaining("b.yaml"), expect.stringContaining("nightly.yaml")]);
});

test("a secret's file is relative to the file that declares it, and loses its line end", async () => {
  const shared = 'secrets: { key: { file: key.txt } }\nsteps:\n  - enter: { a: "${key}" }';
  const withKey = (key) => load("steps: [use: in/a.yaml]", { "in/a.yaml": shared, ...(key && { "in/key.txt": key }) });
  expect(asRun(await withKey("\uFEFF open sesame\r\n"))).toEqual(["enter a:  open sesame"]);
  await expect(withKey("\n").then(asRun)).rejects.toThrow("The file is empty");
  await expect(withKey(undefined).then(asRun)).rejects.toThrow(
    /The secret key comes from .*key\.txt\. There is no such file/,
  );
});
