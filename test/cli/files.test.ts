import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { Ledger, ledgerPath } from "../../src/batch/ledger.js";
import { resultsText } from "../../src/batch/results.js";
import { readRows } from "../../src/batch/rows.js";
import { loadCatalogue } from "../../src/cli/catalogue/load.js";
import { parseTask } from "../../src/task/index.js";
import { scratchFolder } from "../support/files.js";

const task = parseTask({
  url: "http://shop.test",
  facts: { full_name: "Sample", zip: null },
  steps: ["open ${full_name}", { enter: { zip: "${zip}" } }],
});

function rowsOf(content) {
  const file = join(scratchFolder(), "rows.csv");
  writeFileSync(file, content);
  return readRows({ file }, task, []);
}

test.each([
  ["plain", 'full_name,zip\n"Moss, Stone",01234\n'],
  ["BOM, semicolons, CRLF and header case", "\uFEFFFull Name;ZIP\r\nMoss, Stone;01234\r\n"],
  ["a title and blank rows", 'Clients, by zip,\n,,\nFull-Name,Zip,Notes\n\n"Moss, Stone",01234\n,,\n'],
  ["a separator line and protected zeros", 'sep=;\nzip;full name\n="01234";Moss, Stone'],
  ["tabs", "full_name\tzip\nMoss, Stone\t01234\n"],
])("an export is read as saved: %s", async (_, content) => {
  expect((await rowsOf(content)).rows.map(({ facts }) => facts)).toEqual([{ full_name: "Moss, Stone", zip: "01234" }]);
});

test.each([
  ["ful_name,zip\nMoss,1\n", /no column for the fact full_name/],
  ["full_name,zip\nMoss,1\n\nMoss, Stone,2\n", /rows.csv:4 has 3 cells/],
  ["full_name,zip\nMoss,1\nExported today\n", /rows.csv:3 ends before/],
  ['full_name,zip\n"Moss,1\n', /rows.csv:2 has a quoted value/],
  ["zip,ZIP,full_name\n1,2,Moss\n", /two columns for the fact zip/],
  [Buffer.from("full_name,zip\nCafé,1\n", "latin1"), /not UTF-8/],
])("a doubtful file is refused by name (%#)", async (content, message) => {
  await expect(rowsOf(content)).rejects.toThrow(message);
});

test("an empty cell never takes the task's sample value, and secret columns are masked", async () => {
  const { rows } = await rowsOf("full_name,zip,Password\n,1,hunter2\nMoss,,\n");
  expect(rows.map(({ blank }) => blank)).toEqual(["full_name", undefined]);
  expect(rows[1].facts).toEqual({ full_name: "Moss", zip: "" });
  expect(rows[0].shown.join()).not.toContain("hunter2");
});

test("no cell of the results is a formula, whichever delimiter opens it", () => {
  const values = { a: "=1+1", b: " @SUM(1)", c: "x;=1+1", d: "-12.50", e: "-1+cmd|x" };
  const ending = { status: "done", error: "", committed: true, downloads: [], values };
  const sheet = { header: ["Status"], dialect: { delimiter: ",", bom: false } };
  const text = resultsText(sheet, [{ key: "k", likeness: "k", cells: { status: "open" }, ending }]);
  expect(parse(text, { columns: true })).toMatchObject([
    { Status: "open", run_status: "done", a: "'=1+1", b: "' @SUM(1)", d: "-12.50", e: "'-1+cmd|x" },
  ]);
  expect(text).toContain('"x;=1+1"');
});

test("the ledger drops a torn last line, and refuses damage, another task and results that it did not write", () => {
  const results = join(scratchFolder(), "out.csv");
  const open = (name = "send", fresh = false) => new Ledger(results, { task: name, columns: [] }, fresh);
  const keysAfter = (key) => {
    const ledger = open();
    ledger.record({ key, likeness: key, cells: {} });
    ledger.close();
    return [...ledger.attempts.keys()];
  };
  writeFileSync(results, "somebody's data");
  expect(open).toThrow(/out.csv exists/);
  open("send", true).close();
  keysAfter("one");
  appendFileSync(ledgerPath(results), '{"key":"tw');
  keysAfter("three");
  expect(keysAfter("four")).toEqual(["one", "three", "four"]);
  expect(() => open("other")).toThrow(/another task/);
  appendFileSync(ledgerPath(results), "garbage\n");
  expect(open).toThrow(/:5 is damaged/);
});

test.each([
  ["no-break spaces", "name:\u00A0slides\ndescription:\u00A0Use when: a talk is due."],
  ["capitals", "Name: slides\nDescription: Use when: a talk is due."],
])("a skill's front matter is read with %s", async (_, head) => {
  const file = join(scratchFolder(), "SKILL.md");
  writeFileSync(file, `---\n${head}\n---\nThe body.\n`);
  expect(await loadCatalogue(file, () => {})).toMatchObject([{ key: "slides", summary: "Use when: a talk is due." }]);
});
