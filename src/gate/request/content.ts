import { LABELS } from "../../language/index.js";
import type { WireRequest } from "../../page/index.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import type { Field } from "./body.js";
import { parseRequest } from "./parse.js";
import * as words from "./words.js";

// Questions about what a request holds, other than whether it writes.

const FILE_ADDRESS =
  /\.(pdf|csv|tsv|zip|gz|tgz|7z|xlsx?|docx?|pptx?|od[st]|ics|ofx|bin|dmg|exe)($|\?)|disposition=attachment/i;

export function fieldsOf(request: WireRequest): Field[] {
  const { query, calls } = parseRequest(request);
  return [...query, ...calls.flatMap(({ fields }) => fields)];
}

/** The same for a request and for its retry, which may differ in tokens, times and a multipart boundary. */
export function requestIdentity(wire: WireRequest): string {
  const { method, host, segments, query, calls, opaque } = parseRequest(wire);
  const lasting = (fields: Field[]): string[][] =>
    fields
      .filter(({ name }) => !words.CSRF_FIELDS.test(name) && !words.PASSING_FIELDS.covers(name))
      .map(({ path, value }) => [...path, value]);
  const readable = !opaque && calls.every(({ graphql }) => !graphql);
  const body = readable ? calls.map(({ names, fields }) => [names, lasting(fields)]) : wire.body;
  return JSON.stringify([method, host, segments, lasting(query), body]);
}

export const valuesOf = (request: WireRequest): Set<string> => new Set(fieldsOf(request).map(({ value }) => value));

export function carries(request: WireRequest, value: string): boolean {
  return fieldsOf(request).some((field) => field.value.includes(value));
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
