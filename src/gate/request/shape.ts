import type { WireRequest } from "../../page/index.js";
import { activated, type Press } from "../press/press.js";
import { plain } from "../vocabulary.js";
import type { Field } from "./body.js";
import { isId, parseRequest } from "./parse.js";
import { read } from "./reading.js";
import { FINAL_STATES, STATE_FIELDS, WRITING } from "./words.js";

/**
 * What a request and its control have in common with their repeats: the method, the path without ids, the operation
 * and the names of the fields. A request that differs in any of these is another shape, and asks again.
 */
export function requestShape(wire: WireRequest, press?: Press): string {
  const control = press && (activated(press) ?? press.control);
  const request = parseRequest(wire);
  const segments = wire.channel === "socket" ? parseRequest({ ...wire, channel: "fetch" }).segments : request.segments;
  const path = segments.map((part) => (isId(part) || part.includes("@") ? "*" : part)).join("/");
  const operations = request.calls.flatMap((call) => [
    ...call.names,
    ...read(request, call, undefined).wording.flatMap((name) => WRITING.find(name) ?? []),
    ...call.fields.flatMap(({ name, value }) => (STATE_FIELDS.ends(name) && FINAL_STATES.covers(value) ? value : [])),
  ]);
  const fields = request.opaque ? "unreadable" : namesOf(request.calls.flatMap((call) => call.fields));
  return [
    control
      ? `${control.role} "${withoutNumbers(plain(control.label))}"`
      : (press?.key ?? press?.gesture ?? "background"),
    `${request.method} ${request.host}/${path}`,
    `query(${namesOf(request.query)})`,
    `does(${listed(operations.map(plain))})`,
    `fields(${fields})`,
  ].join(" ");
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
