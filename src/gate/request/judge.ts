import { LABELS } from "../../language/index.js";
import { destination, type WireRequest } from "../../page/index.js";
import { classifyLabel } from "../press/label.js";
import { activated, type PlannedAction, type Risk } from "../press/planned-action.js";
import { holdsCard, inSearchForm } from "../press/surroundings.js";
import { commandIn } from "./address.js";
import { isCardField } from "./body.js";
import { changesCart, harmlessKind } from "./harmless.js";
import { isSafeMethod, type ParsedRequest, parseRequest } from "./parse.js";
import { type CallContext, read } from "./reading.js";
import { COMMITTING, DESTROYING, WRITING } from "./words.js";

export type Verdict = { kind: "pass"; why: string } | ({ kind: "write" } & Risk);

/** Whether a request may leave without approval. Anything that could write and is not recognised is a write. */
export function judgeRequest(wire: WireRequest, cause: { press?: PlannedAction }): Verdict {
  const request = parseRequest(wire);
  const { press } = cause;
  const readings = request.calls.map((call) => read(request, call, press));
  const mutates = request.calls.some(({ graphql }) => graphql === "mutation");
  if (request.method === "OPTIONS") return { kind: "pass", why: "a read" };
  if (isSafeMethod(request.method) && !mutates) {
    const reason = readings.map(commandReason).find(Boolean);
    return reason ? { kind: "write", reason, payment: pays(request, press) } : { kind: "pass", why: "a read" };
  }
  const kinds = readings.map(harmlessKind);
  const unreadable = request.opaque && kinds.some((kind) => kind !== "telemetry" && kind !== "a keep-alive");
  // Whatever it looks like, a message that is just what was typed is the user's own word.
  const typed = press?.page.controls.some(({ role, value }) => role === "textbox" && value && value === wire.body);
  const [why] = kinds;
  if (why && !unreadable && !typed && kinds.every(Boolean)) return { kind: "pass", why };
  const what = wire.channel === "socket" ? "a WebSocket message" : `a ${request.method} request`;
  const reason = `The page is sending ${what} to ${request.host} that may change data`;
  return { kind: "write", reason, payment: pays(request, press) };
}

/** Why a GET is more than a read. */
function commandReason(reading: CallContext): string | undefined {
  const { request, press, call, label } = reading;
  if (call.graphql === "query") return undefined;
  const control = press && activated(press);
  const isLink = press?.gesture === "browse" || Boolean(press && control && destination(control));
  const command = commandIn(request);
  if (!command) {
    const saves = press && control?.submits === "get" && LABELS.SAVES.has(label) && !inSearchForm(control, press.page);
    return saves && request.channel === "navigation" ? "The form saves through its address" : undefined;
  }
  if (changesCart(reading)) return undefined;
  const { verb, signed, targeted } = command;
  // A link to "add" or "register" opens the form, even on a site that puts a token in every address.
  if (signed && !(isLink && /^(add|register|signup|sign up|import|upload)$/.test(verb))) {
    return `The address carries the verb "${verb}" and a token`;
  }
  if (!press) return undefined;
  const hasTarget = targeted || request.query.length > 0;
  const byScript = request.channel !== "navigation" && (request.channel !== "image" || hasTarget);
  const commands = byScript
    ? COMMITTING.has(verb) || (WRITING.has(verb) && hasTarget)
    : (DESTROYING.has(verb) && targeted) || (!isLink && COMMITTING.has(verb) && request.query.length > 0);
  return commands || (reading.labelWrites && !isLink && hasTarget)
    ? `The address carries the verb "${verb}"`
    : undefined;
}

function pays(request: ParsedRequest, press: PlannedAction | undefined): boolean {
  const control = press && activated(press);
  if (press && control && (classifyLabel(control, press.page) === "pays" || holdsCard(press.page))) return true;
  return request.calls.some(({ fields }) => fields.some((field) => field.value !== "" && isCardField(field)));
}
