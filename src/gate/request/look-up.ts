import { LABELS, phraseOf, Vocabulary } from "../../language/index.js";
import type { Field } from "./body.js";
import { isId } from "./parse.js";
import { actsOnRecord, type CallContext, hasSubstance, hasVerb, isNamed, onlyPosts } from "./reading.js";
import * as words from "./words.js";

const FILTER_FIELDS = new Vocabulary(words.QUERY_FIELDS, words.STATE_FIELDS, "category, type, tag, tags, min, max");
/** Paged tables on the server are commonly asked for with these three together. */
const TABLE_PAGING = ["draw", "start", "length"];

const isQueryField = ({ path }: Field): boolean => path.some((part) => words.QUERY_FIELDS.starts(part));

/** `getOrders`, `orders.list` and `/search` read. `/list-items` and `/count` may just as well be things that are stored. */
function plainlyReads(name: string): boolean {
  if (words.GETTING.covers(name) || words.MAYBE_READING.ends(name) || /^(list|view|show|load)-/i.test(name))
    return false;
  return (
    words.READING.has(name) ||
    words.GETTING.starts(name) ||
    (/[.:/_](get|list|all|read)$/i.test(name) && !/_read$/i.test(name))
  );
}

const mayRead = (name: string): boolean =>
  plainlyReads(name) ||
  LABELS.SEARCHES.covers(name) ||
  words.GETTING.starts(name) ||
  words.GETTING.ends(name) ||
  words.MAYBE_READING.ends(name);

/** The control is called after what is asked for, as "Invoices" is after `ListInvoices`. */
function namesSameThing({ label, places, call }: CallContext): boolean {
  const asked = phraseOf([...places.slice(-1), ...call.names].join(" "));
  return (
    label !== "" &&
    phraseOf(label)
      .split(" ")
      .every((word) => asked.includes(word.replace(/s$/, "")))
  );
}

/** A search with an alert, or under a name, is being kept, and not only run. */
function isKept({ fields, places, call }: CallContext): boolean {
  const switches = fields.filter(({ path, name }) => path.length === 1 && name !== "email").map(({ name }) => name);
  const keeps = (name: string | undefined): boolean => words.KEPT_SEARCH.has(name) && !words.GETTING.starts(name);
  return [places.at(-1), ...call.names, ...switches].some(keeps);
}

/** A search, a filter, a page of a list or any other read that is made by POST. */
export function looksUp(reading: CallContext): boolean {
  const { intent, call, fields, places, request, press, carriesInput } = reading;
  if (
    !onlyPosts(reading) ||
    call.graphql === "mutation" ||
    hasVerb(reading) ||
    hasSubstance(reading) ||
    isKept(reading)
  )
    return false;
  const isTable = TABLE_PAGING.every((name) => fields.some((field) => field.name === name));
  const onlyAsks = fields.length > 0 && (isTable || fields.every(isQueryField));
  const onlyFilters = isTable || fields.every((field) => isQueryField(field) || FILTER_FIELDS.ends(field.name));
  // A postback holds its whole form, and names a grid's command apart from that.
  const pagesGrid = fields.some(({ name, value }) => name === "__EVENTARGUMENT" && /^(Page|Sort)\$/.test(value));
  if (pagesGrid && !carriesInput && ["view", "search"].includes(intent)) return true;
  const agrees = intent === "search" || (intent === "view" && onlyAsks);
  const isPersistedQuery = call.graphql === "persisted" && isNamed(reading, (name) => / query$/.test(name));
  const plainly = isPersistedQuery || isNamed(reading, plainlyReads, agrees);
  const perhaps = isNamed(reading, mayRead, agrees);
  // With no name at all, as when a list posts to its own address, the body is the request's only word.
  const isNameless =
    call.names.length === 0 && !words.NOUN_VERBS.has(places.at(-1)) && !isId(request.segments.at(-1) ?? "");
  switch (intent) {
    case "none":
    case "search":
      return perhaps || (isNameless && onlyAsks);
    case "view":
      return plainly || (perhaps && onlyFilters) || (isNameless && onlyAsks);
    case "entry":
      return plainly;
    case "edit":
      return plainly && onlyFilters && fields.length > 0 && !press?.control?.row;
    case "change":
    case "draft":
      return false;
    default:
      if (carriesInput) return plainly && onlyAsks;
      if (actsOnRecord(reading) && !onlyAsks) return false;
      return (perhaps && onlyFilters && fields.length > 0) || ((plainly || perhaps) && namesSameThing(reading));
  }
}
