import { wrap } from "../hooks.js";
import { announce } from "./announce.js";
import { noteAsked } from "./arrivals.js";
import { resume } from "./cause.js";
import { noteFailure } from "./failures.js";
import { beginSending, type Sending } from "./requests.js";
import { nativeTimeout } from "./timers.js";

/** No layer of the browser's protocol can stop a WebSocket message, so each one waits here for Node's word. */

interface Waiting {
  socket: WebSocket;
  sending: Sending;
  send(): void;
}

export type Heard = { kind: "message"; text: string } | { kind: "silence" } | { kind: "broken" };

interface Listener {
  socket: WebSocket;
  heard: Heard[];
  over: AbortController;
  wake?(): void;
}

const UNREADABLE = "\u0000";
const LONGEST_BINARY = 100_000;

const waiting = new Map<number, Waiting>();
const listeners = new Map<number, Listener>();
const closings = new WeakMap<WebSocket, () => void>();
// An id must not mean something in the next document of the same frame.
let lastId = Math.floor(Math.random() * 2 ** 40);

/** The page may reuse its buffer as soon as `send` returns. */
function copyOf(data: unknown): unknown {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  return data instanceof ArrayBuffer ? data.slice(0) : data instanceof Blob ? data : String(data);
}

/** The text inside a binary message still tells whether it holds what was typed. */
function textOf(data: unknown): string {
  if (typeof data === "string") return data;
  return (
    UNREADABLE + (data instanceof Blob ? "" : new TextDecoder().decode((data as Uint8Array).slice(0, LONGEST_BINARY)))
  );
}

function isBehind(socket: WebSocket): boolean {
  return [...waiting.values()].some((message) => message.socket === socket);
}

function take(id: number, send: boolean): Waiting | undefined {
  const message = waiting.get(id);
  if (!message) return undefined;
  waiting.delete(id);
  const { socket } = message;
  const open = socket.readyState === WebSocket.OPEN;
  if (send && open) {
    message.send();
    noteAsked(message.sending.cause);
  }
  if (!isBehind(socket)) closings.get(socket)?.();
  return open ? message : undefined;
}

export function passMessage(id: number): void {
  take(id, true);
}

export function dropMessage(id: number): void {
  const message = take(id, false);
  if (message) noteFailure({ ...message.sending, isAwaited: () => true });
}

/** Sends a message, and keeps what its socket hears from then on. */
export function releaseMessage(id: number): "sent" | "unsent" {
  const message = take(id, true);
  if (!message) return "unsent";
  const { socket, sending } = message;
  const listener: Listener = { socket, heard: [], over: new AbortController() };
  const listening = { signal: listener.over.signal, capture: true };
  const hear = (heard: Heard): void => {
    resume(sending.cause);
    listener.heard.push(heard);
    listener.wake?.();
  };
  socket.addEventListener("message", ({ data }) => hear({ kind: "message", text: String(data) }), listening);
  socket.addEventListener("close", ({ wasClean }) => hear({ kind: wasClean ? "silence" : "broken" }), listening);
  listeners.set(id, listener);
  return "sent";
}

export async function nextReply(id: number, limitMs: number): Promise<Heard> {
  const listener = listeners.get(id);
  if (listener?.heard.length === 0)
    await new Promise<void>((resolve) => {
      listener.wake = resolve;
      nativeTimeout(resolve, limitMs);
    });
  return listener?.heard.shift() ?? { kind: listener?.socket.bufferedAmount ? "broken" : "silence" };
}

export function stopListening(id: number): void {
  listeners.get(id)?.over.abort();
  listeners.delete(id);
}

export function holdSocketMessages(): void {
  wrap(WebSocket.prototype, "send", (call, args, socket: WebSocket) => {
    if (socket.readyState !== WebSocket.OPEN || args.length === 0) return call(...args);
    const data = copyOf(args[0]);
    const sending = beginSending("SEND", socket.url);
    waiting.set(++lastId, { socket, sending, send: () => call(data) });
    announce({ url: socket.url, body: textOf(data), message: lastId }, sending.cause);
  });
  wrap(WebSocket.prototype, "close", (call, args, socket: WebSocket) =>
    isBehind(socket) ? void closings.set(socket, () => call(...args)) : call(...args),
  );
  // What these send cannot be held. Sites that prefer them fall back to a WebSocket.
  for (const name of ["WebSocketStream", "WebTransport"]) Reflect.deleteProperty(self, name);
}
