import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Entry, entryFrom } from "../../src/rank/entry.js";

/** Requests against one catalogue. A row with no `expected` has no right answer. */
export interface Suite {
  name: string;
  entries: Entry[];
  rows: { request: string; expected?: string }[];
}

interface Tool {
  name: string;
  description: string;
  family?: string;
  params?: string[];
}

const ROWS_A_TOOL = 10;

export function options() {
  const { values } = parseArgs({ options: { shared: { type: "string" } } });
  if (values.shared) return { data: join(values.shared, "data") };
  console.error("Pass --shared DIR, where DIR/data holds the data sets that docs/benchmarks.md lists.");
  process.exit(2);
}

export function jsonLines<Row>(data: string, file: string): Row[] {
  const lines = readFileSync(join(data, file), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const entriesOf = (tools: Tool[]) =>
  [...new Map(tools.map((tool) => [tool.name, tool])).values()].map((tool) =>
    entryFrom({ ...tool, more: tool.params?.join(" ") }),
  );

/** Reported. The rows about core tools are left out, since those tools are not published. */
export function composio(data: string): Suite {
  const intents = jsonLines<{ intent: string; expected: string; source: string }>(
    data,
    "openhuman-tool-search/intents.jsonl",
  );
  return {
    name: "Composio",
    entries: entriesOf(jsonLines(data, "openhuman-tool-search/tools.jsonl")),
    rows: intents
      .filter(({ source }) => source !== "core")
      .map(({ intent, expected, source }) => ({ request: intent, expected: source === "none" ? undefined : expected })),
  };
}

/** Each tool's first ten queries are reported. Its last ten, where they are other ones, are for fitting. */
export function metatool(data: string, part: "reported" | "fitting"): Suite {
  const byTool = new Map<string, string[]>();
  for (const { query, expected } of jsonLines<{ query: string; expected: string }>(data, "metatool/queries.jsonl")) {
    if (!byTool.has(expected)) byTool.set(expected, []);
    byTool.get(expected)?.push(query);
  }
  const rowsOf = (pick: (queries: string[]) => string[]) =>
    [...byTool].flatMap(([expected, queries]) => pick(queries).map((request) => ({ request, expected })));
  const entries = entriesOf(jsonLines(data, "metatool/tools.jsonl"));
  const reported = rowsOf((queries) => queries.slice(0, ROWS_A_TOOL));
  if (part === "reported") return { name: "MetaTool", entries, rows: reported };
  const taken = new Set(reported.map(({ request }) => request));
  const others = rowsOf((queries) => queries.filter((query) => !taken.has(query)).slice(-ROWS_A_TOOL));
  const needless = jsonLines<{ query: string; needs_tool: boolean }>(data, "metatool/needs_tool.jsonl")
    .filter((row) => !row.needs_tool)
    .map(({ query }) => ({ request: query }));
  return { name: "MetaTool, other rows", entries, rows: [...others, ...needless] };
}

type BfclRow = { query: string; tools: Tool[]; expected: string };

/** For fitting: every row of a file with the short list of tools that it came with. */
export function bfclLists(data: string, file: string): Suite[] {
  return jsonLines<BfclRow>(data, `bfcl/${file}.jsonl`).map(({ query, tools, expected }) => ({
    name: `BFCL ${file}`,
    entries: entriesOf(tools),
    rows: [{ request: query, expected: expected === "none" ? undefined : expected }],
  }));
}

/** For fitting: a file's tools pooled into one catalogue. */
export function bfclPooled(data: string, file: string): Suite {
  const rows = jsonLines<BfclRow>(data, `bfcl/${file}.jsonl`);
  return {
    name: `BFCL ${file}, pooled`,
    entries: entriesOf(rows.flatMap(({ tools }) => tools)),
    rows: rows.map(({ query, expected }) => ({ request: query, expected })),
  };
}
