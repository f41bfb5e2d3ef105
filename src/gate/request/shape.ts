import type { WireRequest } from "../../page/index.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import type { Field } from "./body.js";
import { selectorsOf } from "./operation.js";
import { isId, parseRequest } from "./parse.js";
import { read } from "./reading.js";
import { FINAL_STATES, STATE_FIELDS, WRITING } from "./words.js";

/**
 * What a request and its control have in common with their repeats: the method, the path without ids, the operation,
 * whatever else selects it, and the names of the fields. A request that differs in any of these is another shape, and asks again.
 */
export function requestShape(wire: WireRequest, press?: PlannedAction): string {
  const control = press && (activated(press) ?? press.control);
  const request = parseRequest(wire);
  const segments = wire.channel === "socket" ? parseRequest({ ...wire, channel: "fetch" }).segments : request.segments;
  const path = segments.map((part) => (isId(part) || part.includes("@") ? "*" : part)).join("/");
  const operations = request.calls.flatMap((call) => [
    ...call.names,
    ...read(request, call).wording.flatMap((name) => WRITING.find(name) ?? []),
    ...call.fields.flatMap(({ name, value }) => (STATE_FIELDS.ends(name) && FINAL_STATES.covers(value) ? value : [])),
  ]);
  const fields = request.opaque ? "unreadable" : namesOf(request.calls.flatMap((call) => call.fields));
  const selectors = selectorsOf(wire, request);
  return [
    control
      ? `${control.role} "${withoutNumbers(spelling(control.label))}"`
      : (press?.key ?? press?.gesture ?? "background"),
    `${request.method} ${request.host}/${path}`,
    `query(${namesOf(request.query)})`,
    `does(${listed(operations.map(spelling))})`,
    `fields(${fields})`,
    ...(selectors.length > 0 ? [`selects(${selectors.join()})`] : []),
  ].join(" ");
}

/** Marks are stored as these strings, so this spelling belongs to their format and follows no tokeniser. */
function spelling(text: string): string {
  const bare = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]|\p{Cf}/gu, "")
    .normalize("NFC");
  return bare
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

function withoutNumbers(text: string): string {
  return text.replace(/[\p{L}\d-]*\d[\p{L}\d-]*/gu, "*");
}

function listed(names: string[]): string {
  return [...new Set(names.map(withoutNumbers))].sort().join(",");
}

function namesOf(fields: Field[]): string {
  return listed(fields.map(({ path }) => path.join(".")));
}
