import assert from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { program } from "../../src/cli/program/index.js";
import { settingsSchema } from "../../src/settings/index.js";
import { faultsIn, PAGES, readPage, shellLines, wordsOf } from "./pages.js";

const CALL = /^(?:\w+=\S* +)*(?:npx )?surefoot +(.*)/;
const SHOWS_HELP = ["commander.help", "commander.helpDisplayed", "commander.version"];
/** Running text may name a command or a flag and leave out what follows it. */
const LEFT_OUT = [
  "commander.missingArgument",
  "commander.missingMandatoryOptionValue",
  "commander.optionMissingArgument",
];

for (const command of [program, ...program.commands]) command.configureOutput({ writeOut() {}, writeErr() {} });
for (const command of program.commands) command.action(() => {});

function parse(words: string[], excused: string[] = []) {
  try {
    program.parse(words, { from: "user" });
  } catch (error) {
    if (![...SHOWS_HELP, ...excused].includes(error.code)) throw error;
  }
}

const parseUsage = (usage: string) => parse(wordsOf(usage.replace(/[[\]…]/g, "").replace(/\bN\b/g, "1")), LEFT_OUT);
const calls = (lines: string[]) => lines.flatMap((line) => CALL.exec(line.trim())?.[1] ?? []);

test("the command line takes every example, and the example files that one names are there", async () => {
  const faults = await faultsIn(
    (page) => calls(shellLines(page)).map(wordsOf),
    (words) => {
      parse(words);
      for (const path of words.filter((word) => word.startsWith("examples"))) assert(existsSync(path), path);
    },
  );
  expect(faults).toEqual([]);
});

test("it takes every command that running text or an MCP client's configuration names", async () => {
  expect(await faultsIn(({ spans }) => calls(spans), parseUsage)).toEqual([]);
  const faults = await faultsIn(
    ({ blocks }) => blocks("json").flatMap((block) => JSON.parse(block).mcpServers?.surefoot ?? []),
    ({ args }) => parse(args.slice(args.indexOf("mcp"))),
  );
  expect(faults).toEqual([]);
});

test("the table of commands is complete and true, and every flag is on some page", () => {
  const [table] = /^\| Command .*?\n\n/ms.exec(readPage("docs/commands.md").text);
  const usages = table.split("\n").flatMap((row) => row.split("|")[1]?.match(/(?<=`)\w[^`]*(?=`)/g) ?? []);
  for (const usage of usages) parseUsage(usage);
  expect(new Set(usages.map((usage) => usage.split(" ")[0]))).toEqual(
    new Set(program.commands.map((command) => command.name())),
  );
  const documented = new Set(PAGES.flatMap(({ text }) => text.match(/--[a-z-]+/g) ?? []));
  const flags = program.commands.flatMap(({ options }) => options.map(({ long }) => long));
  expect(flags.filter((flag) => !documented.has(flag))).toEqual([]);
});

test("every setting is also a flag", () => {
  const flags = program.options.map(({ long }) => long.slice("--".length).replaceAll("-", "_"));
  expect(Object.keys(settingsSchema.shape).filter((name) => !flags.includes(name))).toEqual([]);
});

test("every npm script that is named exists", async () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const faults = await faultsIn(
    ({ text }) => text.match(/(?<=npm run )[a-z:-]+\b(?!:)/g) ?? [],
    (name) => assert(name in scripts, "no such script"),
  );
  expect(faults).toEqual([]);
});
