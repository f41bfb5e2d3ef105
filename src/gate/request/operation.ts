import type { WireRequest } from "../../page/index.js";
import { isId, type ParsedRequest, parseRequest } from "./parse.js";
import * as words from "./words.js";

// Which operation a request asks for, as against what it asks it to be done to.

const CALLED_BY_HASH = /(fn|function|action|rpc)s?\/([\da-f]{16,})/i;
/** The call of XML-RPC, or the first element in the body of a SOAP envelope. */
const XML_CALL = /<methodName>([^<]+)<|<(?:[\w-]+:)?Body[^>]*>\s*<(?:[\w-]+:)?([\w.-]+)/;

function selectingHeaders({ headers }: WireRequest): string[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    if (name === "content-type") return /\baction="?([^";]+)/.exec(value)?.[1] ?? [];
    if (words.METHOD_HEADERS.includes(name) || words.AMBIENT_HEADERS.test(name)) return [];
    // A header of the application's own whose value is a name, and no id or flag, may be that of an operation.
    const isName = /^[a-z][a-z_.:/-]*$/i.test(value) && !/^(true|false)$/.test(value);
    return isName || words.SELECTORS.has(name) || name === "soapaction" ? `${name}=${value}` : [];
  });
}

/** Whatever picks the operation besides the method, the words of the path and an action field at the top. */
export function selectorsOf(wire: WireRequest, { calls, query, channel }: ParsedRequest): string[] {
  const selects = ({ name, path, value }: (typeof query)[number]): string[] => {
    if (/^\$ACTION_(ID|REF)_/.test(name)) return [name];
    const isNestedAction = path.length > 1 && (words.ACTION_FIELDS.test(name) || name === "event");
    // SignalR names a hub's method in `target`.
    const isTarget = channel === "socket" && path.join() === "target";
    const isName = /^[\w$.:/-]{1,80}$/.test(value) && /\p{L}/u.test(value);
    return isName && (isNestedAction || isTarget || words.SELECTOR_FIELDS.test(name)) ? [`${name}=${value}`] : [];
  };
  const [, rpc, soap] = XML_CALL.exec(wire.body ?? "") ?? [];
  const found = [
    ...selectingHeaders(wire),
    ...[...query, ...calls.flatMap(({ fields }) => fields)].flatMap(selects),
    ...calls.flatMap(({ hash }) => hash ?? []),
    // Digits are left out of an operation's name as if they were ids, and in `step2` they are none.
    ...calls.flatMap(({ names }) => names.filter((name) => /\d/.test(name))),
    rpc ?? soap ?? CALLED_BY_HASH.exec(URL.parse(wire.url)?.pathname ?? "")?.[2] ?? [],
  ];
  return [...new Set(found.flat())].sort();
}

export interface Operation {
  method: string;
  /** The host and the path, without ids. */
  place: string;
  /** What names it within that place. Empty when the path alone does. */
  name: string;
}

export function operationOf(wire: WireRequest): Operation {
  const request = parseRequest(wire);
  const { method, host, segments, calls, query } = request;
  const names = [
    ...calls.flatMap((call) => call.names),
    ...query.filter(({ name }) => name.startsWith("/")).map(({ name }) => name),
  ];
  return {
    // A socket that begins by polling sends the same messages in two ways.
    method: request.channel === "socket" ? "SEND" : method,
    place: [host, ...(request.channel === "socket" ? [] : segments.filter((part) => !isId(part)))].join("/"),
    name: [...new Set(names), ...selectorsOf(wire, request)].join(),
  };
}

export const sameOperation = (one: Operation, other: Operation): boolean =>
  one.method === other.method && one.place === other.place && one.name === other.name;
