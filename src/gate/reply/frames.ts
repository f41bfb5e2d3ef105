import { parseJson } from "../../util/index.js";

/** A socket message with its framing taken off. */
export interface Frame {
  /** What pairs a reply with its call. */
  id?: string;
  /** Its protocol answers every call that has an id. */
  isCall?: boolean;
  /** Its id is there to be answered, and is not just a record's. */
  expectsReply?: boolean;
  content: unknown;
}

const SOCKET_IO = /^4([23])(?:\/[^,]*,)?(\d*)(\[.*)$/s;
const IDS = ["invocationId", "ref", "requestId", "request_id", "id"];

/** Reads Socket.IO, Phoenix, STOMP, SignalR and plain JSON. A ping, or any other bare word, has no content. */
export function frameOf(message: string): Frame {
  if (/^error\b/i.test(message)) return { content: { error: /^message:(.*)/m.exec(message)?.[1] ?? message } };
  const [, packet, ack, list] = SOCKET_IO.exec(message) ?? [];
  const value = parseJson(list ?? message.split("\u001e")[0] ?? "");
  if (Array.isArray(value)) {
    // LiveView answers each of its events, whereas a Phoenix channel need not answer a push.
    if (!packet && value.length === 5)
      return { id: value[1] ?? undefined, isCall: value[3] === "event", content: value[4] };
    const [first, second] = value;
    const content =
      packet === "3" ? (first ?? second) : typeof first === "string" ? { type: first, payload: second } : value;
    return { id: ack || undefined, isCall: Boolean(ack), content };
  }
  if (typeof value !== "object" || value === null) return { content: undefined };
  const members = value as Record<string, unknown>;
  const id = IDS.map((name) => members[name]).find((one) => one !== undefined && one !== null);
  const isCall = id !== undefined && ("jsonrpc" in members || "invocationId" in members);
  const expectsReply = id !== undefined && id !== members.id;
  return { id: id === undefined ? undefined : String(id), isCall, expectsReply, content: value };
}
