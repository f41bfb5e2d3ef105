/** A request that a script made. It has no `status` until it is answered, and 0 when it failed to be. */
export interface Fetched {
  method: string;
  url: string;
  status?: number;
}

/** A timer that an action has set. */
export interface PendingTimer {
  /** When that action began, by the wall clock. */
  began: number;
  dueInMs: number;
  /** It is one tick of many. */
  repeats: boolean;
}

/** What an action was seen to do. */
export interface Effect {
  /** Anything at all: a change that can be seen, a write, a navigation, a dialog, a download. */
  changed: boolean;
  navigated: boolean;
  tab?: "opened" | "closed";
  /** What native dialogs said, and the paths of the files that were saved. */
  dialogs: string[];
  /** Those of the dialogs that asked nothing. */
  alerts: string[];
  downloads: string[];
  /** It put new elements on the page, or showed hidden ones. */
  drew: boolean;
  /** It changed what the browser stores for the site. */
  stored: boolean;
  /** What it has asked of servers. On a page that no action has touched, what loading it did. */
  requests: Fetched[];
  /** Its own timers, and those of earlier actions. */
  timers: PendingTimer[];
  /** The browser refused to submit a form, and says why. */
  invalid?: string;
  /** The page has work left from the action. */
  busy: boolean;
  /** The HTTP status of the page now showing. */
  status: number;
}

export function mergeEffects(first: Effect, then: Effect): Effect {
  return {
    ...then,
    changed: first.changed || then.changed,
    navigated: first.navigated || then.navigated,
    tab: then.tab ?? first.tab,
    invalid: first.invalid ?? then.invalid,
    stored: first.stored || then.stored,
    alerts: [...first.alerts, ...then.alerts],
    dialogs: [...first.dialogs, ...then.dialogs],
    downloads: [...first.downloads, ...then.downloads],
  };
}
