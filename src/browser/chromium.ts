import { createRequire } from "node:module";
import type { Browser } from "playwright-core";
import { messageOf, SurefootError } from "../task/index.js";
import { findExecutable } from "./executable.js";
import { Session, type SessionOptions } from "./session.js";
import { Wire } from "./wire/index.js";

export interface LaunchOptions {
  path?: string;
  args: string[];
  headed: boolean;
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

const SWITCHES = [
  `--disable-features=${DISABLED_FEATURES}`,
  // Lets idle connections be closed before a commit, so that Chromium has no reason to send it twice.
  "--enable-net-benchmarking",
  "--disable-domain-reliability",
  "--no-pings",
  // WebRTC's datagrams would pass both a task's proxy and the gate.
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

interface Running {
  browser: Browser;
  wire: Wire;
  path: string;
}

/** One browser for many tasks. It starts on first use, and again if it dies. */
export class Chromium {
  readonly #options: LaunchOptions;
  #running: Promise<Running> | undefined;

  constructor(options: LaunchOptions) {
    this.#options = options;
  }

  async openSession(options: SessionOptions): Promise<Session> {
    const { browser, wire } = await this.#start();
    return Session.open(browser, wire, options);
  }

  async describe(): Promise<{ path: string; version: string }> {
    const { browser, path } = await this.#start();
    return { path, version: browser.version() };
  }

  async close(): Promise<void> {
    const running = await this.#running?.catch(() => undefined);
    await running?.browser.close();
  }

  #start(): Promise<Running> {
    const forget = (): void => {
      this.#running = undefined;
    };
    this.#running ??= launch(this.#options).then(
      async ({ browser, path }) => ({
        browser: browser.on("disconnected", forget),
        path,
        wire: await Wire.tap(browser),
      }),
      (error) => {
        forget();
        throw error;
      },
    );
    return this.#running;
  }
}

export async function launch(options: LaunchOptions): Promise<{ browser: Browser; path: string }> {
  // Loaded late, and by require: import() would first scan its whole bundle for exports, at a third of a second.
  const { chromium }: typeof import("playwright-core") = createRequire(import.meta.url)("playwright-core");
  const path = findExecutable(options.path, chromium.executablePath());
  try {
    const browser = await chromium.launch({
      executablePath: path,
      headless: !options.headed,
      args: [...SWITCHES, ...options.args],
      // Whoever owns the process ends its tasks first, so that each gets a true status.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    return { browser, path };
  } catch (error) {
    const noScreen = options.headed && /X ?server|\$DISPLAY/i.test(messageOf(error));
    const cause = noScreen ? "there is no screen to show a window on" : messageOf(error).split("\n")[0];
    throw new SurefootError("no_browser", `The browser at ${path} did not start: ${cause}`, "Run: surefoot doctor");
  }
}
