import { set } from "./lists.js";

// How pages say that a thing is in some state, or is not quite. The patterns are for folded text.

/** "Partially paid", "paid in part", "half done". */
export const PARTLY = /\b(partial(ly)?|part(ly)?|half|semi|almost|nearly|mostly|incompletely)\b/;
/** They leave a state as it is. */
export const PLAIN_ADVERBS = set(
  "successfully, fully, completely, already, now, just, still, currently, automatically, all",
);
/** After one of these, a state is reported. */
export const LINKING = set("is, are, was, were, has, have, had, been, got, remains, became");
/** The value under a state's own name, as in "Shipped: No". */
export const AFFIRMS = /^(yes|true|y|on|done|ok|ja|oui|si|[✓✔✅☑])(?![\p{L}\d/])/u;
export const DENIES = /^(no|not|never|none|false|n|n\/a|off|pending|nein|non|[✗✘❌✕×☐])(?![\p{L}\d])|^-*$/u;
export const STATUS_NOUNS = set("status, state, stage, outcome, result");
/** A label with one of these holds a state that is wanted or over, and not the one that holds. */
export const OTHER_STATE =
  /\b(next|previous|prior|former|old|from|expected|target|requested|filters?|show|legend|key)\b/;
/** They ask for a price that has been struck out. */
export const FORMER = /\b(old|original|previous|former|regular|list|was|(struck|crossed).out)\b/;
/** What joins a value to its name in a sentence. */
export const VALUE_LINK =
  /(\b(is|are|was|were|be|reads|totals|equals|(comes?|came|amounts?) to|stands at)( now| currently| still| only)?|[:=]) ?#?$/;
