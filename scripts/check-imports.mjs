import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const BASE = ["task", "rank"];
const PARTS = ["browser", "decide", "rescue", "gate", "memory", "state"];
const BELOW_DOORS = ["root", "controller", "redis", ...PARTS, ...BASE];

/** What each folder of src/ may import. "root" is the files directly in src/. */
const MAY_IMPORT = {
  task: [],
  rank: [],
  ...Object.fromEntries(PARTS.map((part) => [part, BASE])),
  controller: [...PARTS, ...BASE],
  redis: ["state", "memory", ...BASE],
  root: ["controller", "redis", ...PARTS, ...BASE],
  fleet: ["service", ...BELOW_DOORS],
  service: BELOW_DOORS,
  mcp: ["service", ...BELOW_DOORS],
  cli: ["service", "mcp", "fleet", ...BELOW_DOORS],
};

const roomOf = (path) => (path.includes("/") ? path.split("/")[0] : "root");

function faultOf(file, specifier) {
  const room = roomOf(file);
  if (specifier.startsWith("playwright") && room !== "browser") return "only browser/ imports Playwright";
  if (room === "controller" && /^(node:(fs|https?|net)|undici)/.test(specifier))
    return "the loop knows no files or HTTP";
  if (!specifier.startsWith(".")) return undefined;
  const target = posix.join(posix.dirname(file), specifier);
  const other = roomOf(target);
  if (other === room) return undefined;
  if (!MAY_IMPORT[room]?.includes(other)) return `${room} may not import ${other}`;
  if (other !== "root" && target !== `${other}/index.js`) return `enter ${other}/ through its index`;
}

const files = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));
const faults = files.flatMap((file) =>
  [...readFileSync(`src/${file}`, "utf8").matchAll(/\b(?:from |import ?\(?)"([^"]+)"/g)].flatMap(([, specifier]) => {
    const fault = faultOf(file, specifier);
    return fault ? [`src/${file} imports ${specifier}: ${fault}`] : [];
  }),
);

console.log(faults.join("\n") || `Imports point down in all ${files.length} source files.`);
process.exit(faults.length > 0 ? 1 : 0);
