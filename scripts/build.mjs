import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { bundleBrowserCode, bundleCommandLine } from "./bundle.mjs";
import { isBuilt, markBuilt } from "./freshness.mjs";

// npm runs `prepare` for every `npx surefoot` in a checkout.
if (process.argv.includes("--if-stale") && isBuilt()) process.exit();

rmSync("dist", { recursive: true, force: true });
const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await bundleBrowserCode();
await bundleCommandLine();
if (status === 0) markBuilt();
process.exitCode = status ?? 1;
