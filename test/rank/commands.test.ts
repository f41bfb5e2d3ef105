import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { loadCatalogue } from "../../src/cli/catalogue/load.js";
import { standIn } from "../decide/stand-in.js";
import { scratchFolder } from "../support/files.js";

function folderOf(files: Record<string, string | Buffer>) {
  const root = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

const SEND = { name: "send_mail", description: "Send an email." };
const FORECAST = { name: "forecast", description: "Get the weather." };
const ENTRIES = [SEND, FORECAST].map(({ name, description }) => ({ key: name, summary: description }));
const LINES = [SEND, FORECAST].map((tool) => JSON.stringify(tool));
const loadFile = (content: string | Buffer) => loadCatalogue(join(folderOf({ tools: content }), "tools"), () => {});

describe("a catalogue", () => {
  test.each([
    ["JSON Lines", LINES.join("\n")],
    ["JSON Lines from Windows", `\ufeff${LINES.join("\r\n\r\n")}\r\n`],
    ["a pasted block with a comment", `\`\`\`json\n// Tools\n${LINES.join("\n")}\n\`\`\``],
    ["a line given twice", [...LINES, LINES[0]].join("\n")],
    ["keys in capitals", LINES.join("\n").replaceAll("description", "Description")],
    ["a JSON-RPC reply", JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools: [SEND, FORECAST] } })],
    ["a reply's result, indented", JSON.stringify({ tools: [SEND, FORECAST] }, null, 2)],
    ["a reply in pages", LINES.map((line) => `{"tools":[${line}]}`).join("\n")],
    ["a bare list", `[${LINES.join("\n,")}]`],
  ])("is read from %s", async (_, content) => expect(await loadFile(content)).toEqual(ENTRIES));

  test("keeps a tool's family and the names of its parameters", async () => {
    const tool = { ...SEND, family: "mail", inputSchema: { type: "object", properties: { recipient: {} } } };
    expect(await loadFile(JSON.stringify(tool))).toEqual([{ ...ENTRIES[0], family: "mail", detail: "recipient" }]);
  });

  test.each([
    [`${LINES[0]}\n{"name": "x",}`, "tools:2: This is not JSON"],
    [`${LINES[0]}\n\n{"description": "x"}`, "tools:3: The name must be text"],
    [`${LINES[0]}\n{"name": "send_mail"}`, /tools:2: The name "send_mail" is also used at .*tools:1/],
    [Buffer.from(`\uFEFF${LINES[0]}`, "utf16le"), "not UTF-8"],
  ])("is refused with the place and cause: %#", (content, message) =>
    expect(loadFile(content)).rejects.toThrow(message),
  );

  test("is read from a folder of skills, linked ones too", async () => {
    const root = folderOf({
      "office/slides/SKILL.md": "---\r\nname: deck\r\ndescription: Use when: making slides\r\n---\r\n# Steps\r\n",
      "office/slides/assets/theme.json": "{}",
      "notes/SKILL.md": "Keeps notes.",
    });
    const elsewhere = folderOf({ "SKILL.md": "---\ndescription: >\n  Fills\n  forms.\n---\n" });
    symlinkSync(elsewhere, join(root, "pdf"));
    symlinkSync(root, join(root, "loop"));
    expect(await loadCatalogue(root, expect.unreachable)).toEqual([
      { key: "notes", summary: "Keeps notes." },
      { key: "deck", summary: "Use when: making slides", detail: "# Steps", family: "office" },
      { key: "pdf", summary: "Fills forms." },
    ]);
  });

  test("is read from a folder of tasks, without what they type, and says what it left out", async () => {
    const root = folderOf({
      "pay.yaml": "description: Pay a bill\nurl: https://bank.test\nsteps:\n  - enter: { memo: hunter2 }\n  - pay it",
      "broken.yaml": "steps: []",
      "shared/sign-in.yaml": "steps: [sign in]",
    });
    const notices: string[] = [];
    expect(await loadCatalogue(root, (text) => notices.push(text))).toEqual([
      { key: "pay", summary: "Pay a bill", detail: "memo; pay it", family: "bank.test" },
    ]);
    expect(notices).toEqual([expect.stringContaining("broken.yaml")]);
  });
});

describe("the command line", () => {
  async function surefoot(args: string[], env: Record<string, string> = {}) {
    const cwd = folderOf({ "tools.jsonl": LINES.join("\n"), "asks.txt": "get the weather\r\n\r\nthanks\r\n" });
    const {
      stdout,
      stderr,
      code = 0,
    } = await promisify(execFile)(
      process.execPath,
      [join(import.meta.dirname, "../../dist/cli/main.js"), ...args, "--catalogue", "tools.jsonl"],
      { cwd, env: { SUREFOOT_HOME: cwd, SUREFOOT_EMBEDDINGS: "off", ...env } },
    ).catch((error) => error);
    return {
      stdout,
      stderr,
      code,
      lines: () =>
        stdout
          .trim()
          .split("\n")
          .map((line: string) => JSON.parse(line)),
    };
  }

  test.each(["search", "suggest"])("%s prints one JSON line a request", async (command) => {
    expect((await surefoot([command, "--queries", "asks.txt", "--json"])).lines()).toMatchObject([
      { hits: [{ key: "forecast", probability: expect.any(Number) }], ranker: "local", fallback: null },
      { hits: [], ranker: "local", fallback: null },
    ]);
  });

  test("search asks Jev when it has a key, unless the ranker is bm25", async () => {
    const server = await standIn({ answer: (_, { type }) => (type === "choice" ? /send_mail/ : undefined) });
    const env = { ...server.settings.env, SUREFOOT_JEV_BASE_URL: server.url };
    expect((await surefoot(["search", "weather", "--json", "--ranker", "compare"], env)).lines()).toMatchObject([
      { hits: [{ key: "send_mail" }], bm25: [{ key: "forecast" }], stages: [{ input_tokens: server.tokens[0] }] },
    ]);
    expect((await surefoot(["search", "weather", "--ranker", "bm25"], env)).stdout).toMatch(
      /^1\.00 +forecast +Get the weather/,
    );
    expect(server.received).toHaveLength(1);
  });

  test("no request is a usage error", async () => {
    expect(await surefoot(["search"])).toMatchObject({ code: 2, stderr: expect.stringContaining("no request") });
  });
});
