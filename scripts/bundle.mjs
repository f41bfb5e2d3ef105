import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** The libraries that commands load as they start. The others stay in node_modules until they are needed. */
const INLINED = ["commander", "diff", "env-paths", "lowdb", "proper-lockfile", "stemmer", "tldts", "zod"];

/** Held from before a page's own scripts run, since some pages take these names for things of their own. */
const BUILT_INS = "Map, Set, WeakMap, WeakSet, Promise, URL, JSON, Node, Element, Range, Request, CSS";

/** Code that runs inside a browser. `#bundles/*` in package.json finds it from src and dist alike. */
export async function bundleBrowserCode() {
  await build({
    entryPoints: {
      page: "src/browser/page/main.ts",
      worker: "src/browser/page/activity/worker.ts",
      inbox: "src/service/inbox/client/main.ts",
      styles: "src/service/inbox/styles/index.css",
    },
    outdir: "dist/bundles",
    bundle: true,
    minify: true,
    format: "iife",
    target: "chrome126",
    banner: { js: `{const {${BUILT_INS}} = globalThis;` },
    footer: { js: "}" },
  });
}

/** esbuild can drop the unused two thirds of zod from a namespace import, and not from its `z` object. */
const leanZod = {
  name: "lean-zod",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('import { z } from "zod"', 'import * as z from "zod"'),
      loader: "ts",
    }));
  },
};

/** The command line, in a few chunks: Node takes longer to find and link small modules than to run them. */
export async function bundleCommandLine() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  rmSync("dist/cli", { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: ["src/cli/main.ts"],
    outdir: "dist/cli",
    bundle: true,
    splitting: true,
    external: ["#*", ...Object.keys(dependencies).filter((name) => !INLINED.includes(name))],
    platform: "node",
    format: "esm",
    target: "node20",
    // Quicker to parse, and a stack trace keeps its names.
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [leanZod],
    // Inlined CommonJS libraries call `require`.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    metafile: true,
  });
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync("dist/cli/LICENSES.txt", licencesOf(Object.keys(metafile.inputs)));
}

function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => `${folder}/${name}`),
    )
    .map((file) => `${file.replace(/^.*node_modules\//, "")}\n\n${readFileSync(file, "utf8")}`)
    .join("\n\n");
}
