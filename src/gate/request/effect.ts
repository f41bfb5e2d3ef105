import { LABELS, namesAmount } from "../../language/index.js";
import { classifyLabel } from "../press/label.js";
import { activated, gravest, type WriteEffect } from "../press/planned-action.js";
import { holdsCard } from "../press/surroundings.js";
import { type Field, isCardField } from "./body.js";
import { type CallContext, isOn, verbalWording } from "./reading.js";
import * as words from "./words.js";

/** The gravest thing that any call of a write does. A name can make it graver, and never milder. */
export function effectOf(readings: CallContext[], selectors: string[] = []): WriteEffect {
  const named = selectors.map((selector) => effectOfName(selector.split(/[=:/#]/).at(-1)));
  return gravest([...readings.map(effectOfCall), ...named]);
}

function effectOfName(name: string | undefined): WriteEffect {
  if (words.DESTROYING.starts(name)) return "destroys";
  return namesPayment(name) ? "pays" : "changes";
}

function namesPayment(name: string | undefined): boolean {
  return words.PAYING.ends(name) || words.PAYING_VERBS.starts(name) || LABELS.PAYS.covers(name);
}

function effectOfCall(reading: CallContext): WriteEffect {
  const { request, fields } = reading;
  const wording = verbalWording(reading);
  const states = fields.filter(({ name }) => words.STATE_FIELDS.ends(name)).map(({ value }) => value);
  const deletes = request.method === "DELETE" || [...wording, ...states].some((name) => words.DESTROYING.has(name));
  if (pays(reading, deletes)) return "pays";
  if (deletes || states.some((value) => /^(deleted|trash(ed)?)$/i.test(value))) return "destroys";
  const commits = wording.some((name) => words.COMMITTING.has(name) || LABELS.FINISHES.ends(name));
  const isCommand = words.SIGNED_VERBS.covers(reading.call.names.at(-1) ?? reading.places.at(-1));
  return commits || isCommand || states.some((value) => words.FINAL_STATES.covers(value)) ? "commits" : "changes";
}

function pays({ press, call, fields, places, label, request, followsWrite }: CallContext, deletes: boolean): boolean {
  const control = press && activated(press);
  if (press && control && (classifyLabel(control, press.page) === "pays" || holdsCard(press.page))) return true;
  if (call.fields.some((field) => field.value !== "" && isCardField(field))) return true;
  if (deletes || places.some((place) => words.SETTINGS.has(place))) return false;
  const all = [...fields, ...request.query].filter(isOn);
  const hasAmount = all.some(({ name }) => namesAmount(name) || words.AMOUNT_FIELDS.has(name));
  const names = call.names.length > 0 ? call.names : places.slice(words.CAPTURING.covers(places.at(-1)) ? -2 : -1);
  if (names.some(namesPayment)) return true;
  if (hasAmount && names.some((name) => words.MOVING_MONEY.has(name))) return true;
  // A form that is only being saved may well record an amount and how it was paid.
  const isForm = LABELS.CHANGES.starts(label) && !followsWrite;
  const namesMeans = ({ path, value }: Field): boolean =>
    words.MEANS_OF_PAYMENT.has(path.join(" ")) || (/^\S+$/.test(value) && words.MEANS_OF_PAYMENT.has(value));
  return !isForm && hasAmount && all.some(namesMeans);
}
