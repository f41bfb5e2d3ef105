import { LABELS } from "../../language/index.js";
import type { WireRequest } from "../../page/index.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import type { Field } from "./body.js";
import { operationOf } from "./operation.js";
import { type Call, isId, parseRequest } from "./parse.js";
import { hasSubstance, read } from "./reading.js";
import * as words from "./words.js";

// Questions about what a request holds, other than whether it writes.

const FILE_ADDRESS =
  /\.(pdf|csv|tsv|zip|gz|tgz|7z|xlsx?|docx?|pptx?|od[st]|ics|ofx|bin|dmg|exe)($|\?)|disposition=attachment/i;

const ONE_OFF =
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\b\d{13}\b|\b0\.\d{9,}|\d{4}-\d\d-\d\dT[\d:]{8}\.\d+Z|\["(seq|sequence|batch_?id)","\w*"\]/gi;
const SHORTEST_TELLING_VALUE = 4;

export function requestFields(request: WireRequest): Field[] {
  const { query, calls } = parseRequest(request);
  return [...query, ...calls.flatMap(({ fields }) => fields)];
}

export const isTokenField = (name: string): boolean => words.CSRF_FIELDS.test(name) || /token$/i.test(name);

/** The same for a request and for its retry, which may differ in tokens, times and a multipart boundary. */
export function requestIdentity(wire: WireRequest): string {
  const { channel, method, host, segments, query, calls, opaque } = parseRequest(wire);
  const isPassing = (name: string): boolean => isTokenField(name) || words.PASSING_FIELDS.covers(name) || name === "_";
  const lasting = (fields: Field[]): string[][] =>
    fields.filter(({ name }) => !isPassing(name)).map(({ path, value }) => [...path, value]);
  const callOf = ({ names, fields, isRpc }: Call): unknown[] => [
    names,
    lasting(fields.filter(({ path }) => !(isRpc && path.join() === "id"))),
  ];
  // A GraphQL document may hold its arguments itself.
  const readable = !opaque && calls.every(({ graphql }) => !graphql);
  const body = readable ? calls.map(callOf) : wire.body;
  const place = channel === "socket" ? [] : [method, segments, lasting(query)];
  return JSON.stringify([host, ...place, operationOf(wire).name, body]);
}

/** A request's identity without the keys, times and counters that may differ from one try to the next. */
export const contentOf = (identity: string): string => identity.replace(ONE_OFF, "");

export const valuesOf = (request: WireRequest): Set<string> =>
  new Set(requestFields(request).map(({ value }) => value));

/** A shorter value turns up inside others by chance. */
export const isTelling = (value: string): boolean => value.length >= SHORTEST_TELLING_VALUE;

export function carries(request: WireRequest, value: string): boolean {
  const { segments, opaque } = parseRequest(request);
  const values = requestFields(request).map((field) => field.value);
  if (!isTelling(value)) return values.includes(value);
  return segments.includes(value) || [...values, opaque ? (request.body ?? "") : ""].some((one) => one.includes(value));
}

/** What tells a request from another to the same operation, short of its values. */
export function outlineOf(wire: WireRequest): {
  ids: string;
  fieldNames: string[];
  hasSubstance: boolean;
  isOpaque: boolean;
} {
  const request = parseRequest(wire);
  const fields = requestFields(wire);
  const ids = fields.filter(
    ({ name, path }) => /id$/i.test(name) && !(path.join() === "id" && request.calls[0]?.isRpc),
  );
  return {
    ids: [...request.segments.filter(isId), ...ids.map(({ value }) => value)].join(),
    fieldNames: fields.map(({ path }) => path.join(".")),
    hasSubstance: request.calls.some((call) => hasSubstance(read(request, call))),
    isOpaque: request.opaque,
  };
}

/** It proves who is asking by a token, which may have expired. */
export function bearsToken(request: WireRequest): boolean {
  const names = [...Object.keys(request.headers), ...requestFields(request).map(({ name }) => name)];
  return names.some((name) => name === "authorization" || words.TOKEN_FIELDS.test(name));
}

/** It has the looks of an error report, a log or a widget talking to its server. */
export function isChatter(request: WireRequest): boolean {
  const { host, segments, calls } = parseRequest(request);
  const names = [host.split(".")[0], ...segments, ...calls.flatMap((call) => call.names)];
  return names.some((name) => words.CHATTER.has(name)) && !names.some((name) => words.COMMITTING.has(name));
}

/** By its address alone, it only measures the visitor. */
export function isTelemetry(url: string): boolean {
  const { segments } = parseRequest({ channel: "fetch", method: "GET", url, headers: {} });
  return words.TELEMETRY.covers(segments.at(-1)) || words.TELEMETRY.covers(segments[0]);
}

/** The address, or the control that led to it, says that a file is being fetched. */
export function asksForFile({ method, url }: WireRequest, press: PlannedAction | undefined): boolean {
  const address = URL.parse(url);
  const named = FILE_ADDRESS.test(`${address?.pathname}${address?.search}`);
  return method === "GET" && (named || LABELS.DOWNLOADS.has(press && activated(press)?.label));
}
