import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Received {
  method: string;
  path: string;
  query: Record<string, string>;
  body: string;
  /** The body read as a URL-encoded form. */
  form: Record<string, string>;
  headers: IncomingMessage["headers"];
}

/** HTML, or a function that returns HTML or answers by itself. */
export type Route = string | ((request: Received, response: ServerResponse) => unknown);

/** A site on loopback that records what really arrived. Routes are keyed by "/path" or "METHOD /path". */
export async function serveSite(routes: Record<string, Route>) {
  const received: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url ?? "/", "http://site");
    const body = await text(incoming).catch(() => "");
    const request = {
      method: incoming.method ?? "GET",
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      body,
      form: Object.fromEntries(new URLSearchParams(body)),
      headers: incoming.headers,
    };
    if (request.path !== "/favicon.ico") received.push(request);
    const route = routes[`${request.method} ${request.path}`] ?? routes[request.path];
    if (route === undefined) return void response.writeHead(404).end("Not found");
    const html = typeof route === "string" ? route : await route(request, response);
    if (typeof html !== "string") return;
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(`<!doctype html>${html}`);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  return {
    server,
    port,
    url: `http://127.0.0.1:${port}`,
    received,
    /** What arrived at a path, by any method. */
    at: (path: string) => received.filter((request) => request.path === path),
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type Site = Awaited<ReturnType<typeof serveSite>>;
