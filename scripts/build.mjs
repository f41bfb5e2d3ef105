import { rmSync } from "node:fs";
import { bundleBrowserCode, bundleNodeCode } from "./bundle.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { isBuilt, markBuilt } from "./freshness.mjs";

// npm runs `prepare` for every `npx surefoot` in a checkout.
if (process.argv.includes("--if-stale") && isBuilt()) process.exit();

rmSync("dist", { recursive: true, force: true });
await Promise.all([bundleBrowserCode(), bundleNodeCode()]);
if (writeDeclarations()) markBuilt();
else process.exitCode = 1;
