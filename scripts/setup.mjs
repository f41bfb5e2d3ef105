// Makes a checkout ready to run: dependencies, build and a browser. It imports no package, since none may be there yet.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { isBuilt, isInstalled } from "./freshness.mjs";

const PLAYWRIGHT = "node_modules/playwright/cli.js";
const DOWNLOAD_MS = 300_000;

function say(text) {
  console.error(`surefoot set-up: ${text}`);
}

function fail(text) {
  say(text);
  process.exit(1);
}

/** Output goes to stderr, to leave stdout to the command that comes next. */
function succeeds(command, args, options) {
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Asks the product itself, in a new process each time because Playwright remembers what it did not find. */
function hasBrowser() {
  return succeeds(process.execPath, ["--import", "tsx", "scripts/find-browser.ts"], { stdio: "ignore" });
}

function installBrowser() {
  say("no Chrome, Chromium or Edge was found. Downloading Playwright's Chromium.");
  const download = [PLAYWRIGHT, "install", "--no-shell", "chromium"];
  if (succeeds(process.execPath, download, { stdio: ["ignore", 2, "ignore"], timeout: DOWNLOAD_MS }) && hasBrowser())
    return;
  const isDebian = existsSync("/etc/debian_version");
  if (isDebian && process.getuid?.() === 0) {
    say("the download failed. Running as root, so installing Debian's chromium package with apt-get.");
    const quietly = { stdio: ["ignore", "ignore", 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
    succeeds("apt-get", ["update", "-qq"], quietly);
    if (succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], quietly) && hasBrowser())
      return;
  }
  const command = isDebian ? "sudo apt-get install chromium" : "npx playwright install chromium";
  fail(`no browser could be installed. Run this, then try again:\n\n  ${command}\n`);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 20))
  fail(`Node 20.20 or later is needed, and this is ${process.versions.node}.`);

if (!isInstalled()) {
  say("installing dependencies.");
  if (!succeeds("npm ci --include=dev --no-audit --no-fund", [], { shell: true })) fail("npm ci failed.");
}
if (!isBuilt()) {
  say("building.");
  if (!succeeds(process.execPath, ["scripts/build.mjs"])) fail("the build failed.");
}
if (!hasBrowser()) installBrowser();
