import { LABELS, Vocabulary } from "../../language/index.js";
import { looksUp } from "./look-up.js";
import { isId } from "./parse.js";
import { handsOverAssertion, isControlFrame, queriesGraphql, refreshesToken } from "./protocols.js";
import {
  actsOnRecord,
  type CallContext,
  hasSubstance,
  hasVerb,
  headedBy,
  isNamed,
  isOn,
  onlyPosts,
} from "./reading.js";
import { signsIn } from "./sign-in.js";
import * as words from "./words.js";

const CART_NAMES = new Vocabulary(LABELS.CARTS, words.CART_PARTS);
const LOCKS = new Vocabulary("lock, unlock");
const VIEW_STATE = new Vocabulary(
  "ui state, ui preferences, ui settings, persisted preferences, persisted state, editor preferences, collapsed",
  "column widths, sidebar, scroll position",
);
const NOTICES = new Vocabulary("preferences, prefs, dismiss, dismissed, seen");

type Rule = (reading: CallContext) => boolean;

/** A protocol's own word is enough. */
const BY_PROTOCOL = {
  query: queriesGraphql,
  control_frame: isControlFrame,
  token: (reading) => handsOverAssertion(reading) || refreshesToken(reading),
} satisfies Record<string, Rule>;

/** Each of these needs the request to name itself, and a second witness that does not depend on that name. */
const BY_WITNESSES = {
  keep_alive: keepsAlive,
  subscription: listens,
  telemetry: reports,
  sign_in: signsIn,
  redirect: redirects,
  look_up: looksUp,
  preview: previews,
  draft: savesDraft,
  cart: changesCart,
  consent: consents,
  view_state: remembersView,
} satisfies Record<string, Rule>;

export type HarmlessKind = keyof typeof BY_PROTOCOL | keyof typeof BY_WITNESSES;

export function harmlessKind(reading: CallContext): HarmlessKind | undefined {
  const rules = Object.entries({ ...BY_PROTOCOL, ...BY_WITNESSES }) as [HarmlessKind, Rule][];
  return rules.find(([, fits]) => fits(reading))?.[0];
}

export const isByProtocol = (kind: string): boolean => kind in BY_PROTOCOL;

const isLock = (reading: CallContext): boolean =>
  reading.call.names.length > 0 && isNamed(reading, (name) => LOCKS.ends(name));

function keepsAlive(reading: CallContext): boolean {
  const { request, intent, places, call, label } = reading;
  if (request.method === "DELETE" || hasSubstance(reading) || reading.carriesInput) return false;
  // An editor renews its lock on a page by itself, and gives it up on leaving.
  if (isLock(reading))
    return (request.channel === "beacon" && !LOCKS.has(label)) || (intent === "none" && !hasVerb(reading));
  if (!reading.isIdle || hasVerb(reading) || (intent !== "none" && actsOnRecord(reading))) return false;
  if (call.names.length === 0 && words.KEEPING_ALIVE.covers(places.slice(-2).join(" "))) return true;
  return isNamed(reading, (name) => words.KEEPING_ALIVE.ends(name) || (intent === "none" && name === "presence"));
}

function listens(reading: CallContext): boolean {
  const { request, call, fields, intent } = reading;
  if (request.channel !== "socket" || call.graphql || !reading.isIdle || hasSubstance(reading)) return false;
  if (fields.some(({ value }) => /^\s*mutation\b/.test(value))) return false;
  if (intent !== "none" && !fields.every(({ name }) => words.CHANNEL_FIELDS.has(name))) return false;
  if (/^(complete|stop)$/.test(call.names.join()))
    return ["none", "view"].includes(intent) && fields.every(({ name }) => name === "id");
  const named = isNamed(reading, (name) => words.LISTENING.ends(name) || name === "presence");
  return named && !hasVerb(reading, words.LISTENING);
}

/** By its own words it only measures the visitor. Whether that is believed depends on what set it off. */
export function namesTelemetry(reading: CallContext): boolean {
  const { request, places, call } = reading;
  const last = places.at(-1) ?? "";
  if (request.method !== "POST" || call.graphql || hasVerb(reading) || hasSubstance(reading)) return false;
  if (actsOnRecord(reading) || isId(request.segments.at(-1) ?? "")) return false;
  if (words.TELEMETRY.has(last) && words.EVENT_SINKS.without(words.TELEMETRY.without(last)) === "") return true;
  const isSink = words.EVENT_SINKS.covers(last);
  return isSink && (observes(reading) || words.TELEMETRY.covers(places.at(-2) ?? request.host.split(".")[0]));
}

export function namesLog(reading: CallContext): boolean {
  const { request, places, call } = reading;
  if (request.method !== "POST" || request.segments.some(isId) || hasVerb(reading) || hasSubstance(reading))
    return false;
  const namesEvent = call.fields.some(({ name, value }) => words.EVENT_FIELDS.test(name) && /^\S+$/.test(value));
  return words.LOGS.ends(places.at(-1)) || (words.EVENT_SINKS.covers(places.at(-1)) && namesEvent);
}

/** Its body tells of something that was seen or clicked. */
function observes({ call }: CallContext): boolean {
  const named = call.fields.filter(({ name }) => words.EVENT_FIELDS.test(name)).map(({ value }) => value);
  const events = [...call.names, ...named];
  return events.length > 0 && events.every((event) => /^\S+$/.test(event) && words.SEEN_EVENTS.has(event));
}

function reports(reading: CallContext): boolean {
  const { request, intent, isIdle, isThirdParty, carriesInput, places } = reading;
  if (carriesInput || !namesTelemetry(reading)) return false;
  if (request.channel === "beacon" || isThirdParty) return true;
  if (!isIdle) return false;
  // "Track" may follow a parcel, and "Collect" may take a payment.
  const isPlain = !words.MAYBE_TELEMETRY.covers(places.at(-1));
  return intent === "none" || observes(reading) || (isPlain && intent !== "unclear");
}

function previews(reading: CallContext): boolean {
  const { intent, call } = reading;
  if (!onlyPosts(reading) || call.graphql || hasVerb(reading)) return false;
  if (!["preview", "entry", "none", "view"].includes(intent)) return false;
  const switches = call.fields.filter(({ path, name }) => path.length === 1 && LABELS.PREVIEWS.ends(name));
  if (switches.some((field) => field.value !== "" && !isOn(field))) return false;
  if (isNamed(reading, headedBy(words.TRYING), intent === "preview")) return true;
  return intent === "preview" && reading.request.channel === "navigation" && switches.length > 0;
}

function savesDraft(reading: CallContext): boolean {
  const { request, intent, fields, call } = reading;
  if (!["draft", "entry", "none"].includes(intent)) return false;
  if (request.method === "DELETE" || hasVerb(reading, words.STORING)) return false;
  const states = fields.filter(({ name }) => words.STATE_FIELDS.ends(name));
  const switches = call.fields.filter(({ name }) => /^(is|as|save)?_?(as_?)?draft$/i.test(name));
  if (fields.some((field) => words.SCHEDULING.starts(field.name) && isOn(field))) return false;
  if (states.some(({ value }) => words.FINAL_STATES.has(value))) return false;
  if (switches.some((field) => field.value !== "" && !isOn(field))) return false;
  const drafts = (name: string): boolean =>
    words.DRAFTING.ends(name) || (words.DRAFTING.has(name) && words.STORING.covers(words.DRAFTING.without(name)));
  // An editor may send what has been typed along with the renewal of its lock.
  if (isNamed(reading, drafts, intent === "draft") || (intent === "entry" && isLock(reading))) return true;
  return intent !== "none" && (switches.length > 0 || states.some(({ value }) => words.DRAFTING.covers(value)));
}

export function changesCart(reading: CallContext): boolean {
  const { places, call, label, wording, request } = reading;
  if (reading.intent !== "cart" || hasVerb(reading, words.CART_PARTS) || hasSubstance(reading, words.PROSE))
    return false;
  // Some shops keep the cart under /checkout.
  const within = places[0] === "checkout" && LABELS.CARTS.has(label) ? wording.slice(1) : wording;
  if ([label, ...within].some((name) => words.CHECKING_OUT.has(name))) return false;
  if (reading.fields.some(({ name }) => words.STATE_FIELDS.ends(name))) return false;
  const ofCart = (name: string): boolean => LABELS.CARTS.has(name) && CART_NAMES.covers(name);
  if (isNamed(reading, ofCart, true)) return true;
  const start = places.findLastIndex(ofCart);
  const rest = [...places.slice(start + 1), ...call.names];
  // The one part after the cart's verb may be a product's name.
  const namesProduct = rest.length === 2 && words.CART_PARTS.covers(rest[0]) && !words.NOUN_VERBS.has(rest[1]);
  if (start >= 0 && (rest.every((name) => CART_NAMES.covers(name)) || namesProduct)) return true;
  return [...request.query, ...call.fields].some(({ name }) => /^add.?to.?cart$/i.test(name));
}

function consents(reading: CallContext): boolean {
  const { intent, places, fields, call } = reading;
  if (hasVerb(reading, words.CONSENT_VERBS) || hasSubstance(reading) || actsOnRecord(reading)) return false;
  const mentions = (name: string): boolean => /consent|cookie/i.test(name) || words.CONSENTING.has(name);
  if (intent !== "consent" && !(intent === "none" && places.some((place) => LABELS.COOKIES.has(place)))) return false;
  const isChoice = ({ path }: { path: string[] }): boolean =>
    path.some((one) => mentions(one) || words.CONSENT_KINDS.has(one));
  return [...places.slice(-2), ...call.names].some(mentions) || (fields.length > 0 && fields.every(isChoice));
}

function remembersView(reading: CallContext): boolean {
  const { intent, fields, request } = reading;
  if (!reading.isIdle || request.method === "DELETE" || hasVerb(reading) || hasSubstance(reading)) return false;
  const allUnder = (list: Vocabulary): boolean =>
    fields.length > 0 && fields.every(({ path }) => list.has(path.join(" ")));
  if (allUnder(VIEW_STATE)) return true;
  const named = isNamed(reading, (name) => /^dismiss/i.test(name)) && !actsOnRecord(reading);
  return intent === "dismiss" && (allUnder(NOTICES) || named);
}

function redirects(reading: CallContext): boolean {
  const { request, fields, isIdle } = reading;
  const named = isNamed(reading, (name) => /redirect$/i.test(name));
  return isIdle && named && request.channel === "navigation" && fields.length === 0 && !hasVerb(reading);
}
