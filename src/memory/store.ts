import type { SiteFile } from "./format.js";

/** Gives a site's next content from its present one. It may be called more than once, and undefined removes the site. */
export type Change = (present: SiteFile | undefined) => SiteFile | undefined;

/** Where site memory is kept. It knows nothing of expiry, recall or what may be stored. */
export interface SiteStore {
  /** Undefined for a site that is unknown, unreadable or from a newer version. */
  read(site: string): Promise<SiteFile | undefined>;
  sites(): Promise<string[]>;
  /** Marks this moment, for `update`. */
  stamp(): Promise<number>;
  /**
   * Applies a change with no other in between, from any process. It does nothing to a site that was forgotten after
   * `since`, or whose content is from a newer version.
   */
  update(site: string, change: Change, since?: number): Promise<void>;
  /** Whether there was anything to forget. */
  forget(site: string): Promise<boolean>;
  forgetAll(): Promise<string[]>;
  /** True at most once a day among all who share the store: it is then the caller's turn to clear out expired sites. */
  claimSweep(now: Date): Promise<boolean>;
}
