import { LABELS } from "../../language/index.js";
import type { WireRequest } from "../../page/index.js";
import { type CallContext, hasVerb, isNamed, onlyPosts } from "./reading.js";
import * as words from "./words.js";

// What a protocol itself marks as no write. These pass whatever set them off.

const GRANT_PARTS = /^(code|scope|iss|sig_?alg|wa|wctx|client_secret|code_verifier|expires_in|token_type|audience)$/i;

/** A query or subscription (GraphQL, section 2.3) is read-only. */
export function queriesGraphql(reading: CallContext): boolean {
  return (
    reading.call.graphql === "query" && onlyPosts(reading) && !reading.places.some((one) => words.WRITING.has(one))
  );
}

/** An OData batch (OData 4.01, section 11.7) gives the method of each request in it. */
export function batchesReads({ method, url, body = "" }: WireRequest): boolean {
  if (method !== "POST" || !/\/(\$|%24)batch(\?|$)/.test(url) || body.includes("\u0000")) return false;
  const methods = [...body.matchAll(/^([A-Z]+) \S.*HTTP\/1\.\d|"method"\s*:\s*"(\w+)"/gm)];
  return (
    methods.length > 0 &&
    !/x-http-method/i.test(body) &&
    methods.every(([, line, member]) => /^get$/i.test(line ?? member ?? ""))
  );
}

/** A socket's ping or acknowledgement, with nothing in it but counters. */
export function isControlFrame(reading: CallContext): boolean {
  const isBare = reading.fields.every(({ value }) => /^[\d.]+$|^[\da-f-]{36}$/i.test(value));
  const named = isNamed(reading, (name) => words.CONTROL_FRAMES.covers(name));
  return (
    reading.request.channel === "socket" &&
    named &&
    isBare &&
    !reading.fields.some(({ name }) => words.SUBSTANCE.has(name))
  );
}

/** An OAuth 2.0 grant (RFC 6749) or a SAML assertion: one party vouches for the user, and the request holds nothing else. */
export function handsOverAssertion(reading: CallContext): boolean {
  const { call, fields, request } = reading;
  const names = call.fields.map(({ name }) => name);
  const vouches = names.some((name) => words.ASSERTION_FIELDS.test(name));
  const returnsCode = names.includes("code") && names.includes("state") && fields.length === 1;
  const isPart = (name: string): boolean => words.ASSERTION_FIELDS.test(name) || GRANT_PARTS.test(name);
  return (
    request.method === "POST" &&
    !hasVerb(reading) &&
    (vouches || (returnsCode && fields.every(({ value }) => value.length > 5) && reading.isIdle)) &&
    fields.every(({ name }) => isPart(name))
  );
}

/** The same grant in an application's own words: `/auth/refresh`, with tokens in it and nothing else. */
export function refreshesToken(reading: CallContext): boolean {
  const { places, call, fields, label } = reading;
  const name = [...places.slice(-2), ...call.names].join(" ");
  const named = words.RENEWING.has(name) && words.CREDENTIALS.has(name);
  const isAll = words.REFRESH_NAMES.covers(call.names.at(-1) ?? places.at(-1));
  const onlyTokens = fields.every((field) => words.REFRESH_NAMES.covers(field.name));
  // A button that speaks of a token is replacing an API key.
  return (
    onlyPosts(reading) &&
    named &&
    isAll &&
    onlyTokens &&
    !LABELS.KEYS.has(label) &&
    !reading.request.segments.some((part) => /^\d+$/.test(part))
  );
}
