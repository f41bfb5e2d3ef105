import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { cellText } from "../../src/batch/cell-text.js";
import { leftOutNotes, readRows } from "../../src/batch/index.js";
import { parseTask } from "../../src/task/index.js";
import { workbookOf } from "../../src/util/index.js";

const fixture = (name: string) => join(import.meta.dirname, "workbooks", `${name}.xlsx`);
const taskWith = (names: string) =>
  parseTask({
    url: "http://shop.test",
    steps: [{ enter: Object.fromEntries(names.split(" ").map((name) => [name, `\${${name}}`])) }],
  });
const factsOf = async (source, names = "name amount") =>
  (await readRows(source, taskWith(names), [])).rows.map(({ facts }) => facts);

const CLEAN = `Name,Account,Amount,Due,At,Share,Hours
Café Müller,00123,"1,280.50",2027-03-14,2027-03-14T09:30,15%,37:30
123456789012,00045,0.30,2027-04-01,2027-04-01T00:00,100%,0:05
`;

test.each(["libreoffice", "openpyxl", "xlsxwriter"])(
  "a workbook that %s saved gives the clean CSV's facts",
  async (name) => {
    const names = "name account amount due at share hours";
    const clean = await factsOf({ file: "clean.csv", bytes: Buffer.from(CLEAN) }, names);
    expect(clean).toHaveLength(2);
    expect(await factsOf({ file: fixture(name) }, names)).toEqual(clean);
  },
);

test("a hidden row is left out and named, and an error in an unused column is no obstacle", async () => {
  const { rows, leftOut } = await readRows(
    { file: fixture("awkward"), sheet: "filtered" },
    taskWith("name amount"),
    [],
  );
  expect(rows.map(({ line, facts }) => [line, facts.name])).toEqual([
    [2, "Ash"],
    [4, "Cedar"],
  ]);
  expect(leftOutNotes(leftOut)).toEqual(["Left out line 3, which the workbook hides or filters out."]);
});

test("a long number keeps its digits, and odd cells beside the facts lose no row", async () => {
  const facts = await factsOf({ file: fixture("awkward"), sheet: "Odd" });
  expect(facts.map(({ amount }) => amount)).toEqual(["1234567890123456", "0.0000001", "9"]);
  await expect(factsOf({ file: fixture("awkward"), sheet: "Odd" }, "name remark")).rejects.toThrow(
    "C2 is formatted as a date",
  );
});

test("a formula that comes to nothing is an empty cell, once it has been calculated", async () => {
  expect((await factsOf({ file: fixture("libreoffice") }, "name blank"))[0].blank).toBe("");
  await expect(factsOf({ file: fixture("openpyxl") }, "name blank")).rejects.toThrow("H4 holds a formula");
});

test("a negative number keeps its sign, whatever its format", () => {
  const patterns = ["#,##0.00;[Red]#,##0.00", "0.00;(0.00)", "0.00"];
  expect(patterns.map((pattern) => cellText(-5, pattern))).toEqual(["-5.00", "(5.00)", "-5.00"]);
});

test("a merged cell belongs to each of its rows", async () => {
  const facts = await factsOf({ file: fixture("awkward"), sheet: "Merged" });
  expect(facts.map(({ name }) => name)).toEqual(["Ash", "Ash", "Ash"]);
});

test.each([
  [{ file: fixture("awkward") }, /Several sheets .* "Filtered", "Merged"/],
  [{ file: fixture("awkward"), sheet: "April" }, /no sheet called "April"/],
  [{ file: fixture("awkward"), sheet: "Error" }, /B3 holds the error #N\/A/],
  [{ file: fixture("awkward"), sheet: "Formula" }, /B3 holds a formula that has not been calculated/],
  [{ file: fixture("openpyxl"), sheet: "Notes" }, /no header that names a fact/],
  [{ file: "renamed.xlsx", bytes: Buffer.from(CLEAN) }, /cannot be read as a workbook/],
  [{ file: "old.xls" }, /This kind of workbook cannot be read/],
  [{ file: "rows.csv", sheet: "March" }, /Only a workbook has sheets/],
])("%j is refused", async (source, message) => {
  await expect(factsOf(source)).rejects.toMatchObject({
    code: "invalid_rows",
    message: expect.stringMatching(message),
  });
});

const SHEET = "xl/worksheets/sheet1.xml";
function edited(change: (xml: string) => string) {
  const parts = unzipSync(readFileSync(fixture("xlsxwriter")));
  return Buffer.from(
    zipSync({ ...parts, [SHEET]: strToU8(change(Buffer.from(parts[SHEET]).toString())) }, { level: 1 }),
  );
}

test("a workbook that unpacks past the limit is refused, whatever size it declares", async () => {
  const bytes = edited((xml) => xml + " ".repeat(51 * 2 ** 20));
  await expect(factsOf({ file: "big.xlsx", bytes })).rejects.toThrow("more than the limit of 50 MiB");
  // The central directory's entry has the unpacked size 22 bytes before its name.
  for (const size of [0, 1000]) {
    bytes.writeUInt32LE(size, bytes.lastIndexOf(SHEET) - 22);
    await expect(factsOf({ file: "big.xlsx", bytes })).rejects.toMatchObject({ code: "invalid_rows" });
  }
});

test("a stray cell in the sheet's far corner does not exhaust memory", async () => {
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const bytes = edited((xml) => xml.replace("</sheetData>", corner));
  await expect(factsOf({ file: "far.xlsx", bytes })).rejects.toMatchObject({ code: "invalid_rows" });
});

test("what is written into a workbook reads back as the same text", async () => {
  const cells = ["=SUM(A1:A9)", "007", "1e5", "_x0041_", "a\nb", "<b>&amp;", "2027-03-14", "TRUE"];
  const bytes = await workbookOf([["name"], ...cells.map((cell) => [cell])]);
  expect((await factsOf({ file: "out.xlsx", bytes }, "name")).map(({ name }) => name)).toEqual(cells);
  expect(Buffer.from(unzipSync(bytes)[SHEET]).toString()).not.toContain("<f>");
});

test("a CSV file in another encoding is read once that is named, and the refusal says how", async () => {
  const bytes = Buffer.from("name,amount\r\nCafé Müller,\x805\r\n", "latin1");
  await expect(factsOf({ file: "r.csv", bytes })).rejects.toMatchObject({
    hint: expect.stringContaining("--encoding"),
  });
  const wanted = [{ name: "Café Müller", amount: "€5" }];
  expect(await factsOf({ file: "r.csv", bytes, encoding: "windows-1252" })).toEqual(wanted);
  const wide = Buffer.from("\uFEFFname\tamount\r\nCafé Müller\t€5\r\n", "utf16le");
  expect(await factsOf({ file: "r.txt", bytes: wide, encoding: "utf-16le" })).toEqual(wanted);
});
