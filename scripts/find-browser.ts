// Fails when the product would find no browser. A browser_path that is wrong is the product's to report.
import { findExecutable } from "../src/browser/executable.js";
import { loadSettings } from "../src/settings/load.js";

function succeeds(find: () => unknown): boolean {
  try {
    return Boolean(find());
  } catch {
    return false;
  }
}

// Playwright is slow to load, and is asked only when nothing is installed.
if (!succeeds(() => loadSettings().browser_path) && !succeeds(() => findExecutable(undefined, ""))) {
  const { chromium } = await import("playwright");
  findExecutable(undefined, chromium.executablePath());
}
