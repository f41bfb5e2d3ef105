import type { BrowserContext, BrowserContextOptions } from "playwright";

export type Storage = BrowserContextOptions["storageState"];

/** What keeps a user signed in: cookies, local storage and IndexedDB. */
export function storageOf(context: BrowserContext): Promise<object> {
  return context.storageState({ indexedDB: true });
}
