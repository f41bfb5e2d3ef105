import { copyFileSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { readXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { newUser, siteOfTest, TOKEN } from "./support.js";

async function parcelSite(user, onSend) {
  const site = await siteOfTest({
    "GET /": `<form method="post" action="/send"><label>Parcel <input name="parcel"></label><button>Send parcel</button></form>`,
    "POST /send": ({ form }) => (onSend(form.parcel) ? "<dl><dt>Receipt</dt><dd>=SUM(A1:A9)</dd></dl>" : undefined),
  });
  user.write("send.json", {
    url: site.url,
    steps: [{ enter: { parcel: "${parcel}" } }, "send the parcel", { read: { what: "the receipt", into: "receipt" } }],
  });
  return () => site.at("/send").map(({ form }) => form.parcel);
}

const resultsOf = (user) => parse(user.read("rows.results.csv"), { columns: true });
const BATCH = ["run", "send.json", "--rows", "rows.csv"];

test("a batch killed in the middle of a commit resumes re-sorted, with one approval for the rest, and repeats nothing", async () => {
  const user = newUser();
  const sent = await parcelSite(user, (parcel) => parcel !== "002" || void killed.child.kill("SIGKILL"));
  user.write("rows.csv", "Parcel,Shelf\n001,a\n002,b\n001,a\n003,c\n");
  const killed = user.start(...BATCH, "--approve", "send the parcel");
  await killed.ended;
  expect(sent()).toEqual(["001", "002"]);
  // Its lock is left behind, and is made old enough to be taken over.
  utimesSync(join(user.folder, "rows.results.csv.lock"), 0, 0);

  user.write("rows.csv", "Shelf,Parcel\nc,003\nb,002\na,001\na,001\nd,004\n");
  const resumed = user.start(...BATCH, "--concurrency", "2");
  // Two rows are waiting, and one has yet to start.
  const [, token] = await resumed.shows(TOKEN, 2);
  expect(sent()).toHaveLength(2);
  await user.run("approve", token, "--remaining");
  const { code, stdout } = await resumed.ended;
  expect(stdout).toMatch(/skipping 2 rows.*outcome of 1 is unknown/);
  expect(code).toBe(5);
  expect(sent().sort()).toEqual(["001", "001", "002", "003", "004"]);
  expect(resultsOf(user).map(({ Parcel, status, receipt }) => [Parcel, status, receipt])).toEqual([
    ["003", "done", "'=SUM(A1:A9)"],
    ["002", "outcome_unknown", ""],
    ["001", "done", "'=SUM(A1:A9)"],
    ["001", "done", "'=SUM(A1:A9)"],
    ["004", "done", "'=SUM(A1:A9)"],
  ]);

  // A spreadsheet that saved the file again has dropped the zeros.
  user.write("rows.csv", "Shelf,Parcel\nc,3\n");
  expect(await user.run(...BATCH)).toMatchObject({ code: 2, stderr: expect.stringContaining("rows.csv:2 looks like") });

  expect((await user.run(...BATCH, "--fresh", "--dry-run")).code).toBe(4);
  expect(resultsOf(user)).toMatchObject([{ Parcel: "3", status: "checkpoint", committed: "no" }]);
  expect(sent()).toHaveLength(5);
});

test("a workbook runs into a workbook, from which it resumes, and each sheet has results of its own", async () => {
  const user = newUser();
  const sent = await parcelSite(user, () => true);
  user.write("send.json", user.read("send.json").replace("${parcel}", "${name} ${amount}"));
  copyFileSync("test/results/workbooks/awkward.xlsx", join(user.folder, "rows.xlsx"));
  const batch = (...more: string[]) => user.run("run", "send.json", "--approve-all", "--rows", ...more);
  const first = await batch("rows.xlsx", "--sheet", "Filtered", "--out", "results.xlsx");
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("Left out line 3") });
  const [{ rows }] = (await readXlsx(readFileSync(join(user.folder, "results.xlsx")))).sheets;
  expect(rows.map((cells) => [cells[0], cells[3], cells[7]])).toEqual([
    ["Name", "status", "receipt"],
    ["Ash", "done", "=SUM(A1:A9)"],
    ["Cedar", "done", "=SUM(A1:A9)"],
  ]);
  expect((await batch("results.xlsx")).stdout).toContain("skipping 2 rows");
  expect((await batch("rows.xlsx", "--sheet", "Merged", "--out", "results.xlsx")).stderr).toContain("another sheet");
  expect(sent()).toEqual(["Ash 1", "Cedar 9"]);

  writeFileSync(join(user.folder, "old.csv"), "name,amount\r\nCafé Müller,2\r\n", "latin1");
  expect(await batch("old.csv")).toMatchObject({ code: 2, stderr: expect.stringContaining("--encoding") });
  expect(await batch("old.csv", "--encoding", "ansi")).toMatchObject({ code: 2 });
  expect(await batch("old.csv", "--encoding", "windows-1252")).toMatchObject({ code: 0 });
  expect(sent().at(-1)).toBe("Café Müller 2");
});
