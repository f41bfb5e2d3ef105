// Keeps only the declarations that the public API leads to. Whole files would lead on, through each folder's index,
// to Playwright's and undici's types, and a user's program would then need the DOM's and Node's to compile.
// The libraries that bundle declarations need Node 22 or an older TypeScript.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";

const ENTRIES = ["index.d.ts", "rank/public.d.ts"];
const COMMENT = /\/\*\*(?:(?!\*\/).)*\*\//gs;
/** tsc starts each top-level statement, and the comment that belongs to it, at the margin. */
const START = `(?:${COMMENT.source}\n)*[a-z]`;
const STATEMENT = new RegExp(`${START}.*?\n(?=${START}|$)`, "gs");
const LINK = /^(?<keyword>(?:import|export)(?: type)?) (?:\{(?<list>.*)\}|\*(?: as (?<whole>\w+))?) from "(?<from>.*)"/;
const DECLARED = /^(?:export |declare |abstract )*(?:class|const|function|interface|type) (\w+)/;

/** A file as parts that each give one name. `export *` has no name, and may give any. */
function partsOf(text) {
  return (text.match(STATEMENT) ?? []).flatMap((statement) => {
    const code = statement.replace(COMMENT, "").trim();
    const { keyword, list, whole, from } = LINK.exec(code)?.groups ?? {};
    if (!from) return { name: DECLARED.exec(code)?.[1] ?? "", text: statement, code };
    if (!list) return { name: whole, text: statement, from };
    return list.split(",").flatMap((item) => {
      const [, original, name = original] = /(?:type )?(\w+)(?: as (\w+))?/.exec(item) ?? [];
      return name ? { name, original, from, text: `${keyword} { ${item.trim()} } from "${from}";\n` } : [];
    });
  });
}

function shake(folder) {
  const files = new Map();
  const partsIn = (file) =>
    files.get(file) ?? files.set(file, partsOf(readFileSync(join(folder, file), "utf8"))).get(file);
  const beside = (file, path) => posix.join(posix.dirname(file), path.replace(/\.js$/, ".d.ts"));

  /** Keeps what gives `name` in a file, or with no name all of it. Tells whether anything does. */
  function keep(file, name) {
    const found = partsIn(file).filter((part) =>
      part.name === undefined ? keep(beside(file, part.from), name) : name === undefined || part.name === name,
    );
    for (const part of found) {
      if (part.kept) continue;
      part.kept = true;
      if (part.name && part.from?.startsWith(".")) keep(beside(file, part.from), part.original);
      for (const [word, path, inner] of part.code?.matchAll(/import\("(\..*?)"\)\.(\w+)|\w+/g) ?? [])
        keep(path ? beside(file, path) : file, inner ?? word);
    }
    return found.length > 0;
  }

  for (const entry of ENTRIES) keep(entry);
  return [...files].map(([file, parts]) => [file, parts.flatMap(({ kept, text }) => (kept ? text : [])).join("")]);
}

/** Type-checks src and writes its public declarations into dist. Tells whether the check passed. */
export function writeDeclarations() {
  const all = mkdtempSync(join(tmpdir(), "surefoot-types-"));
  const tsc = ["node_modules/typescript/bin/tsc", "--emitDeclarationOnly", "--outDir", all];
  const passed = spawnSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] }).status === 0;
  for (const [file, text] of passed ? shake(all).filter(([, text]) => text) : []) {
    mkdirSync(dirname(join("dist", file)), { recursive: true });
    writeFileSync(join("dist", file), `${text}export {};\n`);
  }
  rmSync(all, { recursive: true });
  return passed;
}
