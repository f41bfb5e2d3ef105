import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseTask, taskFileSchema, taskJsonSchema } from "../../src/task/index.js";
import { errorOf } from "./support.js";

const accepts = new Ajv({ strict: false }).compile(taskJsonSchema());
const url = "https://shop.test";
const withStep = (step: unknown) => ({ url, steps: [step] });

test("task.schema.json is current (npm run schema writes it)", () => {
  expect(JSON.parse(readFileSync(new URL("../../task.schema.json", import.meta.url), "utf8"))).toEqual(
    taskJsonSchema(),
  );
});

test.each([
  parse(readFileSync(new URL("every-step.yaml", import.meta.url), "utf8")),
  { $schema: "task.schema.json", url, goal: "shop" },
  { url, goal: "shop", facts: { zip: 1234, agree: true, order: null }, secrets: { key: { value: "a" } } },
  withStep({ verify: { value: "a", equals: "" } }),
])("the schemas and the parser accept task %#", (task) => {
  expect(accepts(task), JSON.stringify(accepts.errors)).toBe(true);
  expect(taskFileSchema.safeParse(task).success).toBe(true);
  expect(parseTask(task).url).toBe(task.url);
});

test.each([
  { goal: "shop" },
  { url },
  { url, steps: [] },
  { url: "ftp://shop.test", goal: "shop" },
  { url, goal: "shop", approve: true },
  { url, goal: "shop", payment: "always" },
  { url, goal: "shop", allow: ["https://sso.test/"] },
  { url, goal: "shop", secrets: { key: "text" } },
  { url, goal: "shop", facts: { list: [1] } },
  { url, goal: "shop", budget: { actions: -1 } },
  withStep(""),
  withStep({ click: "Save" }),
  withStep({ enter: {} }),
  withStep({ do: "a", press: "Tab" }),
  withStep({ read: { what: "a" } }),
  withStep({ verify: { text: "a", url: "b" } }),
  withStep({ extract: { what: "a", into: "b", save: "b.docx" } }),
  withStep({ repeat_until: { condition: "a", steps: [{ entr: { a: "b" } }] } }),
])("the schemas and the parser refuse %j", (task) => {
  expect(accepts(task)).toBe(false);
  expect(taskFileSchema.safeParse(task).success).toBe(false);
  expect(errorOf(() => parseTask(task)).code).toBe("invalid_task");
});
