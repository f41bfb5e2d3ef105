import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { SurefootError } from "../util/index.js";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

function usualPlaces(): string[] {
  const { PATH = "", LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  const pathFolders = PATH.split(delimiter).filter(Boolean);
  const windowsFolders = [LOCALAPPDATA, PROGRAMFILES, programFiles32].filter((folder) => folder !== undefined);
  return [
    ...COMMANDS.flatMap((command) => pathFolders.map((folder) => join(folder, command))),
    ...MAC_APPS.flatMap((app) =>
      ["/", homedir()].map((root) => join(root, `Applications/${app}.app/Contents/MacOS/${app}`)),
    ),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ];
}

/** The configured browser, else an installed one, else the one that Playwright downloaded. */
export function findExecutable(configured: string | undefined, downloaded: string): string {
  const found = (configured ? [configured] : [...usualPlaces(), downloaded]).find((path) => existsSync(path));
  if (found) return found;
  const [message, hint] = configured
    ? [`There is no browser at ${configured}.`, "Correct browser_path, or unset it."]
    : ["No Chrome, Chromium or Edge was found.", "Install one with: npx playwright install chromium"];
  throw new SurefootError("no_browser", message, hint);
}
