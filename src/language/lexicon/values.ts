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
/** Over a value, they say that it does not hold now. Each comes with the words by which a step asks for such a value. */
export const STANDINGS: [shown: RegExp, asked: RegExp][] = [
  [
    /\b(previous|prior(?! to)|former|(?<!years?.)old|superseded|last (month|quarter|year|period))\b/,
    /\b(previous(ly)?|prior|former(ly)?|old|superseded|last|past|earlier|original|was|before)\b/,
  ],
  [/\b(proposed|draft|next (month|quarter|year|period))\b/, /\b(propos(ed|al)|drafts?|next|new|future|upcoming)\b/],
];
const IN_VIEW = "page|selected|filtered|shown|displayed|visible";
/** The label of a sum over only some of the rows, and the words by which a step asks for one. */
export const PART_SUM = new RegExp(
  `\\b(?:${IN_VIEW}) (?:sub)?total$|\\b(?:(?:sub)?total|sum)\\b.*\\b(?:${IN_VIEW})\\b(?! (?:views?|count))|\\(this page\\)`,
);
export const ASKS_PART = new RegExp(`\\b(?:${IN_VIEW})\\b`);
/** It ends a list of names in place of the rest. The group is set when it is a bare "+2", which may also be a rise. */
export const AND_MORE = /(?:^|[\s,(])(?:(?:\+ ?|and |& |show |^)\d+ (?:more|others?)|(\+ ?\d{1,3}))[).…]*$/;
/** The heading of what has happened to a record, which need not hold any longer. */
export const HISTORY = /\b(history|timeline|activity|audit|(change ?)?log|events|updates)\b/;
/** They ask for no more of a list than is in view. */
export const THIS_PAGE =
  /\s*\b(?:(?:on|of|from|in) (?:this|the (?:first|current)) page|(?<=the )(?:first|current) page of(?: the)?)\b/i;
/** With "more" or a count, they ask for further rows. */
export const BRINGS_ROWS = set("load, show, view, see, more, older, all");
/** Straight after a list, they speak of its other rows. */
export const FURTHER =
  /\b(more|remaining|older|earlier|rest|additional|further|others?|next \d+|\d+ hidden)\b|^\+ ?\d+\b/;
/** They turn the pages of a list that is in order of time, unlike "Older than a year" and "Newer first". */
export const OLDER = /^\W*(older|earlier)\b(?! (than|first))/;
export const NEWER = /^\W*(newer|later)\b(?! (than|first))/;
export const WHOLE_LIST =
  /^(?:(?:load|show|view|see|display|list|browse|expand)(?: the)? )?(?:all|full|complete|entire|everything)\b/;
/** With these, a control offers more of something else than rows. */
export const NOT_ROWS =
  /\b(learn|read|find out|about|info\w*|details?|actions?|options?|filters?|columns?|settings|help|add|create|new|select|clear|delete|remove|export|download|print|mark|save|send|pay|approve|buy|shop\w*)\b/;
const SHOWN = "show(?:s|n|ing)?|display(?:s|ed|ing)?|listed|returned|loaded";
const SOME =
  "(?:first|top|last|latest|newest) \\d[\\d,]*(?![\\d,]| (?:hour|day|week|month|year))|most recent|a (?:subset|sample|selection)";
/** A sentence that says that a list has been cut short. */
export const CAPPED = new RegExp(
  [
    `\\b(?:${SHOWN})\\b[^.]{0,20}\\b(?:${SOME})|\\b(?:${SOME}|only (?:\\d+|some|recent|part)|not all)\\b[^.]{0,40}\\b(?:${SHOWN})\\b`,
    `\\b(?:${SHOWN}) only \\d|\\bonly (?:${SHOWN}) \\d`,
    "\\b(?:results?|rows|records|entries|list|output)\\b[^.]{0,20}\\b(?:truncated|limited|capped|incomplete|omitted|hidden|not shown)\\b",
    "\\b(?:too many|partial|truncated) (?:results|rows|records|matches)\\b|\\b(?:limited|capped) (?:to|at) (?:the )?(?:first )?[\\d,]+ (?:results|rows|records|entries)",
    "\\b(?:narrow|refine)\\b[^.]{0,50}\\bto (?:see|view|show|find) (?:more|all|older|other|the rest)",
  ].join("|"),
);
/** A step with one of these asks for no more than a list's head. */
export const HEAD_OF_LIST = /\b(recent|latest|top|shown|displayed|visible)\b/;
/** A row with one of these in place of a value is out of the running. */
export const UNAVAILABLE =
  /\b(sold out|out of stock|unavailable|not (available|offered|rated|applicable)|no longer available|discontinued|fully booked|cancell?ed|unrated|no (ratings?|reviews)|ausverkauft|epuise|agotado)\b|^(n\/a|never)$/;
/** Before "date" or "total", they do not make it that of another thing. */
export const MERE_QUALIFIERS = set("estimated, expected, scheduled, planned, promised, actual, current, arrival, due");
/** What is asked for, and a label that is near it in meaning and yet names another figure. */
export const OTHER_FIGURES: [asked: RegExp, label: RegExp][] = [
  [/\bbalance\b/, /^((sub|grand|order|invoice) ?)?total$/],
];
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
/** "Acme Hol…", but not "Processing…". */
export const CUT_SHORT = /[\p{L}\d](?<!ing)(…|\.{3})$/u;
export const MASKED = /[•*●]{3}[ -]?\d/;
/** They ask for just what a masked number shows. */
export const LAST_DIGITS = /\b(last|ending)\b/;
/** A note or header that scales the figures under it. */
export const SCALED =
  /\bin (?:\p{Sc} ?|[a-z]{3} )?(?:thousands|millions|billions)(?! of (?!dollars|euros|pounds))\b|[(\p{Sc}]'?000s?(?![\d,.])/u;
/** After a value's name, they begin what qualifies it: "the total including VAT" is a total, and no VAT. */
export const QUALIFYING = set(
  "including, incl, inclusive, excluding, excl, exclusive, without, before, after, plus, minus",
);
/** An amount with or without a charge. The first group is set when it is without, and the second is the charge. */
export const WITH_CHARGE =
  /\b(?:(ex(?:cl?|cluding|clusive of)?|without|before|pre|net of)|inc(?:l|luding|lusive of)?|with|after|plus)[. -]+(?:the )?(vat|gst|tax|shipping|delivery|discount|fee|tip)(?:e?s)?\b/;
/** A link with just these words, after a value, acts on the value and is no part of it. */
export const ACTS_ON_VALUE =
  /^(?:(?:view|see|show) )?(?:history|details|receipt)$|^(?:view|edit|change|update|manage|pay|renew|upgrade|track|retry|resend|cancel|remove|delete|copy|download|verify|undo|learn more)(?: now| online)?$/;
/** They may stand for the rows of any list. */
export const ANY_RECORDS = set("transaction, event, activity, match, update, listing, option, record, entry");
/** An amount that comes off a price, and is not one. */
export const SAVING =
  /^(you )?(save|savings?|discount):? (up to )?\S+( \S{1,3})?$|^\S+( \S{1,3})? (off|discount|cashback)\W*$/;
/** After the last rows, it says that they are the last. */
export const END_OF_LIST = /\b(the end|end of|last page|no(thing)? (more|else|further|older|left)|any ?more)\b/;
/** In place of an amount, it says that there is nothing to pay. */
export const NO_CHARGE = /^(free|gratis|no charge)$/;
/** They ask for the amount that stands beside a thing's name with no label. */
export const PRICE_NOUNS = set("price, cost");

/** The name of the second box of a range. */
export const RANGE_END = /^(end|to|until|till|through|check ?-?out|return)\b|^\P{L}*$/iu;
/** The ends of a slider. Left and right are the other way round in a page that is written from the right. */
export const SLIDER_ENDS = {
  high: "max|maximum|highest|top|end|up|full",
  low: "min|minimum|lowest|bottom|start|beginning|down",
};
