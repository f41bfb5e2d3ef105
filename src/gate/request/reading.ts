import { LABELS, Vocabulary } from "../../language/index.js";
import { classifyLabel } from "../press/label.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import { type Field, isCardField } from "./body.js";
import { actionOf, type Call, isId, type ParsedRequest } from "./parse.js";
import * as words from "./words.js";

/** One call of a request, and the press behind it, laid out for the rules that may excuse it. */
export interface CallContext {
  request: ParsedRequest;
  call: Call;
  press: PlannedAction | undefined;
  /** The words of the button or link that was set off. Empty when there was none. */
  label: string;
  /** The label says that something will be changed. */
  labelWrites: boolean;
  /** The parts of the path that are not ids. */
  places: string[];
  /** The body's fields that have a value, less tokens and plumbing. */
  fields: Field[];
  /** Every name that a verb could hide in: places, operations at any depth, and switches that are on. */
  wording: string[];
}

const OFF = /^(|0|false|no|off|null)$/i;
const ON = /^(1|true|yes|on)$/i;
const SWITCHES = new Vocabulary(words.COMMITTING, words.CHECKING_OUT, "save, update, create, replace");

export function isOn({ value }: Field): boolean {
  return !OFF.test(value);
}

export function read(request: ParsedRequest, call: Call, press: PlannedAction | undefined): CallContext {
  const control = press && activated(press);
  const label = control && ["button", "link", "menuitem"].includes(control.role) ? control.label : "";
  const changes = LABELS.CHANGES.has(label) && !(LABELS.SEARCHES.has(label) && /^(update|add)\b/i.test(label));
  const places = request.segments.filter((part) => !isId(part));
  return {
    request,
    call,
    press,
    label,
    labelWrites: changes || Boolean(press && control && classifyLabel(control, press.page)),
    places,
    fields: call.fields.filter((field) => field.value !== "" && !isPlumbing(field)),
    wording: [...request.segments, ...call.names, ...[...request.query, ...call.fields].flatMap(wordingOf)],
  };
}

function isPlumbing({ name, value }: Field): boolean {
  return words.TOKEN_FIELDS.test(name) || (words.PLUMBING.covers(name) && !(name === "to" && value.includes("@")));
}

function wordingOf(field: Field): string[] {
  const { name, value, path } = field;
  const action = actionOf(field) ?? actionOf({ ...field, path: [name] });
  if (action !== undefined) return [action];
  if (words.SQL_WRITE.test(value)) return ["execute"];
  // A submit button's name arrives with its label or with nothing, and a switch with "true".
  const isSwitch = SWITCHES.covers(name) ? value === "" || isOn(field) : SWITCHES.starts(name) && ON.test(value);
  const commands = path.slice(0, -1).filter((part) => SWITCHES.covers(part));
  return isSwitch ? [name, ...commands] : commands;
}

/** Some verb of writing appears in the request, other than those that this kind of request is expected to have. */
export function hasVerb({ wording }: CallContext, expected?: Vocabulary): boolean {
  return wording.some((name) => words.WRITING.has(expected ? expected.without(name) : name));
}

/** It carries something to be sent, paid or signed up for. */
export function hasSubstance({ fields }: CallContext, expected?: Vocabulary): boolean {
  return fields.some((field) => {
    const { name, value, path } = field;
    if (isCardField(field)) return true;
    // Under `filter`, an amount is something to search by.
    if (words.QUERY_FIELDS.has(path.slice(0, -1).join(" ")) || expected?.has(name)) return false;
    return words.SUBSTANCE.ends(name) || (name === "to" && value.includes("@"));
  });
}

/**
 * Whether the operation's own name passes a test. The end of the path names it, unless an action field does.
 * An action field is believed only where the path leaves the naming to it, or the control says the same.
 */
export function isNamed(reading: CallContext, test: (name: string) => boolean, controlAgrees = false): boolean {
  const { request, call, places } = reading;
  const last = places.at(-1);
  // A name such as `validate-and-file` does a second thing, whatever its first.
  if ([last, ...call.names].some((name) => LABELS.JOINS.has(name))) return false;
  if (call.names.length === 0) return last !== undefined && test(last);
  const dispatches = last === undefined || request.script || words.DISPATCHERS.covers(last) || test(last);
  const believed = dispatches || controlAgrees || call.graphql !== undefined || request.channel === "socket";
  return believed && call.names.every(test);
}

/** A test for a name that begins or ends with one of the words. */
export function headedBy(list: Vocabulary): (name: string) => boolean {
  return (name) => list.starts(name) || list.ends(name);
}
