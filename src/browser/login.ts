import type { BrowserContext, BrowserContextOptions } from "playwright";
import { type LaunchOptions, launch } from "./launch.js";
import { openAddress } from "./navigation.js";

export type Storage = BrowserContextOptions["storageState"];

/** What keeps a user signed in: cookies, local storage and IndexedDB. */
export function storageOf(context: BrowserContext): Promise<object> {
  return context.storageState({ indexedDB: true });
}

/** Opens a window for a person to sign in, and gives the browser's storage once they close it or `finished` resolves. */
export async function signInByHand(
  url: string,
  options: LaunchOptions & { storage: object | undefined; finished: Promise<void> },
): Promise<object> {
  const { browser } = await launch(options);
  try {
    const context = await browser.newContext({ storageState: options.storage as Storage, viewport: null });
    const page = await context.newPage();
    const closed = new Promise((resolve) => page.once("close", resolve));
    await openAddress(page, url);
    await Promise.race([closed, options.finished]);
    return await storageOf(context);
  } finally {
    await browser.close();
  }
}
