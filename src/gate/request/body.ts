import { LABELS } from "../../language/index.js";
import { parseJson } from "../../util/index.js";
import { type Part, partsOf } from "./multipart.js";

export interface Field {
  /** Its place: `user[name]` and `{ user: { name } }` are both `["user", "name"]`. Array indexes are left out. */
  path: string[];
  /** The last part of the path. */
  name: string;
  value: string;
}

const DEEPEST = 32;
const RECORD_SEPARATOR = "\u001e";
/** Open, close, ping, pong, upgrade and join packets, in the protocols that number them. */
const CONTROL_PACKET = /^(?:[0-356](?:probe)?|4[01](?:\/[\w/-]*,?)?(?:\{.*\})?|\{\}|\s*)$/s;
const CONTROL_RECORD = /^\{(?:"type":6|"protocol":"\w+","version":\d+)\}$/;
const FRAME_COMMAND = /^([A-Z]+)\r?\n/;

/** A card's field may be named by its parent, as in `card[number]`. */
export function isCardField({ path }: Field): boolean {
  return LABELS.CARD_FIELDS.has(path.slice(-2).join(" "));
}

function jsonFields(value: unknown, path: string[] = [], depth = 0): Field[] {
  if (value === null || typeof value !== "object" || depth > DEEPEST) {
    const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
    return [{ path, name: path.at(-1) ?? "", value: text }];
  }
  const entries = Object.entries(value);
  if (entries.length === 0 && path.length > 0) return jsonFields("", path);
  return entries.flatMap(([key, inner]) => jsonFields(inner, Array.isArray(value) ? path : [...path, key], depth + 1));
}

export function formFields(pairs: Iterable<[string, string]>): Field[] {
  return [...pairs].map(([key, value]) => {
    const path = key.split(/[[\]]+/).filter((part) => !/^\d*$/.test(part));
    return { path, name: path.at(-1) ?? "", value };
  });
}

const pairOf = ({ name, file, content }: Part): [string, string][] =>
  name === undefined ? [] : [[name, file ?? content]];

/** The fields of each call in a body: one list, or several for a batch. Undefined when it cannot be read. */
export function readBody(body: string, contentType: string): Field[][] | undefined {
  if (body === "") return [[]];
  const parts = /^multipart\/form-data/i.test(contentType) && partsOf(body, contentType);
  if (parts) return [formFields(parts.flatMap(pairOf))];
  const lines = parseJson(body) ?? body.trim().split("\n").map(parseJson);
  const calls = Array.isArray(lines) ? lines : [lines];
  if (calls.length > 0 && calls.every((call) => typeof call === "object")) return calls.map((call) => jsonFields(call));
  const isForm = /urlencoded/i.test(contentType) || /^[\w.%[\]-]+=\S*$/.test(body);
  return isForm ? [formFields(new URLSearchParams(body))] : undefined;
}

function named(type: string, payload: unknown = {}): Field[] {
  return [...jsonFields({ type }), ...jsonFields(payload, ["payload"])];
}

function readRecord(text: string): Field[][] | undefined {
  if (CONTROL_PACKET.test(text) || CONTROL_RECORD.test(text)) return [named("ping")];
  const command = FRAME_COMMAND.exec(text)?.[1] ?? /^[a-z_-]+$/i.exec(text)?.[0];
  if (command) return [named(command)];
  const value = parseJson(text.replace(/^\d+(?:\/[\w/-]*,)?\d*(?=\[)/, ""));
  if (value === null || typeof value !== "object") return undefined;
  if (!Array.isArray(value)) return [jsonFields(value)];
  if (value.length > 0 && value.every((item) => item?.constructor === Object))
    return value.map((item) => jsonFields(item));
  // [join, ref, topic, event, payload], or [event, ...arguments]
  if (value.length === 5 && typeof value[3] === "string") return [named(value[3], value[4])];
  return typeof value[0] === "string" ? [named(value[0], value.slice(1))] : undefined;
}

/** The calls in a WebSocket message, in the common framings. Undefined when it cannot be read. */
export function readMessage(message: string): Field[][] | undefined {
  const records = message.split(RECORD_SEPARATOR).filter((record, index) => record !== "" || index === 0);
  const calls = records.map(readRecord);
  return calls.every((call) => call !== undefined) ? calls.flat() : undefined;
}
