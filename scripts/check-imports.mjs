// Checks the rules of docs/architecture.md. Takes the folder to check, which is src by default.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseAst } from "rolldown/parseAst";

const BASE = ["util", "language", "secrets", "page", "task", "settings", "rank"];
const PARTS = ["browser", "decide", "gate", "memory", "rescue", "store"];
const BELOW_DOORS = ["root", "controller", "batch", ...PARTS, ...BASE];

/** What each folder may import. "root" is the files that lie in no folder. */
const MAY_IMPORT = {
  ...Object.fromEntries(BASE.map((room, at) => [room, BASE.slice(0, at)])),
  ...Object.fromEntries(PARTS.map((part) => [part, BASE])),
  store: ["memory", ...BASE],
  gate: ["store", ...BASE],
  controller: [...PARTS, ...BASE],
  batch: ["store", ...BASE],
  root: ["controller", ...PARTS, ...BASE],
  fleet: ["service", ...BELOW_DOORS],
  service: BELOW_DOORS,
  mcp: ["service", ...BELOW_DOORS],
  cli: ["service", "mcp", "fleet", ...BELOW_DOORS],
};
/** The gate's ports are described with the browser's types, and it runs none of its code. */
const MAY_IMPORT_TYPES = { gate: ["browser"] };

const roomOf = (path) => (path.includes("/") ? path.split("/")[0] : "root");

function* nodesOf(node) {
  if (typeof node?.type === "string") yield node;
  for (const part of Object.values(node ?? {})) if (typeof part === "object") yield* nodesOf(part);
}

function importsOf(file, nodes) {
  return nodes.flatMap(({ source, importKind, exportKind }) => {
    if (typeof source?.value !== "string") return [];
    const specifier = source.value;
    const target = specifier.startsWith(".") && posix.join(posix.dirname(file), specifier).replace(/\.js$/, ".ts");
    return [{ specifier, target, typesOnly: (importKind ?? exportKind) === "type" }];
  });
}

function importFault(file, { specifier, target, typesOnly }) {
  const room = roomOf(file);
  if (specifier.startsWith("playwright") && room !== "browser") return "only browser/ imports Playwright";
  if (room === "controller" && /^(node:(fs|https?|net)|undici)/.test(specifier))
    return "the loop knows no files or HTTP";
  if (!target) return undefined;
  if (/^decide\/(jev|retrieve)\//.test(file) && target.startsWith("decide/local/"))
    return "Jev and the local decider are peers, and what they share is handed in";
  const other = roomOf(target);
  if (other === room) return undefined;
  if (![...(MAY_IMPORT[room] ?? []), ...((typesOnly && MAY_IMPORT_TYPES[room]) || [])].includes(other))
    return `${room} may not import ${other}`;
  // The page script and the inbox's are bundled apart, and an index would bring Node's modules into them.
  const isApart = /^(browser\/page|service\/inbox\/(client|views))\//.test(file);
  const isDoor = [`${other}/index.ts`, "store/redis/index.ts"].includes(target) || isApart;
  if (other !== "root" && !isDoor) return `enter ${other}/ through its index`;
}

/** Letters that are left once escapes and character classes are gone spell a word. */
const holdsWords = (pattern) => /\p{L}{2}/u.test(pattern.replace(/\\[pP]\{.*?\}|\\.|\[.*?\]|\(\?<\w+>/g, " "));

function wordFault(node) {
  if (node.regex && holdsWords(node.regex.pattern)) return `the pattern /${node.regex.pattern}/`;
  if (["RegExp", "Vocabulary"].includes(node.callee?.name)) return `a ${node.callee.name} of its own`;
}

/** The first cycle that each file leads into. Imports of types count. */
function cyclesIn(imports) {
  const cycles = [];
  const seen = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file]);
    if (seen.has(file)) return;
    seen.add(file);
    for (const target of new Set(imports.get(file)?.map(({ target }) => target)))
      if (target) visit(target, [...path, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

const folder = process.argv[2] ?? "src";
const files = readdirSync(folder, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));
const imports = new Map();
const faults = [];
for (const file of files) {
  const nodes = [...nodesOf(parseAst(readFileSync(`${folder}/${file}`, "utf8"), { lang: "ts" }))];
  imports.set(file, importsOf(file, nodes));
  for (const one of imports.get(file)) {
    const fault = importFault(file, one);
    if (fault) faults.push(`${file} imports ${one.specifier}: ${fault}`);
  }
  for (const fault of roomOf(file) === "controller" ? nodes.flatMap((node) => wordFault(node) ?? []) : [])
    faults.push(`${file} has ${fault}: the controller holds no words, so ask language/ or the decider`);
}
faults.push(...cyclesIn(imports).map((cycle) => `An import cycle: ${cycle.join(" → ")}`));

console.log(faults.join("\n") || `Imports point down, with no cycle, in all ${files.length} source files.`);
process.exit(faults.length > 0 ? 1 : 0);
