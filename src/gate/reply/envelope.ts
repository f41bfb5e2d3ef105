import { parseJson } from "../../util/index.js";

// Errors that travel inside a successful answer: GraphQL's `errors` (spec, section 7.1), the `error` of JSON-RPC and
// tRPC, JSend's `status`, the faults of SOAP and XML-RPC, and the flags that home-made APIs use in the same way.

type Members = Record<string, unknown>;

const FLAGS = /^(ok|(is_?)?(success|successful|succeeded|valid)|saved|accepted)$/i;
const ERRORS = /^((user|validation|field|form|has)_?)?(err|errors?)(_?(msg|messages?))?$|^(exception|fault)$/i;
const STATES = /^(status|state|type|event|result|outcome)$/i;
const FAILED = /^(error|fail|failed|failure|ko|nack|invalid)$/i;
const SUCCEEDED = /^(ok|success|ack|created|saved)$/i;
/** Inertia keeps a form's errors in `props`. */
const WRAPPERS = /^(d|data|json|payload|props|response|result)$/i;
const HTTP_CODES = /^(code|(http_?)?status(_?code)?)$/i;
const WORDS = /^(message|msg|detail|reason|description|faultstring)$/i;
const ROUTING = /^(id|jsonrpc|ref|code|invocationId|request_?id|time(stamp)?|extensions|meta)$/i;
const XML_FAULT = /<(?:\w+:)?Fault\b[\s\S]*?<(?:faultstring|(?:\w+:)?Text|string)\b[^>]*>([^<]*)/i;
const XML_ERROR = /^(?:<\?xml[^>]*>\s*)?(?:<\w*Response\b[^>]*>\s*)?<Errors?\b[^>]*>([\s\S]*)/i;
const DEEPEST = 4;
const NO_WORDS = "an error";

const isMembers = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const holdsSomething = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.values(value).some(holdsSomething) : Boolean(value);

const named = (members: Members, name: RegExp): unknown[] =>
  Object.entries(members).flatMap(([key, value]) => (name.test(key) ? [value] : []));

/** A stored record may well have a field called `error` or `status`. It has an id, and members of its own. */
function isRecord(members: Members): boolean {
  const known = [HTTP_CODES, FLAGS, ERRORS, STATES, WRAPPERS, WORDS, ROUTING];
  return "id" in members && Object.keys(members).some((key) => !known.some((name) => name.test(key)));
}

/** The first thing in an error that a person could read, with the field that it is about. */
export function wordsIn(error: unknown, depth = 0): string | undefined {
  if (typeof error === "string") return error.trim() || undefined;
  if (typeof error !== "object" || error === null || depth > DEEPEST) return undefined;
  const members = error as Members;
  const within = (values: unknown[]): string | undefined => values.map((one) => wordsIn(one, depth + 1)).find(Boolean);
  if (Array.isArray(error)) return within(error);
  const said = within([...named(members, ERRORS), ...named(members, WORDS), ...named(members, WRAPPERS)]);
  // RFC 9457 calls a problem's summary its title.
  if (said || depth === 0) return said ?? wordsIn(members.title);
  const [field, problem] = Object.entries(members).find(([, value]) => wordsIn(value, DEEPEST - 1)) ?? [];
  return field && `${field}: ${wordsIn(problem, DEEPEST - 1)}`;
}

function errorAmong(members: Members, sent: Set<string>, depth: number): string | undefined {
  if (isRecord(members) || named(members, FLAGS).includes(true)) return undefined;
  const isOwn = (value: unknown): boolean => typeof value !== "string" || !sent.has(value);
  // GraphQL reports a nested field that it could not resolve beside the result of an operation that did run.
  const { data, errors } = members;
  const isPartial =
    isMembers(data) &&
    Object.values(data).every((root) => root !== null) &&
    Array.isArray(errors) &&
    errors.every((error) => error?.path?.length > 1);
  const failed =
    named(members, FLAGS).includes(false) ||
    named(members, HTTP_CODES).some(
      (code) => typeof code === "number" && code >= 400 && code < 600 && isOwn(String(code)),
    ) ||
    named(members, STATES).some((state) => typeof state === "string" && FAILED.test(state) && isOwn(state)) ||
    (!isPartial && named(members, ERRORS).some((error) => holdsSomething(error) && isOwn(error)));
  if (failed) return wordsIn(members) ?? NO_WORDS;
  // A mutation's own result is one level further down, under its name.
  const inner = [...named(members, WRAPPERS), ...(depth === 0 && isMembers(data) ? Object.values(data) : [])];
  // ASP.NET's services wrap their JSON as a string.
  return inner
    .map((one) => (typeof one === "string" ? parseJson(one) : one))
    .map((one) => (isMembers(one) && depth < DEEPEST ? errorAmong(one, sent, depth + 1) : undefined))
    .find(Boolean);
}

/** What a reply's own error member says. `sent` are the request's values, which a reply may only be repeating. */
export function errorIn(reply: unknown, sent: Set<string>): string | undefined {
  if (isMembers(reply)) return errorAmong(reply, sent, 0);
  const isAnswer = (one: unknown): boolean =>
    isMembers(one) && ["result", "error", "data", "errors"].some((key) => key in one);
  // A batch of calls is answered by a list, and so is a search.
  return Array.isArray(reply) && reply.every(isAnswer)
    ? reply.map((one) => errorIn(one, sent)).find(Boolean)
    : undefined;
}

/** A Multi-Status answer (RFC 4918, section 13) has an outcome for each of its items. */
export function errorAmongItems(reply: unknown, sent: Set<string>): string | undefined {
  const items = [reply, ...(isMembers(reply) ? Object.values(reply) : [])].filter(Array.isArray).flat();
  return items.map((item) => (isMembers(item) ? errorAmong(withoutId(item), sent, 1) : undefined)).find(Boolean);
}

const withoutId = ({ id: _, ...members }: Members): Members => members;

export function errorInBody(body: string, sent: Set<string>): string | undefined {
  if (!body.startsWith("<")) return errorIn(parseJson(body), sent);
  const error = XML_ERROR.exec(body)?.[1]?.split(/<\/Errors?>/i)[0];
  return (
    XML_FAULT.exec(body)?.[1] ??
    (error
      ?.split(/<[^<>]*>/)
      .join(" ")
      .trim() ||
      undefined)
  );
}

/** It says outright that the request was carried out, or gives back the stored record. */
export function affirms(reply: unknown): boolean {
  if (!isMembers(reply)) return false;
  const isSuccess = (state: unknown): boolean => typeof state === "string" && SUCCEEDED.test(state);
  return named(reply, FLAGS).includes(true) || named(reply, STATES).some(isSuccess) || isRecord(reply);
}
