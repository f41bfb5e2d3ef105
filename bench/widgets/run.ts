import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse as parsePath } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { parse } from "yaml";
import type { TimelineEntry } from "../../src/index.js";
import { type Route, serveSite } from "../../test/support/site.js";
import { share, timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";

/** `want` matches the last thing that a widget reports, and `via` whatever it may report on the way. */
interface Case {
  view: string;
  steps: unknown[];
  want: string;
  via?: string;
}

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { timeline: { type: "boolean" } },
});
const folder = import.meta.dirname;
const libraries: Record<string, Record<string, Case>> = parse(readFileSync(join(folder, "cases.yaml"), "utf8"));
// The request is synchronous, so that reports arrive in their order and before the run ends.
const REPORTER = `<script>report = (name, value) => { const request = new XMLHttpRequest();
  request.open("GET", "/report?" + new URLSearchParams({ text: name + "=" + value }), false); request.send(); }</script>`;

async function routes(): Promise<Record<string, Route>> {
  if (!existsSync(join(folder, "node_modules")))
    execFileSync("npm", ["install", "--no-package-lock", "--ignore-scripts"], { cwd: folder });
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: readdirSync(join(folder, "pages")).map((file) => `pages/${file}`),
    ...{ bundle: true, write: false, outdir: "out", jsx: "automatic", logLevel: "error" },
    loader: Object.fromEntries(
      [".woff", ".woff2", ".ttf", ".eot", ".svg"].map((ending) => [ending, "dataurl"] as const),
    ),
    alias: { vue: "vue/dist/vue.esm-bundler.js" },
  });
  const files = outputFiles.map(({ path, text }): [string, Route] => {
    const { base, ext } = parsePath(path);
    const type = `text/${ext === ".js" ? "javascript" : "css"}; charset=utf-8`;
    return [`/${base}`, (_, response) => void response.writeHead(200, { "content-type": type }).end(text)];
  });
  const pages = Object.keys(libraries).map((name): [string, Route] => [
    `/${name}`,
    `<link rel="stylesheet" href="/${name}.css"><div id="root"></div>${REPORTER}<script src="/${name}.js"></script>`,
  ]);
  // A library that styles from its script has no style sheet.
  const blank = Object.keys(libraries).map((name): [string, Route] => [`/${name}.css`, ""]);
  return Object.fromEntries([...blank, ...files, ...pages, ["/report", ""]]);
}

const site = await serveSite(await routes());
const scratch = mkdtempSync(join(tmpdir(), "surefoot-widgets-"));
writeFileSync(join(scratch, "contract.txt"), "Signed.\n");
process.chdir(scratch);
const matches = (pattern: string | undefined, text = ""): boolean =>
  pattern !== undefined && new RegExp(`^(?:${pattern})$`, "s").test(text);

for (const [library, cases] of Object.entries(libraries)) {
  const chosen = Object.entries(cases).filter(
    ([name]) => wanted.length === 0 || wanted.includes(library) || wanted.includes(`${library}/${name}`),
  );
  const counts = { right: 0, falseDone: 0, stray: 0 };
  await withScratchSurefoot({ step_timeout_seconds: 6 }, async (surefoot) => {
    for (const [name, { view, steps, want, via }] of chosen) {
      site.received.length = 0;
      const timeline: TimelineEntry[] = [];
      const task = { url: `${site.url}/${library}?${view}`, steps };
      const { status, error } = await surefoot.run(task, {
        onApproval: () => true,
        onTimeline: (entry) => timeline.push(entry),
      });
      const reports = site.at("/report").map(({ query }) => query.text);
      const isSet = matches(want, reports.at(-1));
      const isStray = reports.some((text) => !matches(want, text) && !matches(via, text));
      const isRight = isSet && !isStray && status === "done";
      counts.right += Number(isRight);
      counts.falseDone += Number(status === "done" && !isSet);
      counts.stray += Number(isStray);
      if (isRight) continue;
      console.log(`${library}/${name}: ${status}, reported ${JSON.stringify(reports)}. ${error?.message ?? ""}`);
      if (flags.timeline) for (const entry of timeline) console.log(timelineLine(entry));
    }
  });
  if (chosen.length > 0)
    console.log(
      `${library}: ${share(counts.right, chosen.length)}; false done: ${counts.falseDone}; wrong actions: ${counts.stray}`,
    );
}
site.close();
rmSync(scratch, { recursive: true });
