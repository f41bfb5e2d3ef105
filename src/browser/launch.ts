import type { X509Certificate } from "node:crypto";
import { createRequire } from "node:module";
import type { Browser } from "playwright";
import { messageOf, SurefootError } from "../util/index.js";
import { profileTrusting } from "./certificates.js";
import { findExecutable } from "./executable.js";
import type { CannotCommit } from "./network/index.js";
import { launchWithCleanup } from "./process-cleanup.js";

export interface LaunchOptions {
  path?: string;
  args: string[];
  headed: boolean;
  /** Further certificates to trust. */
  trusted?: X509Certificate[];
  /** The address of a proxy for pages, with any credentials. */
  proxy?: string;
}

/** Chromium keeps only the last `--disable-features`, so this list must also hold those that Playwright relies on. */
const DISABLED_FEATURES = [
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "AvoidCorsURLLoaderRestartOnRedirect"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"],
  ...["SuppressFullscreenFromUnfocusedView", "TcpPortRandomizationWin", "msForceBrowserSignIn"],
  // These call the browser maker's servers.
  ...["AutofillServerCommunication", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
  ...["MediaRouter", "LensOverlay", "AimEnabled", "Translate"],
  // Each of these starts a process for every task, to draw an address bar that nobody sees.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  // A task's context rarely lives to use a spare process, or to gain from a fresh frame at each navigation.
  ...["SpareRendererForSitePerProcess", "RenderDocument"],
];

export const SWITCHES = [
  `--disable-features=${DISABLED_FEATURES}`,
  // Lets idle connections be closed before a commit, so that Chromium has no reason to send it twice.
  "--enable-net-benchmarking",
  // An error page would ask again by itself after a second, and what it asks for may be a commit.
  "--disable-auto-reload",
  "--disable-domain-reliability",
  "--no-pings",
  // WebRTC's datagrams would pass both a task's proxy and the gate.
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

/** A browser that takes this long to open or close a context has frozen, and is killed so that a new one can start. */
const FROZEN_MS = 60_000;

export interface Launched {
  browser: Browser;
  path: string;
  /** Unknown for a browser that another started. */
  sandboxed?: boolean;
  cannotCommit?: CannotCommit;
  unlessFrozen<Result>(work: Promise<Result>): Promise<Result>;
}

export function unlessFrozenOr(giveUp: () => void): Launched["unlessFrozen"] {
  return (work) => {
    const timer = setTimeout(giveUp, FROZEN_MS).unref();
    return work.finally(() => clearTimeout(timer));
  };
}

/** Loaded late, and by require: import() would first scan its whole bundle for exports, at a third of a second. */
export const loadPlaywright = (): typeof import("playwright") => createRequire(import.meta.url)("playwright");

export async function launch(options: LaunchOptions): Promise<Launched> {
  const { chromium } = loadPlaywright();
  const path = findExecutable(options.path, chromium.executablePath());

  async function start(sandboxed: boolean): Promise<Launched> {
    const { browser, kill } = await launchWithCleanup(async (artifactsDir, mark) => {
      const how = {
        artifactsDir,
        executablePath: path,
        headless: !options.headed,
        chromiumSandbox: sandboxed,
        args: [...SWITCHES, ...options.args, mark],
        // Whoever owns the process ends its tasks first, so that each gets a true status.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      };
      if (!options.trusted) return chromium.launch(how);
      // Each task's context takes its trust from the profile, and nothing else.
      const context = await chromium.launchPersistentContext(profileTrusting(options.trusted, artifactsDir), how);
      return context.browser() as Browser;
    });
    return { browser, path, sandboxed, unlessFrozen: unlessFrozenOr(kill) };
  }

  // Chromium has no sandbox as root, nor where the kernel refuses it namespaces, as in most containers.
  const sandboxed = process.getuid?.() !== 0 && !options.args.includes("--no-sandbox");
  return start(sandboxed)
    .catch((error) => (sandboxed && /sandbox/i.test(messageOf(error)) ? start(false) : Promise.reject(error)))
    .catch((error) => {
      const noScreen = options.headed && /X ?server|\$DISPLAY/i.test(messageOf(error));
      const cause = noScreen ? "there is no screen to show a window on" : messageOf(error).split("\n")[0];
      throw new SurefootError("no_browser", `The browser at ${path} did not start: ${cause}`, "Run: surefoot doctor");
    });
}
