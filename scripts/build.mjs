import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { build } from "esbuild";

// Code that runs inside a browser is bundled; `#bundles/*` in package.json finds it from src and dist alike.
await build({
  entryPoints: { page: "src/browser/page/main.ts" },
  outdir: "dist/bundles",
  bundle: true,
  minify: true,
  format: "iife",
  target: "chrome120",
});

const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
process.exit(status ?? 1);
