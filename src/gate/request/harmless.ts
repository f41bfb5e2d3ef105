import { LABELS, phraseOf, Vocabulary } from "../../language/index.js";
import { dismisses } from "../../page/index.js";
import { inCookieNotice, inSearchForm } from "../press/surroundings.js";
import { isId } from "./parse.js";
import { type CallContext, hasSubstance, hasVerb, headedBy, isNamed, isOn } from "./reading.js";
import { signsIn } from "./sign-in.js";
import * as words from "./words.js";

const CART_NAMES = new Vocabulary(LABELS.CARTS, words.CART_PARTS);
const CONSENT_NAMES = new Vocabulary(
  words.CONSENTING,
  words.STORING,
  "accept, reject, decline, all, preferences, settings, choice, choices, record, log, banner, notice, privacy",
);
const FILTER_FIELDS = new Vocabulary(words.QUERY_FIELDS, words.STATE_FIELDS, "category, type, tag, tags, min, max");
/** Paged tables on the server are commonly asked for with these three together. */
const TABLE_PAGING = ["draw", "start", "length"];
const LOCKS = new Vocabulary("lock, unlock");
const VIEW_STATE = new Vocabulary(
  "ui state, ui preferences, ui settings, persisted preferences, persisted state, editor preferences, collapsed",
  "column widths, sidebar, scroll position",
);
const NOTICES = new Vocabulary("preferences, prefs, dismiss, dismissed, seen");

/** Each kind of request that passes by itself, under the name that the log gives it. */
const HARMLESS: Record<string, (reading: CallContext) => boolean> = {
  "a GraphQL query": queriesGraphql,
  "a keep-alive": keepsAlive,
  "a subscription": listens,
  telemetry: reports,
  "a sign-in": signsIn,
  "a redirect": redirects,
  "a search or look-up": looksUp,
  "a preview": previews,
  "a draft": savesDraft,
  "a cart change": changesCart,
  "a cookie choice": consents,
  "the state of a view": remembersView,
};

export function harmlessKind(reading: CallContext): string | undefined {
  return Object.entries(HARMLESS).find(([, fits]) => fits(reading))?.[0];
}

function onlyPosts({ request }: CallContext): boolean {
  return request.method === "POST" || request.channel === "socket";
}

function isClick({ press }: CallContext): boolean {
  return press !== undefined && press.gesture !== "type" && press.gesture !== "browse";
}

/** The path ends in something done to one record, as in `/invoices/42/collect`. */
function actsOnRecord({ request: { segments } }: CallContext): boolean {
  return isId(segments.at(-2) ?? "");
}

function queriesGraphql(reading: CallContext): boolean {
  const { call, places } = reading;
  if (!onlyPosts(reading) || places.some((place) => words.WRITING.has(place))) return false;
  if (call.graphql !== "persisted") return call.graphql === "query";
  const reads = (name: string): boolean =>
    words.GETTING.starts(name) || headedBy(words.READING)(name) || / query$/.test(name);
  return call.names.every((name) => reads(name) && !words.WRITING.has(name) && !/mutation/.test(name));
}

function keepsAlive(reading: CallContext): boolean {
  if (reading.request.method === "DELETE" || hasSubstance(reading)) return false;
  // An editor renews its lock on a page as one types, and gives it up on leaving.
  if (isNamed(reading, (name) => LOCKS.ends(name)) && reading.call.names.length > 0) {
    const leaving = reading.request.channel === "beacon" && !LOCKS.has(reading.label);
    return leaving || (!isClick(reading) && !hasVerb(reading));
  }
  if (isClick(reading) && actsOnRecord(reading)) return false;
  if (hasVerb(reading)) return false;
  if (reading.call.names.length === 0 && words.KEEPING_ALIVE.covers(reading.places.slice(-2).join(" "))) return true;
  if (!isClick(reading) && isNamed(reading, (name) => name === "presence")) return true;
  return isNamed(reading, (name) => words.KEEPING_ALIVE.ends(name));
}

function listens(reading: CallContext): boolean {
  const { request, call, fields } = reading;
  if (request.channel !== "socket" || call.graphql || reading.labelWrites || hasSubstance(reading)) return false;
  if (fields.some(({ value }) => /^\s*mutation\b/.test(value))) return false;
  if (isClick(reading) && !fields.every(({ name }) => words.CHANNEL_FIELDS.has(name))) return false;
  const stops = /^(complete|stop)$/.test(call.names.join());
  if (stops) return !isClick(reading) && fields.every(({ name }) => name === "id");
  const named = isNamed(reading, (name) => words.LISTENING.ends(name) || name === "presence");
  return named && !hasVerb(reading, words.LISTENING);
}

function reports(reading: CallContext): boolean {
  const { request, places, call } = reading;
  const last = places.at(-1) ?? "";
  if (request.method !== "POST" || call.graphql || hasVerb(reading) || hasSubstance(reading)) return false;
  if (actsOnRecord(reading) || isId(request.segments.at(-1) ?? "")) return false;
  if (words.TELEMETRY.has(last) && words.EVENT_SINKS.without(words.TELEMETRY.without(last)) === "") {
    const owner = places.at(-2) ?? "";
    const ownerless =
      owner.length < 3 || /^v\d/.test(owner) || words.DISPATCHERS.has(owner) || words.TELEMETRY.has(owner);
    if (words.MAYBE_TELEMETRY.covers(last) && !ownerless && !words.EVENT_SINKS.has(owner) && isClick(reading))
      return false;
    // "Track" may follow a parcel, and "Collect" may take a payment.
    return (
      !phraseOf(reading.label).split(" ").includes(last.toLowerCase()) || /^(analytics|stats|metrics)$/i.test(last)
    );
  }
  if (!words.EVENT_SINKS.covers(last)) return false;
  const events = [
    ...call.names,
    ...call.fields.filter(({ name }) => words.EVENT_FIELDS.test(name)).map((f) => f.value),
  ];
  const observes = events.length > 0 && events.every((event) => /^\S+$/.test(event) && words.SEEN_EVENTS.has(event));
  return observes || words.TELEMETRY.covers(places.at(-2) ?? request.host.split(".")[0]);
}

function looksUp(reading: CallContext): boolean {
  const { press, label, call, places, fields } = reading;
  if (!onlyPosts(reading) || call.graphql || reading.labelWrites || hasVerb(reading) || hasSubstance(reading))
    return false;
  const switches = fields.filter(({ path, name }) => path.length === 1 && name !== "email").map(({ name }) => name);
  const keeps = (name: string | undefined): boolean => words.KEPT_SEARCH.has(name) && !words.GETTING.starts(name);
  if ([places.at(-1), ...call.names, ...switches].some(keeps)) return false;
  const control = press?.control;
  const searches = Boolean(control && (inSearchForm(control, press.page) || LABELS.SEARCHES.has(control.label)));
  const agrees = searches || LABELS.BROWSES.has(control?.label) || /^\d+$/.test(label);
  const asksOnly =
    fields.every(isQueryField) || TABLE_PAGING.every((name) => fields.some((field) => field.name === name));
  // A name that could go either way needs a second witness: the control, or a body that only asks.
  const witnessed = searches || !isClick(reading) || asksOnly || fields.every(({ name }) => FILTER_FIELDS.ends(name));
  const reads = (name: string): boolean => {
    if (words.GETTING.covers(name) || words.MAYBE_READING.ends(name))
      return witnessed && (agrees || places.length > 1 || !isClick(reading));
    return headedBy(words.READING)(name) || words.GETTING.starts(name) || /[./](get|list)$/i.test(name);
  };
  // A click that posts to `/orders/7/find` may do anything, unless its label or its fields say that it only asks.
  const mayAct = actsOnRecord(reading) && isClick(reading) && !agrees && !(asksOnly && fields.length > 0);
  if (isNamed(reading, reads, searches || (agrees && asksOnly)) && !mayAct) return true;
  const unnamed = call.names.length === 0 && fields.length > 0 && !words.NOUN_VERBS.has(places.at(-1));
  return unnamed && asksOnly && (agrees || !press);
}

function isQueryField({ path }: { path: string[] }): boolean {
  return path.some((part) => words.QUERY_FIELDS.starts(part));
}

function previews(reading: CallContext): boolean {
  const { label, call } = reading;
  if (!onlyPosts(reading) || call.graphql || reading.labelWrites || hasVerb(reading)) return false;
  const agrees = LABELS.PREVIEWS.has(reading.press?.control?.label ?? label);
  const switches = call.fields.filter(({ path, name }) => path.length === 1 && LABELS.PREVIEWS.ends(name));
  if (switches.some((field) => field.value !== "" && !isOn(field))) return false;
  if (isNamed(reading, headedBy(words.TRYING), agrees)) return true;
  return agrees && reading.request.channel === "navigation" && switches.length > 0;
}

function savesDraft(reading: CallContext): boolean {
  const { request, label, fields, call } = reading;
  const agrees = LABELS.DRAFTS.has(label) && LABELS.SAVES.has(label);
  if (request.method === "DELETE" || hasVerb(reading, words.STORING)) return false;
  if (reading.labelWrites && !agrees && !LABELS.SAVES.covers(label)) return false;
  const states = fields.filter(({ name }) => words.STATE_FIELDS.ends(name));
  const switches = call.fields.filter(({ name }) => /^(is|as|save)?_?(as_?)?draft$/i.test(name));
  if (fields.some((field) => words.SCHEDULING.starts(field.name) && isOn(field))) return false;
  if (states.some(({ value }) => words.FINAL_STATES.has(value))) return false;
  if (switches.some((field) => field.value !== "" && !isOn(field))) return false;
  const drafts = (name: string): boolean =>
    words.DRAFTING.ends(name) || (words.DRAFTING.has(name) && words.STORING.covers(words.DRAFTING.without(name)));
  if (isNamed(reading, drafts, agrees)) return true;
  const marked = switches.length > 0 || states.some(({ value }) => words.DRAFTING.covers(value));
  return marked && (agrees || reading.press?.gesture === "type");
}

export function changesCart(reading: CallContext): boolean {
  const { places, call, label, wording, request, press } = reading;
  if (hasVerb(reading, words.CART_PARTS) || hasSubstance(reading, words.PROSE)) return false;
  // Some shops keep the cart under /checkout.
  const within = /^checkout$/.test(places[0] ?? "") && LABELS.CARTS.has(label) ? wording.slice(1) : wording;
  if (within.some((name) => words.CHECKING_OUT.has(name)) || words.CHECKING_OUT.has(label)) return false;
  if (reading.labelWrites && !LABELS.CARTS.has(label) && !words.CART_PARTS.starts(label)) return false;
  if (reading.fields.some(({ name, value }) => words.STATE_FIELDS.ends(name) && value !== "")) return false;
  const ofCart = (name: string): boolean => LABELS.CARTS.has(name) && CART_NAMES.covers(name);
  if (isNamed(reading, ofCart, LABELS.CARTS.has(label))) return true;
  const start = places.findLastIndex(ofCart);
  const rest = [...places.slice(start + 1), ...call.names];
  // The one part after the cart may be a product's name, when a press is plainly about the cart.
  const named = rest.length === 2 && words.CART_PARTS.covers(rest[0]) && !words.NOUN_VERBS.has(rest[1]) && press;
  if (start >= 0 && (rest.every((name) => CART_NAMES.covers(name)) || (named && LABELS.CARTS.has(label)))) return true;
  return (
    LABELS.CARTS.has(label) && [...request.query, ...call.fields].some(({ name }) => /^add.?to.?cart$/i.test(name))
  );
}

function consents(reading: CallContext): boolean {
  const { press, places, fields, wording } = reading;
  if (hasVerb(reading, CONSENT_NAMES) || hasSubstance(reading) || actsOnRecord(reading)) return false;
  const shown = Boolean(press?.control && inCookieNotice(press.control, press.page));
  const ofConsent = (name: string): boolean => words.CONSENTING.has(name) && CONSENT_NAMES.covers(name);
  const start = places.findLastIndex(ofConsent);
  const rest = [...places.slice(start + 1), ...reading.call.names];
  const named =
    (shown && /consent/i.test(places.at(-1) ?? "")) ||
    isNamed(reading, ofConsent, shown) ||
    (start >= 0 && rest.every((name) => CONSENT_NAMES.covers(name)));
  const kinds = fields.some(({ name, value }) => words.CONSENT_KINDS.has(`${name} ${value}`));
  if (!named)
    return (
      shown &&
      kinds &&
      fields.every(({ path }) => /consent|cookie/i.test(path.join()) || words.CONSENT_KINDS.has(path.join(" ")))
    );
  const bare = fields.every(
    ({ name }) => CONSENT_NAMES.has(name) || /^(accepted|agreed?|value|ok|granted)$/i.test(name),
  );
  return shown || kinds || bare || wording.some((name) => LABELS.COOKIES.has(name));
}

function remembersView(reading: CallContext): boolean {
  const { label, fields, request } = reading;
  if (request.method === "DELETE" || hasVerb(reading) || hasSubstance(reading)) return false;
  const allUnder = (list: Vocabulary): boolean =>
    fields.length > 0 && fields.every(({ path }) => list.has(path.join(" ")));
  if (allUnder(VIEW_STATE)) return true;
  // Other preferences may matter, so they pass only from a press that sets nothing.
  const dismissed = dismisses(label) && !LABELS.AGREES.has(label);
  return (
    dismissed && (allUnder(NOTICES) || (isNamed(reading, (name) => /^dismiss/i.test(name)) && !actsOnRecord(reading)))
  );
}

function redirects(reading: CallContext): boolean {
  const { request, fields } = reading;
  const named = isNamed(reading, (name) => /redirect$/i.test(name));
  return named && request.channel === "navigation" && fields.length === 0 && !hasVerb(reading);
}
