import type { BrowserContext } from "playwright";
import { proxyOption, type Storage, VIEWPORT } from "./context.js";
import { type LaunchOptions, launch } from "./launch.js";
import { RemoteWindow } from "./live/remote-window.js";
import { openAddress } from "./navigation.js";

/** What keeps a user signed in: cookies, local storage and IndexedDB. */
export function storageOf(context: BrowserContext): Promise<object> {
  return context.storageState({ indexedDB: true });
}

interface SignIn extends LaunchOptions {
  storage: object | undefined;
  finished: Promise<void>;
  /** Shows the window from elsewhere, and resolves when the person there has finished. */
  attend?(window: RemoteWindow): Promise<void>;
}

/** Opens a window for a person to sign in, and gives the browser's storage once they close it or have finished. */
export async function signInByHand(url: string, options: SignIn): Promise<object> {
  const { storage, finished, attend } = options;
  const { browser } = await launch(options);
  try {
    const context = await browser.newContext({
      storageState: storage as Storage,
      viewport: attend ? VIEWPORT : null,
      proxy: proxyOption(options.proxy),
    });
    const page = await context.newPage();
    const closed = new Promise((resolve) => page.once("close", resolve));
    await openAddress(page, url);
    await Promise.race([closed, finished, ...(attend ? [attend(new RemoteWindow(context))] : [])]);
    return await storageOf(context);
  } finally {
    await browser.close();
  }
}
