import { set } from "./lists.js";

// What pages write around a value or a list that changes its meaning. The patterns are for folded text.

/** Which side of an account an amount is on, as alternatives for a pattern. */
export const SIDE_MARKS = "CR|DR|DB|OD";
export const SIDE_WORDS = "(?:in )?(?:credit|debit|arrears)|overdrawn|overpaid";
/** How often a price is charged, and the period that each word stands for. */
export const PERIODS: [RegExp, string][] = [
  [/\bhourly\b/, "hour"],
  [/\b(daily|nightly)\b/, "day"],
  [/\bweekly\b|(?<![a-z])pw\b/, "week"],
  [/\b(monthly|monatlich|mensuel|mensual)\b|(?<![a-z])p(cm|\.?m)\b/, "month"],
  [/\bquarterly\b/, "quarter"],
  [/\b(yearly|annual(ly)?|annum|jahrlich|annuel|anual)\b|(?<![a-z])p\.?a\b/, "year"],
  [/\b(one.(time|off)|once|lifetime)\b/, "once"],
];
/** What a price is charged by follows one of these. */
export const PER = "per|pro|par|por|every|for(?= [0-9])|an?";
/** The header of a column that says what the price beside it is charged by. */
export const BASIS_HEADER = /^(per|unit|uom|(billing )?(period|cycle|interval|frequency)|billing|billed)$/;
/** A label with one of these holds the value of another time. */
export const OTHER_TIME = /\b(previous|prior|former|old|(last|next) (day|week|month|quarter|year|period))\b/;
/** The heading of what has happened to a record, which need not hold any longer. */
export const HISTORY = /\b(history|timeline|activity|audit|(change ?)?log|events|updates)\b/;
/** They ask for no more of a list than is in view. */
export const THIS_PAGE =
  /\s*\b(?:(?:on|of|from|in) (?:this|the (?:first|current)) page|(?<=the )(?:first|current) page of(?: the)?)\b/i;
/** With "more" or a count, they ask for further rows. */
export const BRINGS_ROWS = set("load, show, view, see, more, older, all");
/** States that only some of a list's records may be in. */
export const RECORD_STATES =
  set(`open, closed, paid, unpaid, overdue, outstanding, late, pending, active, inactive, draft,
  cancelled, canceled, refunded, failed, approved, rejected, completed, shipped, delivered, expired, archived, unread,
  resolved, unresolved, unassigned, disabled, suspended, urgent`);
export const EXCLUDING = set("not, non, no, without, except, excluding, other");
/** A name under one of these is another record of the same kind, and not the one that the row or page is about. */
export const RELATION =
  /\b(parent|manager|supervisor|reports to|referred by|referrer|related|replaces|duplicate of|spouse)\b/;
/** They speak of how a list is shown, and of no state of its records. */
export const OF_THE_VIEW = set(
  "filtered, sorted, ordered, grouped, loaded, matched, returned, detailed, itemised, itemized",
);
export const SPANS_OF_TIME = set("today, yesterday, tomorrow, day, week, month, quarter, year");
