import { LABELS, phraseOf } from "../../language/index.js";
import { destination } from "../../page/index.js";
import { actsAtOnce } from "../press/intent.js";
import { classifyLabel } from "../press/label.js";
import { activated } from "../press/planned-action.js";
import { type Command, commandIn, hasArguments } from "./address.js";
import { changesCart, namesTelemetry } from "./harmless.js";
import { isId } from "./parse.js";
import type { CallContext } from "./reading.js";
import {
  COMMITTING,
  DESTROYING,
  GETTING,
  OPENING_FORM,
  QUERY_FIELDS,
  READING,
  TOKEN_FIELDS,
  WRITING,
} from "./words.js";

// HTTP says that a GET only reads (RFC 9110, section 9.2.1), and some sites do not listen.

/** Why a GET is more than a read. */
export function commandReason(reading: CallContext): string | undefined {
  if (reading.call.graphql === "query") return undefined;
  const command = commandIn(reading.request);
  if (command && changesCart(reading)) return undefined;
  return (command && byAddress(reading, command)) ?? byControl(reading) ?? byField(reading);
}

function byAddress(reading: CallContext, { verb, signed, targeted }: Command): string | undefined {
  const { request, press, intent, carriesInput } = reading;
  const control = press && activated(press);
  const isLink = press?.gesture === "browse" || Boolean(control && destination(control));
  const opensForm = OPENING_FORM.covers(verb) && !carriesInput && (isLink || request.channel === "navigation");
  // A link to "add" or "register" opens the form, even on a site that puts a token in every address.
  if (signed && !(opensForm && isLink)) return `The address carries the verb "${verb}" and a token`;
  if (!press || opensForm) return undefined;
  const hasTarget = targeted || request.query.length > 0;
  // A picture's address often ends in a bare version number, which names no record.
  const namesOne = targeted || request.query.some(({ value }) => value !== "");
  const byScript = request.channel !== "navigation" && (request.channel !== "image" || namesOne);
  const commands = byScript
    ? COMMITTING.has(verb) || (WRITING.has(verb) && hasTarget)
    : (DESTROYING.has(verb) && targeted) || (!isLink && COMMITTING.has(verb) && request.query.length > 0);
  return commands || (intent === "change" && !isLink && hasTarget)
    ? `The address carries the verb "${verb}"`
    : undefined;
}

/** A control that says it changes something has to do so somehow, and this is the first thing that it sends. */
function byControl(reading: CallContext): string | undefined {
  const { request, press, intent, carriesInput, places } = reading;
  const control = press && activated(press);
  if (!control || intent !== "change" || request.isAsset || LABELS.DOWNLOADS.has(control.label)) return undefined;
  const reason = `The ${control.role === "link" ? "link" : "button"} says that it changes something, and does so by its address`;
  const isRisky = reading.isDeclared || classifyLabel(control, press.page) !== undefined;
  if (request.channel === "navigation") {
    // The page behind a press that was approved is followed as that press's own.
    if (isRisky) return undefined;
    if (control.submits === "get") return actsAtOnce(control) || carriesInput ? reason : undefined;
    if (destination(control)) return request.address === destination(control)?.split("#")[0] ? reason : undefined;
  }
  const name = places.at(-1) ?? "";
  const isPixel = reading.isThirdParty || (request.channel === "image" && !carriesInput);
  if (isPixel && namesTelemetry({ ...reading, request: { ...request, method: "POST" } })) return undefined;
  if (READING.has(name) || GETTING.starts(name)) return undefined;
  if (carriesInput) return reason;
  if (!isRisky && !actsAtOnce(control)) return undefined;
  const said = phraseOf(control.label).split(" ");
  const echoes = said[0] === phraseOf(name).split(" ")[0] || said.at(-1) === phraseOf(name);
  if (echoes || request.channel !== "fetch") return echoes ? reason : undefined;
  // "Pin" and "Mute" as often change only the view.
  const isBound = isRisky ? !TOKEN_FIELDS.test(name) : !LABELS.SETS.starts(control.label) && hasArguments(request);
  return isBound ? reason : undefined;
}

/** A field with no button of its own sends a value for one record, where a filter would send it for a list. */
function byField({ request, intent, places, press, carriesInput }: CallContext): string | undefined {
  const { channel, segments, query } = request;
  const name = places.at(-1) ?? "";
  if (intent !== "edit" || channel !== "fetch" || READING.has(name) || GETTING.starts(name)) return undefined;
  const others = query.filter(({ name }) => !/^(_.*|t)$/.test(name) && !QUERY_FIELDS.has(name));
  // Text that is sent under no name for a search, beside any number at all, is more likely being stored.
  const isText =
    carriesInput &&
    press?.control?.role === "textbox" &&
    others.some(({ value }) => value === (press.value ?? press.control?.value));
  const namesRecord =
    isId(segments.at(-1) ?? "") || others.some(({ name, value }) => name === "id" || (isText && /^\d+$/.test(value)));
  const setsValue = others.some((field) => field.name !== "id");
  return namesRecord && setsValue ? "The field sends its new value for a record, by its address" : undefined;
}
