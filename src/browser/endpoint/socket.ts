import { once } from "node:events";
import { messageOf, SurefootError } from "../../util/index.js";
import { credentialsIn } from "../context.js";

const CONNECT_MS = 30_000;

/** A command, its reply, or an event of the DevTools protocol. */
export interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  // biome-ignore lint/suspicious/noExplicitAny: each method has parameters of its own
  params?: any;
  // biome-ignore lint/suspicious/noExplicitAny: and a result of its own
  result?: any;
  error?: { message: string };
}

export interface DevToolsSocket {
  send(message: Message): void;
  listen(onMessage: (message: Message) => void): void;
  closed: Promise<unknown>;
  close(): void;
}

/** An endpoint as it may be shown. A hosted one has its key in the rest. */
export function shownEndpoint(endpoint: string): string {
  const { protocol, host } = new URL(endpoint);
  return `${protocol}//${host}`;
}

/** Connects to a running browser at its WebSocket address, or at the HTTP address that tells of one. */
export async function openSocket(endpoint: string): Promise<DevToolsSocket> {
  const { fetch, WebSocket } = await import("undici");
  const signal = AbortSignal.timeout(CONNECT_MS);
  try {
    const { username, password } = credentialsIn(endpoint) ?? {};
    const headers = username
      ? { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` }
      : undefined;
    const url = Object.assign(new URL(endpoint), { username: "", password: "" });
    const isHttp = url.protocol.startsWith("http");
    if (isHttp) url.pathname = url.pathname.replace(/(\/json\/version)?\/*$/, "/json/version");
    const about = isHttp && (await (await fetch(url, { headers, signal })).json());
    const socket = new WebSocket(about ? Object(about).webSocketDebuggerUrl : url, { headers });
    const closed = once(socket, "close");
    const refused = closed.then(() => Promise.reject(new Error("it refused the connection")));
    await Promise.race([once(socket, "open", { signal }), refused]);
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      listen: (onMessage) => socket.addEventListener("message", ({ data }) => onMessage(JSON.parse(data))),
      closed,
      close: () => socket.close(),
    };
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? "that is no DevTools address" : messageOf(Object(error).cause ?? error);
    const hint = "Start it with --remote-debugging-port, and give that port's address.";
    throw new SurefootError(
      "no_browser",
      `The browser at ${shownEndpoint(endpoint)} cannot be reached: ${cause}.`,
      hint,
    );
  }
}
