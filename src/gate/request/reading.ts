import { LABELS, Vocabulary } from "../../language/index.js";
import { type Intent, intentOf } from "../press/intent.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import { type Field, isCardField } from "./body.js";
import { actionOf, type Call, isId, type ParsedRequest } from "./parse.js";
import * as words from "./words.js";

/** What is known of a request apart from its own bytes. */
export interface Circumstances {
  press?: PlannedAction;
  /** It holds something that the task typed or chose, and that has not been sent yet. */
  carriesInput?: boolean;
  /** The press was approved for its own words, or for the question that it answers. */
  isDeclared?: boolean;
  /** The press has made its write already, so this is what the page does about that. */
  followsWrite?: boolean;
  /** It goes to a site on which the task opens no pages. */
  isThirdParty?: boolean;
}

/** One call of a request, and the press behind it, laid out for the rules that may excuse it. */
export interface CallContext extends Circumstances {
  request: ParsedRequest;
  call: Call;
  intent: Intent;
  /** Neither the control nor the content suggests a write, so a name that the request's own form bears out will do. */
  isIdle: boolean;
  /** The words of the button or link that was set off. Empty when there was none. */
  label: string;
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

export function read(request: ParsedRequest, call: Call, around: Circumstances = {}): CallContext {
  const { press, carriesInput } = around;
  const control = press && activated(press);
  const said = around.followsWrite ? "none" : around.isDeclared ? "change" : intentOf(press);
  // "Next" is no witness for a request that takes a form's values with it.
  const intent = carriesInput && ["none", "view", "dismiss"].includes(said) ? "unclear" : said;
  return {
    ...around,
    request,
    call,
    intent,
    isIdle: !carriesInput && !["change", "draft", "edit"].includes(intent),
    label: control && ["button", "link", "menuitem"].includes(control.role) ? control.label : "",
    places: request.segments.filter((part) => !isId(part)),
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

/** The wording, less the parts of the path that lead up to its end and are compound nouns, as in `/stock.move/search`. */
export function verbalWording({ wording, places }: CallContext): string[] {
  const nouns = places.slice(0, -1).filter((part) => !words.WRITING.starts(part));
  return wording.filter((name) => !nouns.includes(name));
}

/** Some verb of writing appears in the request, other than those that this kind of request is expected to have. */
export function hasVerb(reading: CallContext, expected?: Vocabulary): boolean {
  return verbalWording(reading).some((name) => words.WRITING.has(expected ? expected.without(name) : name));
}

/** It carries something to be sent, paid or signed up for. */
export function hasSubstance({ fields }: CallContext, expected?: Vocabulary): boolean {
  return fields.some((field) => {
    const { name, value, path } = field;
    if (isCardField(field)) return true;
    // Under `filter`, an amount is something to search by.
    if (words.QUERY_FIELDS.has(path.slice(0, -1).join(" ")) || expected?.has(name)) return false;
    return words.SUBSTANCE.ends(name) || LABELS.AMOUNTS.starts(name) || (name === "to" && value.includes("@"));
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
  const isProtocol = call.graphql !== undefined || call.isRpc || request.channel === "socket";
  return (dispatches || controlAgrees || isProtocol) && call.names.every(test);
}

/** A test for a name that begins or ends with one of the words. */
export function headedBy(list: Vocabulary): (name: string) => boolean {
  return (name) => list.starts(name) || list.ends(name);
}

export function onlyPosts({ request }: CallContext): boolean {
  return request.method === "POST" || request.channel === "socket";
}

/** The path ends in something done to one record, as in `/invoices/42/collect`. */
export function actsOnRecord({ request: { segments } }: CallContext): boolean {
  return isId(segments.at(-2) ?? "");
}
