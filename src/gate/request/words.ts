import { Vocabulary } from "../../language/index.js";

// What addresses, operations and field names say. Programmers name these in English almost everywhere.

export const DESTROYING = new Vocabulary(
  "delete, del, remove, destroy, erase, purge, wipe, drop, truncate, revoke, terminate, deactivate, uninstall",
  "unpublish, unsubscribe, revert, rollback, cancel, discard, eliminar, borrar, supprimer, loeschen, excluir",
);
export const COMMITTING = new Vocabulary(
  DESTROYING,
  "send, publish, pay, buy, approve, unapprove, reject, confirm, finalize, deploy, restore, untrash, activate, enable",
  "disable, suspend, ban, merge, withdraw, donate, execute, place order, enviar, envoyer, pagar, payer",
);
export const STORING = new Vocabulary("save, update, create, add, insert, upsert, set, put, store, write, change");
/** Any of these in the name of an operation makes it a write, whatever else the name says. */
export const WRITING = new Vocabulary(
  COMMITTING,
  STORING,
  "submit, commit, replace, rename, move, assign, attach, upload, import, register, signup, sign up, reset, mark",
  "toggle, accept, decline, vote, follow, join, leave, grant, complete, close, clear, renew, upgrade, install, modify",
);
/** Verbs only when they stand last or as an action, since they also name things. */
export const NOUN_VERBS = new Vocabulary("trash, archive, spam, refund, transfer, charge, purchase, block, void, book");
/** Too common to mean much alone, but with a token beside them they are commands. */
export const SIGNED_VERBS = new Vocabulary(
  "optout, opt out, optin, hide, unhide, lock, unlock, pin, unpin, like, star, flag, mute, unfollow, unblock, unban",
  "duplicate, clone, copy, done, finish, resolve, reopen, promote, demote, kick, ship, start, stop, restart, reboot",
  "watch, unwatch, bookmark, favorite, favourite, upvote, downvote, rate, thank, bump, poke",
  "run, flush, empty, claim, redeem, resend, invite, subscribe, enrol, enroll, deny, apply, rm, kill, sticky",
);
/** In an address these show the form at least as often as they do the deed. */
export const OPENING_FORM = new Vocabulary("add, create, register, signup, sign up, import, upload");
export const PAYING_VERBS = new Vocabulary("pay, charge, buy, purchase, donate, pagar, payer");
/** What a request that ends in one of these makes is a payment. */
export const PAYING = new Vocabulary(
  PAYING_VERBS,
  "charges, payment, payments, payment intent, payment intents, payout, payouts, purchases, donations, place order",
  "pago, pagos, paiement, paiements, zahlung, zahlungen, pagamento, pagamentos, pagamenti, betaling, betalingen",
);
/** After a payment's name, these carry it out. */
export const CAPTURING = new Vocabulary("create, confirm, capture, execute, submit, process");
/** With an amount, these move money. */
export const MOVING_MONEY = new Vocabulary(
  "transfer, transfers, withdraw, withdrawal, withdrawals, top up, topup, checkout, billing, bill, wire, refund, refunds",
  "collect, capture, settle",
);
export const AMOUNT_FIELDS = new Vocabulary("price, cents");
export const MEANS_OF_PAYMENT = new Vocabulary(
  "payment method, payment token, payment source, card, iban, payee, beneficiary, to account, account number, wallet",
);
export const SETTINGS = new Vocabulary("settings, preferences, config");
export const SCHEDULING = new Vocabulary("send, publish, schedule, scheduled, deliver");

/** Fields whose value names the operation. */
export const ACTION_FIELDS =
  /^(_?action\d?|\w+-ajax|do|op|operation|cmd|command|call|method|task|act|func|fn|intent|verb)$/i;
/** On a socket, these do too. */
export const MESSAGE_FIELDS = /^(type|event|msg|kind|t|e)$/i;
/** Headers and further fields that pick one of an address's operations. */
export const SELECTORS = new Vocabulary(
  "action, target, operation, op, method, command, cmd, handler, procedure, function, fn, intent, rpc, event, server id",
);
export const SELECTOR_FIELDS = /^(__EVENTTARGET|handler|(javax|jakarta)\.faces\.source|_triggering_element_name)$/i;
/** Fields that carry the real path when every request goes to one script. */
export const ROUTE_FIELDS = /(^|_)route$/i;
export const METHOD_HEADERS = ["x-http-method-override", "x-http-method", "x-method-override"];
/** The last part of a path that says nothing, because the operation is named elsewhere. */
export const DISPATCHERS = new Vocabulary(
  "api, ajax, rpc, jsonrpc, json, graphql, gql, index, admin, endpoint, gateway, service, handler, ws, socket",
);
export const STATE_FIELDS = new Vocabulary("status, state, visibility");
export const FINAL_STATES = new Vocabulary(
  COMMITTING,
  "published, sent, live, public, final, submitted, approved, paid, deleted, trash, scheduled, future, ordered, placed",
);

export const TOKEN_FIELDS = /csrf|xsrf|nonce|tok(en)?$|sesskey|form_?key|^_?(sig|signature|hash|hmac|key|auth)$/i;
export const PAGING_TOKENS = new Vocabulary("page, next, continuation, cursor, sync");
/** Fields that carry no meaning of their own. */
export const PLUMBING = new Vocabulary(
  "utf8, submit, commit, button, locale, lang, language, timezone, tz, timestamp, ts, time, version, v, jsonrpc, ref",
  "referer, referrer, http, redirect, return, next, continue, to, url, uri, relay state, state, session state",
  "request id, client id, session id, format, params, variables, data, payload, input, args",
);
export const QUERY_FIELDS = new Vocabulary(
  "q, s, query, search, term, terms, keyword, keywords, prefix, filter, filters, facet, facets, sort, order by",
  "orderby, ordering, direction, dir, page, paged, offset, limit, cursor, per page, page size, skip, take, draw",
);
/** Fields of something being sent, paid or signed up for, which no search, heartbeat or sign-in needs. */
export const SUBSTANCE = new Vocabulary(
  "amount, recipient, recipients, payee, beneficiary, iban, account number, payment method, payment token, plan",
  "message, comment, body, subject, note, quantity, qty, new password, shipping address",
);
export const PROSE = new Vocabulary("message, comment, body, subject, note, recipient, recipients, quantity, qty");

export const READING = new Vocabulary(
  "search, msearch, qsearch, quicksearch, livesearch, find, lookup, suggest, autocomplete, autosuggest, typeahead",
  "paginate, load more",
);
/** These name a read, or just as well a thing that is stored. */
export const MAYBE_READING = new Vocabulary(
  "query, queries, filter, suggestion, suggestions, results, availability, count",
);
/** A search with one of these is being kept, and not only run. */
export const KEPT_SEARCH = new Vocabulary("saved, alert, alerts, subscription, notify, watch, email");
/** These read when they lead a name such as `getOrders`, or end a path such as `/orders/list`. */
export const GETTING = new Vocabulary("get, list, fetch, load, browse, describe, show, view, retrieve");
export const TRYING = new Vocabulary("preview, markup, markdown, render, diff, validate, calculate, estimate, dry run");
export const DRAFTING = new Vocabulary("draft, drafts, autosave, autosaves, auto save, savedraft, autodraft");
export const KEEPING_ALIVE = new Vocabulary(
  "heartbeat, heart beat, keepalive, keep alive, ping, pong, healthz, health check, noop, negotiate",
  "session extend, extend session, session refresh, refresh session, session touch",
);
export const CONTROL_FRAMES = new Vocabulary("ping, pong, heartbeat, keepalive, keep alive, ack");
export const RENEWING = new Vocabulary("refresh, renew, extend");
export const CREDENTIALS = new Vocabulary("token, auth, session, jwt, oauth, oauth2, login");
export const REFRESH_NAMES = new Vocabulary(RENEWING, CREDENTIALS, "access, id, client, device, grant, type, scope");
export const LISTENING = new Vocabulary(
  "subscribe, unsubscribe, sub, unsub, listen, watch, join, connect, connection init, init, hello, handshake, ack",
  "auth, authenticate, identify, typing",
);
/** All that listening needs. A subscription with other fields may be signing someone up for something. */
export const CHANNEL_FIELDS = new Vocabulary(
  "id, ids, identifier, channel, channels, topic, topics, room, stream, streams, feed, symbol, symbols, ticker, pair",
  "name, key, auth, authorization, headers, events, filter, since, cursor, seq, interval, depth, protocol, user",
);

export const TELEMETRY = new Vocabulary(
  "analytics, telemetry, metrics, collect, track, tracking, beacon, rum, vitals, pageview, page view, pixel, stats",
  "impression, impressions, csp report, traces",
);
/** After the name of a record these are things done to it, as in `/parcels/track`. */
export const MAYBE_TELEMETRY = new Vocabulary("collect, track, tracking, stats, metrics, beacon");
export const EVENT_SINKS = new Vocabulary("event, events, log, logs, batch, ingest, hit, e, t, p, i");
export const EVENT_FIELDS = /^(event|event_?name|event_?type|type|name|en|n|t|action)$/i;
export const SEEN_EVENTS = new Vocabulary(
  "click, clicked, pageview, view, viewed, impression, scroll, hover, focus, timing, identify, track, engagement",
);

export const SIGNING_IN = new Vocabulary(
  "login, log in, logon, signin, sign in, authenticate, authentication, authn, auth, sso, saml, saml2, oauth, oauth2",
  "oidc, openid, 2fa, mfa, otp, totp, two factor, webauthn",
);
export const BAD_CREDENTIALS = /token|nonce|[cx]srf|jwt|unauth|not authenticated|(signature|session) (has )?expired/i;
export const SIGNING_OUT = new Vocabulary("logout, log out, logoff, signout, sign out");
/** What may follow a word of signing in, in a path that still only signs in. */
export const SIGN_IN_STAGES = new Vocabulary(
  SIGNING_IN,
  "session, sessions, token, verify, verification, check, challenge, code, password, identifier, identify, username",
  "email, lookup, start, begin, finish, continue, callback, acs, consume, refresh, submit, send, resend, confirm, step",
  "credentials, local, user, with, post, assertion, options, request",
);
/** A password sent to one of these is being set, or is confirming a change. */
export const ACCOUNT_PAGES = new Vocabulary(
  "account, accounts, user, users, profile, settings, security, password, me",
);
export const IDENTITY_FIELDS = new Vocabulary("email, user, username, login, identifier, phone");
export const SESSIONS = new Vocabulary("session, sessions, token, verify, verification, challenge, code");
export const PASSWORD_FIELDS = /pass(word|wd|phrase)?\d?$|^(pwd|pw|p)$|contrase|passwort|senha|password/i;
export const CODE_FIELDS = new Vocabulary("code, otp, totp, passcode, pin, digit, digits");
export const PROFILE_FIELDS = new Vocabulary("first name, last name, full name, birth, birthday, terms, role, new");
export const ASSERTION_FIELDS = /^(SAMLResponse|SAMLRequest|wresult|id_token|grant_type|refresh_token)$/;

export const CART_PARTS = new Vocabulary(
  STORING,
  "remove, delete, clear, item, items, line, lines, entry, entries, product, products, quantity, qty, to, from, in",
  "coupon, coupons, discount, promo, code, apply, increase, decrease, shopping, my, ajax",
  "article, articles, artikel, articulo, produit, producto, ajouter, agregar, adicionar",
);
export const CHECKING_OUT = new Vocabulary("checkout, check out, purchase, payment, place order, buy, pay, one click");
export const CONSENTING = new Vocabulary("consent, consents, cookie, cookies, gdpr, cmp");
export const CONSENT_VERBS = new Vocabulary(STORING, "accept, reject, decline, confirm");
export const CONSENT_KINDS = new Vocabulary("analytics, marketing, necessary, essential, functional, advertising");

export const SQL_WRITE = /^\s*(insert\s+into|update\s+\S+\s+set|delete\s+from|(drop|alter|truncate|create)\s+table)\b/i;

export const CSRF_FIELDS = /csrf|xsrf|nonce|sec(urity)?_?tok|sesskey|form_?key|authenticity|verification_?token/i;
/** Fields that change from one attempt at a request to the next. */
export const PASSING_FIELDS = new Vocabulary(
  "timestamp, ts, request id, idempotency key, attempt, retry, retries, nocache",
);
export const CHATTER = new Vocabulary(
  TELEMETRY,
  "error, errors, exception, exceptions, crash, envelope, report, reporter, log, logs, logging, monitor, monitoring",
  "trace, traces, replay, widget, chat, messenger, poll, polling, events, ads, visit, visits, visitor",
);
/** Where a page notes down what has happened. */
export const LOGS = new Vocabulary("log, logs, logging, audit, error, errors, exception, exceptions, crash");
/** Headers that say who is asking, and how, and never what for. */
export const AMBIENT_HEADERS =
  /^(accept|content|sec|hx|if|access-control|cache|upgrade|turbo)-?|^(origin|referer|user-agent|cookie|authorization|pragma|priority|prefer|dnt|range)$|requested-with|locale|lang|time-?zone|client|platform|device|version|token|[cx]srf|nonce|trace|url|path/;
