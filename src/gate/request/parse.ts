import { unescape as percentDecoded } from "node:querystring";
import { phraseOf } from "../../language/index.js";
import type { WireRequest } from "../../page/index.js";
import { type Field, formFields, readBody, readMessage } from "./body.js";
import { graphqlOperations } from "./graphql.js";
import { ACTION_FIELDS, MESSAGE_FIELDS, METHOD_HEADERS, ROUTE_FIELDS } from "./words.js";

/** One thing that a request asks of the server. A batch holds several. */
export interface Call {
  /** What the body or query calls it. Empty when only the path names it. */
  names: string[];
  /** Set when a GraphQL document says what it is. A `persisted` one is known only by its name. */
  graphql?: "query" | "mutation" | "persisted";
  /** What a persisted one is stored under. */
  hash?: string;
  /** It is a JSON-RPC call, whose `method` is the operation and whose `id` only pairs it with its answer. */
  isRpc?: boolean;
  /** The body's other fields. */
  fields: Field[];
}

export interface ParsedRequest {
  channel: WireRequest["channel"];
  /** After any override. */
  method: string;
  host: string;
  address: string;
  /** It is for a part of the page, or is made ahead of need. */
  isAsset: boolean;
  /** The path's parts, decoded, without a file extension. */
  segments: string[];
  /** The path ends in a script's name. */
  script: boolean;
  query: Field[];
  calls: Call[];
  /** There is a body, and it is in no form that can be read. */
  opaque: boolean;
}

const EXTENSION = /\.(php|aspx?|ashx|jsp|cgi|pl|do|action|json|js|html?|gif|png)$/i;
const ASSET = /\.(m?js|css|svg|woff2?|wasm|map|ico|webmanifest)$/i;
const SCRIPT = /\.(php|aspx?|ashx|jsp|cgi|pl)$/i;
const GRAPHQL_PARTS = /^(query|variables|operationName|extensions|id|doc_?id|documentId|queryId|type|payload)$/;
const NUMBERED_WORDS = /\b(v\d+(\.\d+)?|2fa|oauth2|saml2|step-?\d)\b/gi;
/** Those that the IANA registry of HTTP methods lists as safe. */
const SAFE_METHODS = ["GET", "HEAD", "OPTIONS", "QUERY", "SEARCH", "PROPFIND", "REPORT"];

export function isSafeMethod(method: string): boolean {
  return SAFE_METHODS.includes(method);
}

export function isId(segment: string): boolean {
  return /\d/.test(segment.replace(NUMBERED_WORDS, ""));
}

/** Many rules ask about one request, and its body may be large. */
const parsed = new WeakMap<WireRequest, ParsedRequest>();

export function parseRequest(request: WireRequest): ParsedRequest {
  if (!parsed.has(request)) parsed.set(request, parse(request));
  return parsed.get(request) as ParsedRequest;
}

function parse(request: WireRequest): ParsedRequest {
  const url = URL.parse(request.url) ?? new URL("about:blank");
  const query = formFields(url.searchParams);
  const isMessage = request.channel === "socket" || url.searchParams.get("transport") === "polling";
  const body = request.body ?? "";
  const bodies = isMessage ? readMessage(body) : readBody(body, request.headers["content-type"] ?? "");
  const route = query.find(({ name }) => ROUTE_FIELDS.test(name))?.value;
  const path = request.channel === "socket" ? "" : `${url.pathname.replace(EXTENSION, "")}/${route ?? ""}`;
  const inQuery = request.channel === "socket" ? [] : query;
  return {
    channel: isMessage && request.method !== "GET" ? "socket" : request.channel,
    method: methodOf(request, [...query, ...(bodies?.flat() ?? [])]),
    host: url.host,
    address: request.url,
    isAsset: ASSET.test(url.pathname) || Object.entries(request.headers).some((pair) => /prefetch/.test(pair.join())),
    segments: path
      .split("/")
      .filter(Boolean)
      .map((part) => percentDecoded(part)),
    script: SCRIPT.test(url.pathname) && route === undefined,
    query: inQuery,
    calls: (bodies ?? [[]]).map(
      (fields) =>
        graphqlCall(fields.length > 0 ? fields : inQuery) ?? plainCall(fields, isMessage ? [] : inQuery, isMessage),
    ),
    opaque: bodies === undefined,
  };
}

/** An override can make a request more dangerous, never less: a server is free to ignore it. */
function methodOf(request: WireRequest, fields: Field[]): string {
  const overrides = [
    ...METHOD_HEADERS.map((name) => request.headers[name]),
    ...fields.filter(({ name }) => name === "_method").map(({ value }) => value),
  ].flatMap((method) => method?.toUpperCase() ?? []);
  const method = request.method.toUpperCase();
  return method === "OPTIONS" ? method : (overrides.find((override) => !isSafeMethod(override)) ?? method);
}

/** The operation that a field names: `action=save`, or a submit button called `do[save]`. */
export function actionOf({ path, value }: Field, isMessage = false): string | undefined {
  const [first = "", second] = path;
  if (!ACTION_FIELDS.test(first) && !(isMessage && MESSAGE_FIELDS.test(first))) return undefined;
  const action = second ?? value;
  return /\p{L}/u.test(action) && !/^(call|default)$/.test(action) ? action : undefined;
}

function plainCall(fields: Field[], query: Field[], isMessage: boolean): Call {
  const inBody = fields.filter((field) => actionOf(field, isMessage) !== undefined);
  const has = (member: string): boolean => fields.some(({ path }) => path[0] === member);
  const inQuery = query.filter((field) => !inBody.some(({ path }) => path[0] === field.path[0]));
  return {
    names: [...inBody, ...inQuery].flatMap((field) => actionOf(field, isMessage) ?? []),
    isRpc: has("jsonrpc") || (has("method") && has("params")),
    fields: fields.filter((field) => !inBody.includes(field)),
  };
}

function graphqlCall(all: Field[]): Call | undefined {
  const fields = all.map((field) => (field.path[0] === "payload" ? { ...field, path: field.path.slice(1) } : field));
  if (!fields.every(({ path }) => GRAPHQL_PARTS.test(path[0] ?? ""))) return undefined;
  const top = (name: string): string | undefined =>
    fields.find(({ path }) => path.length === 1 && path[0] === name)?.value;
  const variables = fields.filter(({ path }) => path[0] === "variables");
  const chosen = top("operationName");
  const operations = graphqlOperations(top("query") ?? "");
  if (!operations) {
    const persisted = fields.some(({ path }) => /^(extensions|doc_?id|documentId|queryId)$/.test(path[0] ?? ""));
    if (!persisted && !chosen) return undefined;
    const hash = fields.find(({ name }) => /^(sha256Hash|doc_?id|documentId|queryId)$/.test(name))?.value;
    return {
      names: [phraseOf(chosen ?? "") || "unnamed"],
      graphql: "persisted",
      hash: chosen ? undefined : hash,
      fields: variables,
    };
  }
  const picked = operations.filter(({ name }) => name === chosen);
  const run = picked.length > 0 ? picked : operations;
  const mutations = run.filter(({ kind }) => kind === "mutation");
  const names = (mutations.length > 0 ? mutations : run).flatMap(({ roots }) => roots);
  return { names, graphql: mutations.length > 0 ? "mutation" : "query", fields: variables };
}
