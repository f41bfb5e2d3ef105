// Makes docs/images/run.svg from a real run on the practice site: npm run picture:run
// The terminal is borrowed from util-linux's `script`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { startPracticeSite } from "../examples/practice-site/server.js";
import { LOOPBACK_ONLY } from "../test/support/loopback.js";

const ARGUMENTS = "run examples/pay-invoice.yaml --fact invoice=INV-1042";
const COLUMNS = 84;
const CELL = { width: 8.4, height: 19 };
const MARGIN = 20;
const COLOURS = { ground: "#14171c", plain: "#d8dee6", dim: "#8b95a3" };
const ANSI_COLOURS = { 31: "#f47067", 32: "#6bd17a", 33: "#e3b341", 35: "#d2a8ff", 36: "#5fc9d8" };
const ESCAPE = "\x1b";
/** After either of these, nothing is left of what the line held. */
const ERASED = new RegExp(`.*${ESCAPE}\\[(?:2K|0J)`, "s");
const STYLE = new RegExp(`${ESCAPE}\\[(\\d+)m`);

async function record(): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), "surefoot-picture-"));
  const site = await startPracticeSite(4242);
  const env = {
    PATH: process.env.PATH,
    TERM: "xterm-256color",
    PRACTICE_PASSWORD: site.login.password,
    SUREFOOT_HOME: home,
    SUREFOOT_EMBEDDINGS: "off",
    SUREFOOT_BROWSER_ARGS: JSON.stringify(LOOPBACK_ONLY),
  };
  const command = `stty columns ${COLUMNS}; "${process.execPath}" dist/cli/main.js ${ARGUMENTS}`;
  const terminal = spawn("script", ["-qefc", command, "/dev/null"], { env });
  let output = "";
  terminal.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
    if (chunk.includes("Approve?")) terminal.stdin.write("y\r");
  });
  const [code] = await once(terminal, "close");
  site.close();
  rmSync(home, { recursive: true });
  if (code !== 0) throw new Error(`The run failed:\n${output}`);
  return output;
}

/** Each run of words is pinned to its own columns, so that they line up in any font. */
function draw(line: string, row: number): string {
  const style = { colour: undefined, bold: false, dim: false };
  let column = 0;
  const spans = line.split(STYLE).flatMap((piece, at) => {
    if (at % 2 === 1) {
      if (piece === "1" || piece === "2" || piece === "22") [style.bold, style.dim] = [piece === "1", piece === "2"];
      else style.colour = ANSI_COLOURS[piece];
      return [];
    }
    const text = stripVTControlCharacters(piece).replaceAll("\r", "");
    const fill = style.colour ?? (style.dim ? COLOURS.dim : COLOURS.plain);
    const start = column;
    column += text.length;
    return [...text.matchAll(/\S+(?: \S+)*/g)].map(({ 0: words, index }) => {
      const x = (MARGIN + (start + index) * CELL.width).toFixed(1);
      const escaped = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      return `<tspan x="${x}" fill="${fill}"${style.bold ? ' font-weight="bold"' : ""}>${escaped}</tspan>`;
    });
  });
  return spans.length > 0 ? `<text y="${MARGIN + (row + 0.75) * CELL.height}">${spans.join("")}</text>\n` : "";
}

const lines = [`$ surefoot ${ARGUMENTS}`, ...(await record()).trimEnd().split("\n")];
const width = Math.ceil(COLUMNS * CELL.width + 2 * MARGIN);
const height = lines.length * CELL.height + 2 * MARGIN;
writeFileSync(
  "docs/images/run.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-size="14" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace">
<title>Surefoot signs in, opens an invoice, waits for approval and pays it</title>
<rect width="100%" height="100%" rx="8" fill="${COLOURS.ground}"/>
${lines.map((line, row) => draw(line.replace(ERASED, ""), row)).join("")}</svg>
`,
);
