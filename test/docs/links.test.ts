import assert from "node:assert";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { faultsIn, readPage } from "./pages.js";

const SOURCE_FOLDERS = readdirSync("src").filter((name) => !name.includes("."));

/** As GitHub makes them. */
function anchorsOf(path: string) {
  const headings = readPage(path).prose.match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every relative link and anchor leads somewhere", async () => {
  const faults = await faultsIn(
    ({ prose }) => prose.match(/(?<=\]\()(?!https?:)[^)\s]+/g) ?? [],
    (link, page) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page.path), file) : page.path;
      assert(existsSync(target), "no such file");
      assert(!anchor || anchorsOf(target).includes(anchor), "no such heading");
    },
  );
  expect(faults).toEqual([]);
});

test("every source file that is named exists", async () => {
  const path = new RegExp(`^(src|test|scripts|${SOURCE_FOLDERS.join("|")})/[\\w/.-]*\\.(ts|mjs|json)$`);
  const faults = await faultsIn(
    ({ spans }) => spans.filter((span) => path.test(span)),
    (span) => assert(existsSync(span) || existsSync(join("src", span)), "no such file"),
  );
  expect(faults).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  const { text } = readPage("README.md");
  expect(readdirSync("docs").filter((name) => name.endsWith(".md") && !text.includes(`(docs/${name}`))).toEqual([]);
});
