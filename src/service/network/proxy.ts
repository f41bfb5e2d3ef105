import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { type Environment, messageOf } from "../../util/index.js";
import { authorityOf, endpointOf } from "./addresses.js";
import { dial } from "./dial.js";
import { type EgressPolicy, routeTo } from "./egress-policy.js";
import type { Resolve } from "./resolver.js";

interface ProxyOptions {
  egress: EgressPolicy;
  resolve: Resolve;
  env: Environment;
  /** Told of each connection that was refused or could not be made. */
  onFailure(authority: string, why: string): void;
}

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*)$/i;
/** Browsers send long cookies and addresses, and sites long policies. */
const MAX_HEADER_BYTES = 256 * 1024;

/**
 * A forward proxy on loopback for one task's browser context. Every page, redirect, subresource and socket comes
 * through it, and goes only to an address that was judged. A failure is passed on as a dropped connection, never as a
 * reply, which could be taken for the site's own.
 */
export async function openProxy(options: ProxyOptions): Promise<{ url: string; close(): void }> {
  const { egress, resolve, env, onFailure } = options;
  const sockets = new Set<Duplex>();
  const track = <Stream extends Duplex>(socket: Stream): Stream => {
    sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
  };

  async function open(url: URL, client: Duplex): Promise<Socket> {
    const to = endpointOf(url);
    try {
      const route = await routeTo(to, egress, resolve);
      const site = track(await dial(to, route, { secure: url.protocol === "https:", env }));
      if (client.destroyed) site.destroy();
      return site;
    } catch (error) {
      onFailure(authorityOf(to), messageOf(error) || String(Object(error).code));
      throw error;
    }
  }

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? "");
    const site = await open(url, incoming.socket);
    const outgoing = request({
      createConnection: () => site,
      method: incoming.method,
      path: incoming.url?.replace(/^\w+:\/\/[^/]*/, ""),
      headers: forOneUse(incoming.rawHeaders),
      maxHeaderSize: MAX_HEADER_BYTES,
      // As forgiving as a browser. Nothing can be smuggled over a connection that carries one request.
      insecureHTTPParser: true,
    });
    response.on("close", () => site.destroy());
    const [reply] = (await once(
      incoming.pipe(outgoing).on("error", () => response.destroy()),
      "response",
    )) as [IncomingMessage];
    response.writeHead(reply.statusCode ?? 502, forOneUse(reply.rawHeaders));
    pipeline(reply, response, () => {});
  }

  async function relay(incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const site = await open(new URL(`https://${incoming.url}`), client);
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    site.write(head);
    pipeline(client, site, client, () => site.destroy());
  }

  const server = createServer({ requestTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES })
    .on("connection", track)
    .on("request", (incoming, response) => forward(incoming, response).catch(() => response.destroy()))
    .on("connect", (incoming, client, head) => relay(incoming, client, head).catch(() => client.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** No connection is reused, because Chromium sends a request again when a reused connection drops. */
function forOneUse(rawHeaders: string[]): string[] {
  const kept = rawHeaders.filter((_, at) => !HOP_BY_HOP.test(rawHeaders[at - (at % 2)] ?? ""));
  return [...kept, "Connection", "close"];
}
