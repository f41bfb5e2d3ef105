import { parseJson } from "../../util/index.js";
import { type Field, jsonFields } from "./body.js";

const RECORD_SEPARATOR = "\u001e";
/** Open, close, ping, pong, upgrade and join packets, in the protocols that number them. */
const CONTROL_PACKET = /^(?:[0-356](?:probe)?|4[01](?:\/[\w/-]*,?)?(?:\{.*\})?|\{\}|\s*)$/s;
const CONTROL_RECORD = /^\{(?:"type":6|"protocol":"\w+","version":\d+)\}$/;
const FRAME_COMMAND = /^([A-Z]+)\r?\n/;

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
