/** What an action was seen to do. */
export interface Effect {
  /** Anything at all: a change in the page, a request, a navigation, a dialog, a download. */
  changed: boolean;
  navigated: boolean;
  tab?: "opened" | "closed";
  /** What native dialogs said, and the paths of the files that were saved. */
  dialogs: string[];
  downloads: string[];
  /** It put new elements on the page, or showed hidden ones. */
  drew: boolean;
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
    dialogs: [...first.dialogs, ...then.dialogs],
    downloads: [...first.downloads, ...then.downloads],
  };
}
