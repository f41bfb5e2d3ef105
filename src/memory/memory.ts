import type { Collection, Control, PageContent, PageSnapshot, Passage, Redacted } from "../page/index.js";
import type { Step } from "../task/index.js";
import type { Element, Plan, SiteFile } from "./format.js";

/** Names one thing that a step looks for. */
export interface CacheKey {
  /** What is done to it, such as `press`, `type` or `read`. */
  use: string;
  /** The user's words with `${name}` left in: a clause, or a field's name. */
  text: string;
  /** Which of the step's turns, from 0. */
  turn: number;
  /** The option to choose, filled in. A control that is itself the option is kept as "whichever option is asked for". */
  option?: string;
}

export interface StuckStep {
  /** Its words, with `${name}` left in. */
  text: string;
  cause: string;
  url: string;
}

/** Facts and saved values as they stand now, by the name that a template would use. */
export type KnownValues = Record<string, string>;

export interface Traits {
  /** The decider thought that pressing it cannot be undone. */
  risky?: boolean;
  /** And that it pays. */
  payment?: boolean;
  /** What its request did when it was last used, if that needed approval. */
  commits?: Element["commits"];
  /** The step went on to another turn after it. */
  partial?: boolean;
}

export type Lookup =
  | ({ kind: "match" | "drifted"; control: Control } & Traits)
  /** Something is remembered, and it is not on this page, or not alone. `amongText` when it was plain text. */
  | { kind: "miss"; amongText?: boolean }
  | { kind: "unknown" };

/** A value, and the passage that it was cut from. */
export type Reading = { passage: Passage; value: string };
type OnPage = { page: Redacted<PageContent> };

export interface Ending {
  /** The run ended `done` or at its payment checkpoint. */
  finished: boolean;
  /** A step failed the run. */
  failed: boolean;
  rescued: boolean;
  values: KnownValues;
  /** The redactor's last word on each text that would be stored. */
  holdsSecret?: (text: string) => boolean;
}

/** One run's use of a site's memory. Notes stay in the cache until `close` decides what is kept. */
export interface CacheSession {
  /** Whether anything is kept under the key for the site at this address. */
  has(slot: CacheKey, url: string): boolean;
  lookup(slot: CacheKey, page: Redacted<PageSnapshot>, values: KnownValues): Lookup;
  /** Called once acting on the control was seen to take effect, remembered or not. */
  record(slot: CacheKey, found: { control: Control; page: Redacted<PageSnapshot> } & Traits, values: KnownValues): void;
  /** Called when the control last recalled for the slot had no effect or was refused. It is not offered again. */
  reject(slot: CacheKey): void;
  lookupReading(slot: CacheKey, page: Redacted<PageContent>, values: KnownValues): Reading | undefined;
  recordReading(slot: CacheKey, found: Reading & OnPage, values: KnownValues): void;
  lookupCollection(slot: CacheKey, page: Redacted<PageContent>, values: KnownValues): Collection | undefined;
  recordCollection(slot: CacheKey, found: { collection: Collection } & OnPage, values: KnownValues): void;
  /** The plan kept for this goal and these fact names. */
  lookupPlan(): Step[] | undefined;
  recordPlan(steps: Step[]): void;
  /** What was answered when the step was last stuck in this way, in task-file form and yet to be validated. None is a skip. */
  lookupAnswer(stuck: StuckStep, values: KnownValues): unknown[] | undefined;
  /** Called once an answer has worked, remembered or not. Without steps, the remembered one did not. */
  recordAnswer(stuck: StuckStep, steps: Step[] | undefined, values: KnownValues): void;
  /** Throws a SurefootError when the store cannot be written, which does not change how the task ended. */
  close(ending: Ending): Promise<void>;
}

export interface SiteSummary {
  site: string;
  elements: number;
  flows: number;
  plans: number;
  last_used_at: string;
  /** When the last of its entries expires. */
  expires_at: string;
}

type Dated<Entry> = Entry & Pick<SiteSummary, "last_used_at" | "expires_at">;

export interface SiteDetail extends SiteSummary {
  entries: {
    elements: Dated<Omit<Element, "checks" | "span" | "option" | "used">>[];
    flows: Dated<{ task: string; actions: number }>[];
    plans: Dated<Omit<Plan, "used">>[];
  };
}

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
