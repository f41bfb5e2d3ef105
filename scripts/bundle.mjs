import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build as esbuild } from "esbuild";
import { build as rolldown } from "rolldown";

/** Held from before a page's own scripts run, since some pages take these names for things of their own. */
const BUILT_INS = "Map, Set, WeakMap, WeakSet, Promise, URL, JSON, Node, Element, Range, Request, CSS";

/** Quicker to parse, and a stack trace keeps its names. */
const WHITESPACE_ONLY = { mangle: false, compress: false };

/** ONNX Runtime's package is 150 MB of builds for every platform. This is the one that Node loads, from beside its code. */
const RUNTIME = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];

/** Code that runs inside a browser. `#bundles/*` in package.json finds it from src and dist alike. */
export async function bundleBrowserCode() {
  await esbuild({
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

/** Importing one of Node's modules runs all its getters, which load much that is never used. */
const lazyBuiltIns = {
  name: "lazy-built-ins",
  renderChunk: (code) =>
    code.replace(/^import (?:\* as )?(\{.*\}|[\w$]+)(?:, (\{.*\}))? from ("node:[\w/]+");$/gm, (_, names, more, id) =>
      [names, ...(more ? [more] : [])]
        .map((one) => `const ${one.replaceAll(" as ", ": ")} = globalThis.process.getBuiltinModule(${id});`)
        .join(""),
    ),
};

/** The YAML parser is required on first use, which a chunk cannot be, so it is a CommonJS file of its own. */
const lateYaml = {
  name: "late-yaml",
  resolveId: { filter: { id: /^yaml$/ }, handler: () => "\0yaml.cjs" },
  load: { filter: { id: /^\0yaml/ }, handler: () => 'module.exports = require("#bundles/yaml.cjs");' },
  transform: { filter: { code: 'load("yaml")' }, handler: (code) => code.replace('load("yaml")', 'require("yaml")') },
};

/**
 * The library and the command line, in chunks that they share. Node takes longer to find and link small modules than
 * to run them, and each command loads only the chunks that it uses.
 */
export async function bundleNodeCode() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  // Libraries that commands start with, or whose packages are mostly ballast, are devDependencies, and are inlined.
  // So is zod, whose types users need.
  const installed = ["#bundles", ...Object.keys(dependencies).filter((name) => name !== "zod")];
  rmSync("dist/chunks", { recursive: true, force: true });
  const builds = await rolldown([
    {
      input: { index: "src/index.ts", "rank/public": "src/rank/public.ts", "cli/main": "src/cli/main.ts" },
      platform: "node",
      external: (id) => installed.some((name) => id === name || id.startsWith(`${name}/`)),
      // An import from a folder's index then brings in only the file that it comes from.
      treeshake: { moduleSideEffects: false },
      plugins: [lazyBuiltIns, lateYaml],
      output: { dir: "dist", chunkFileNames: "chunks/[name].js", comments: false, minify: WHITESPACE_ONLY },
    },
    {
      input: "yaml",
      platform: "node",
      output: { file: "dist/bundles/yaml.cjs", format: "cjs", comments: false, minify: true },
    },
  ]);
  for (const name of RUNTIME) copyFileSync(`node_modules/onnxruntime-web/dist/${name}`, `dist/chunks/${name}`);
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(
    "dist/LICENSES.txt",
    licencesOf(builds.flatMap(({ output }) => output.flatMap((one) => one.moduleIds))),
  );
}

function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  // Its package names the MIT licence and leaves the text out.
  const mit = readFileSync("LICENSE", "utf8").replace(/^Copyright.*/m, "Copyright (c) Microsoft Corporation");
  return [...folders]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => `${folder}/${name}`),
    )
    .map((file) => `${file.replace(/^.*node_modules\//, "")}\n\n${readFileSync(file, "utf8")}`)
    .concat(`onnxruntime-web\n\n${mit}`)
    .join("\n\n");
}
