function set(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

/** Words of a step that single nothing out. */
export const FILLER = set(
  `a an the this that these those my our your its his her their it s of for to in into on onto at from by with as and
  then please is are was has have which whose called named labelled labeled titled`,
);

/** What steps and buttons say is done. These are never taken for a row's content. */
export const ACTIONS = set(
  `open click press tap select choose pick tick untick check uncheck go view show see visit find follow hover expand
  collapse edit change update rename delete remove trash restore archive unarchive cancel close reopen add create copy
  duplicate download upload export print pay refund buy approve reject accept decline send resend save submit mark
  enable disable start stop star unstar pin unpin assign share manage toggle complete set move drag`,
);

/** Words for the parts of any page. */
export const PAGE_PARTS = set(
  `button link row line item entry result record card list table box checkbox field input icon tab menu option page
  detail section form dialog`,
);

/** Places in a list that can be checked again. Negative ones count from the end. */
export const ORDINALS = new Map([
  ...["first", "second", "third", "fourth", "fifth"].map((word, index): [string, number] => [word, index + 1]),
  ...["1st", "2nd", "3rd", "4th", "5th"].map((word, index): [string, number] => [word, index + 1]),
  ["last", -1],
]);

/** Words whose meaning depends on the other controls or on the day, which a description of one control cannot check. */
export const RELATIVE = set(
  `sixth seventh eighth ninth tenth penultimate final top topmost bottom middle left right leftmost rightmost upper lower
  above below before after under over between other another next previous following newest latest oldest earliest
  soonest recent newer older cheapest cheaper dearest priciest highest lowest largest smallest biggest longest shortest
  fastest nearest closest best worst most least fewest maximum minimum random not no non without except today tomorrow
  yesterday current
  erste ersten erster erstes letzte letzten letzter letztes neueste neuesten premier premiere dernier derniere primer
  primero primera primeiro primeira primo prima ultimo ultima eerste laatste`,
);

/** Labels that turn a page. `next` and `previous` in a step name such a control, rather than a place in a list. */
export const PAGING = set("next previous prev more continue proceed forward back older newer › » ‹ « > < → ←");

/** Regions that hold a site's own furniture rather than its records. */
export const FURNITURE = set("navigation header footer menu search");

export const FIELD_ROLES = set("textbox select slider file");

/** Roles whose label is often the title of the record that they open or select. */
export const TITLED_ROLES = set("link item checkbox radio option");
