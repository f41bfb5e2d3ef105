import { unescape as percentDecoded } from "node:querystring";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright";
import { bundled } from "../util/index.js";

export type Storage = BrowserContextOptions["storageState"];

export const VIEWPORT = { width: 1280, height: 900 };

export interface ContextOptions {
  /** A saved login. */
  storage?: object;
  /** Playwright answers its challenge when the address has credentials. */
  proxy?: string;
  /** Runs in every frame, after Surefoot's own. */
  moreScript?: string;
  timezone?: string;
  locale?: string;
  viewport?: { width: number; height: number };
}

/** What runs in every frame before the page's own scripts. */
export const pageScript = (): string => bundled("page.js");

export function proxyOption(address: string | undefined): BrowserContextOptions["proxy"] {
  return address ? { server: new URL(address).origin, bypass: "<-loopback>", ...credentialsIn(address) } : undefined;
}

export function credentialsIn(address: string): { username: string; password: string } | undefined {
  const { username, password } = new URL(address);
  return username ? { username: percentDecoded(username), password: percentDecoded(password) } : undefined;
}

/** A chore is recorded in the same kind of context as it is run in, so that its pages are laid out alike. */
export function openContext(browser: Browser, options: ContextOptions): Promise<BrowserContext> {
  return browser.newContext({
    viewport: options.viewport ?? VIEWPORT,
    locale: options.locale,
    timezoneId: options.timezone,
    storageState: options.storage as Storage,
    proxy: proxyOption(options.proxy),
    // Pages that honour this have less movement to wait for.
    reducedMotion: "reduce",
  });
}
