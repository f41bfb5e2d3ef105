import { wrap } from "../hooks.js";
import { announce } from "./announce.js";
import { resume } from "./cause.js";
import { beginSending, type Sending } from "./requests.js";
import { nativeTimeout } from "./timers.js";

/** No layer of the browser's protocol can stop a WebSocket message, so each one waits here for Node's word. */

interface Waiting {
  socket: WebSocket;
  sending: Sending;
  send(): void;
}

/** A message needs no reply. With none in this time, and the socket still open, it is taken as delivered. */
const REPLY_MS = 500;
const UNREADABLE = "\u0000";

const waiting = new Map<number, Waiting>();
const closings = new WeakMap<WebSocket, () => void>();
// An id must not mean something in the next document of the same frame.
let lastId = Math.floor(Math.random() * 2 ** 40);

/** The page may reuse its buffer as soon as `send` returns. */
function copyOf(data: unknown): unknown {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  return data instanceof ArrayBuffer ? data.slice(0) : data instanceof Blob ? data : String(data);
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
  if (send && open) message.send();
  if (!isBehind(socket)) closings.get(socket)?.();
  return open ? message : undefined;
}

export function passMessage(id: number): void {
  take(id, true);
}

export function dropMessage(id: number): void {
  take(id, false);
}

export async function releaseMessage(id: number): Promise<"answered" | "lost" | "unsent"> {
  const message = take(id, true);
  if (!message) return "unsent";
  const { socket, sending } = message;
  const heard = new AbortController();
  const listening = { signal: heard.signal, capture: true };
  return new Promise<"answered" | "lost">((resolve) => {
    const answered = (): void => {
      resume(sending.cause);
      resolve("answered");
    };
    const check = (): void => void (socket.bufferedAmount > 0 ? nativeTimeout(check, REPLY_MS) : resolve("answered"));
    socket.addEventListener("message", answered, listening);
    socket.addEventListener("close", ({ wasClean }) => resolve(wasClean ? "answered" : "lost"), listening);
    nativeTimeout(check, REPLY_MS);
  }).finally(() => heard.abort());
}

export function holdSocketMessages(): void {
  wrap(WebSocket.prototype, "send", (call, args, socket: WebSocket) => {
    if (socket.readyState !== WebSocket.OPEN || args.length === 0) return call(...args);
    const data = copyOf(args[0]);
    const sending = beginSending();
    waiting.set(++lastId, { socket, sending, send: () => call(data) });
    announce({ url: socket.url, body: typeof data === "string" ? data : UNREADABLE, message: lastId }, sending.cause);
  });
  wrap(WebSocket.prototype, "close", (call, args, socket: WebSocket) =>
    isBehind(socket) ? void closings.set(socket, () => call(...args)) : call(...args),
  );
  // What these send cannot be held. Sites that prefer them fall back to a WebSocket.
  for (const name of ["WebSocketStream", "WebTransport"]) Reflect.deleteProperty(self, name);
}
