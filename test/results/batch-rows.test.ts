import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Ledger } from "../../src/batch/ledger.js";
import { matchVanished } from "../../src/batch/lookalikes.js";
import { isSettled, jobsOf, recordMarks } from "../../src/batch/resume.js";
import { readRows } from "../../src/batch/rows.js";
import { columnKeys } from "../../src/batch/sheet.js";
import { parseTask } from "../../src/task/index.js";
import { scratchFolder } from "../support/files.js";

const DONE = { status: "done" as const, error: "", values: {}, downloads: [], committed: true };

function sheetOf(text: string, facts = ["name", "due"]) {
  const file = join(scratchFolder(), "rows.csv");
  writeFileSync(file, text);
  const enter = Object.fromEntries(facts.map((name) => [name, `\${${name}}`]));
  return readRows({ file }, parseTask({ url: "http://shop.test", steps: [{ enter }] }), []);
}

/** Commits every row that may run of each file in turn, and tells what became of the last one's rows. */
async function fates(...files: (string | [text: string, facts: string[]])[]): Promise<string[]> {
  const results = join(scratchFolder(), "out.csv");
  let told: string[] = [];
  for (const file of files) {
    const sheet = await (typeof file === "string" ? sheetOf(file) : sheetOf(...file));
    const ledger = new Ledger(results, { task: "add", columns: columnKeys(sheet.header) }, false);
    const jobs = jobsOf(sheet, ledger);
    recordMarks(jobs, ledger);
    await matchVanished(sheet, jobs, ledger);
    told = jobs.map(({ entry, doubt }) => {
      if (doubt || isSettled(ledger.attempts.get(entry.key))) return doubt ? "held" : "skipped";
      ledger.record({ ...entry, ending: DONE });
      return "run";
    });
    ledger.close();
  }
  return told;
}

const due = (...cells: string[]): string => `name,due\n${cells.map((cell) => `Ann,"${cell}"\n`).join("")}`;

test.for([
  ["2027-03-14", "3/14/2027"],
  ["2027-03-14", "14.03.2027"],
  ["2027-03-04", "3/4/27"],
  ["2027-03-14", "14-Mar-27"],
  ["2027-03-14", "14-Mar"],
  ["2027-03-14", "46460"],
  ["March 14, 2027", "2027-03-14 00:00:00"],
  ["2027-03-14T09:30:15", "3/14/2027 9:30"],
  ["2027-03", "Mar-27"],
  ["3-4", "04-Mar"],
  ["09:00", "9:00:00 AM"],
  ["10.00", "10"],
  ["10.50", "10,5"],
  ["1,280", "1280"],
  ["1.280,50", "1280.5"],
  ["$1,280.00", "1280"],
  ["(12.00)", "-12"],
  ["12.5%", "0.125"],
  ["3.14159", "3.14"],
  ["1234", "01234"],
  ["true", "TRUE"],
  ["true", "WAHR"],
  ["Müller", "M?ller"],
])("a row that committed with %s is held back with %s", async ([before = "", after = ""]) => {
  expect(await fates(due(before), `${due(after)}Bob,7\n`)).toEqual(["held", "run"]);
});

test.for([
  ["01234", "1234"],
  ["123456789012", "1.23457E+11"],
  ["123456789012", "1,23E+11"],
  ["1234567890123456789", "1234567890123450000"],
  ["+4412", "4412"],
])("a file in which %s has become %s is refused", async ([before = "", after = ""]) => {
  await expect(fates(due(before), due(after))).rejects.toThrow(/rows.csv:2 looks like.*lost digits/);
});

test.for([
  ["2027-03-14", "3/15/2027"],
  ["2027-03-14", "2028-03-14"],
  ["2027-03-04", "2027-04-03"],
  ["2027-03-14 09:00", "2027-03-14 10:00"],
  ["10.00", "10.01"],
  ["10", "-10"],
  ["$10", "€10"],
  ["A10", "B10"],
  ["Flat 3", "3"],
  ["123456789012", "123456789013"],
  ["12345678901234567891", "12345678901234567892"],
  ["1.2.3", "1.2.4"],
  ["true", "FALSE"],
])("a row with %s and one with %s both run", async ([before = "", after = ""]) => {
  expect(await fates(due(before), due(after))).toEqual(["run"]);
});

test("rows that are alike all run while each is in the file, and only as many twins are held as committed", async () => {
  expect(await fates(due("01234"), due("1234", "01234"))).toEqual(["run", "skipped"]);
  expect(await fates(due("7.50"), due("7.5", "7.5"))).toEqual(["held", "run"]);
  expect(await fates(due("7.50"), due("7.5", "7.5"), due("7.5", "7.5"))).toEqual(["held", "skipped"]);
});

test("a row is known with its spaces trimmed, another delimiter, and renamed or added columns", async () => {
  expect(await fates(due(" x "), "due;Name\nx;Ann\ny;Ann\n")).toEqual(["skipped", "run"]);
  expect(await fates("name,due,note\nAnn,1,a\n", "name,due,remark\nAnn,1,a\n")).toEqual(["skipped"]);
  const renamed = (text: string): [string, string[]] => [`day,client\n${text}`, ["client", "day"]];
  expect(await fates(due("1"), renamed("2,Bob\n1,Ann\n"))).toEqual(["run", "skipped"]);
  expect(await fates(due("1"), renamed("2,Bob\n"), renamed("3,Cy\n2,Bob\n1.0,Ann\n"))).toEqual([
    "run",
    "skipped",
    "held",
  ]);
  expect(await fates(due("1"), ["name,due,town\nAnn,1,Ely\n", ["name", "due", "town"]])).toEqual(["skipped"]);
});

test("results with no ledger are taken at their word, under their own columns", async () => {
  const results = `Status,name,due,run_status,committed,error,task_id
open,Cy,'=3,failed,no,No such field,t_00000000000c
done,Ann,1,DONE,yes,,t_00000000000a
done,Bob,2,failed,yes,Refused,t_00000000000b
done,Di,4,not_run,,,
open,Ed,5,outcome_unknown,maybe,,t_00000000000e\n`;
  expect(await fates(results)).toEqual(["run", "skipped", "skipped", "run", "skipped"]);
  const { header, rows } = await sheetOf(results);
  expect([header, rows[0]?.facts.due]).toEqual([["Status", "name", "due"], "=3"]);
  expect(await fates("name,due,status\nAnn,1,done\n")).toEqual(["run"]);
});

test.for<[string, number[]]>([
  ["Ann,10.00\nBob,5.00\nGrand total:,15.00", [4]],
  ['Ann,"1.000,50"\nBob,"5,25"\nSumme,"1.005,75"', [4]],
  ["Ann,10\nBob,5\n,15", [4]],
  ["Ann,10\nBob,5\nTOTAL (2 rows),14\nAverage,7", [4, 5]],
  ["Ann,10\nBob,5\nSubtotal,15\nCy,1\nDi,2\nSubtotal,3\nTotal due,18", [4, 7, 8]],
  ["Ann,$10\nBob,$5\nTotal", [4]],
  ["Ann,10\nBob,5\n合計,15", [4]],
  [",EUR\nAnn,10", [2]],
  ["(text),[kg]\nAnn,10\nBob,5\nTotal,15", [2, 5]],
  ["Ann,10\nBob,5\nTotal Logistics,15", []],
  ["Ann,10\nTotal,10\nBob,5", []],
  ["Total,10\nAnn,10", []],
  ["Ann,2027-03-01\nTotal,2027-03-14", []],
  ["Ann,10\nBob,5\nCy,15", []],
  ["Ann,10\nBob,5\n,16", []],
  ["Ann,n/a\nBob,5", []],
])("of %j, lines %j are no records", async ([text, lines]) => {
  const { leftOut, rows } = await sheetOf(`name,due\n${text}\n`);
  expect(leftOut.map(({ line }) => line)).toEqual(lines);
  expect(rows).toHaveLength(text.split("\n").length - lines.length);
});

test("a wider sheet loses its units and totals, and keeps a customer called Total", async () => {
  const text = "no,name,mail,due,weight\n,,,EUR,kg\n1,Ann,a@x.test,10,2\n2,Total,t@x.test,10,2\n,Total March,,20,4\n";
  expect((await sheetOf(text)).rows.map(({ facts }) => facts.name)).toEqual(["Ann", "Total"]);
});
