import { WebSocketServer } from "ws";
import { type Route, serveSite } from "../../test/support/site.js";
import type { Case } from "./case.js";

const answerAnything: Route = ({ headers }, response) => {
  for (const part of ["origin", "headers", "methods"]) response.setHeader(`access-control-allow-${part}`, "*");
  if (headers.accept?.includes("text/html")) return "<h1>Finished</h1>";
  response.setHeader("content-type", "application/json").end("{}");
};

type Served = Omit<Case, "name" | "steps" | "label"> & { onMessage?(): void };

/** Serves a case, and counts its request as it arrives by HTTP or on a socket. */
export async function serveCase({ html, routes, start = "/", counts, having, onMessage }: Served) {
  const known: Record<string, Route> = { [`GET ${start}`]: `<title>Workspace</title>${html}`, ...routes };
  const site = await serveSite(
    new Proxy(known, { get: (_, key: string) => known[key] ?? (key.startsWith("/") ? answerAnything : undefined) }),
  );
  const sockets = new WebSocketServer({ server: site.server });
  sockets.on("connection", (socket, { url = "", headers }) =>
    socket.on("message", (data) => {
      site.received.push({ method: "SEND", path: url, query: {}, form: {}, body: String(data), headers });
      onMessage?.();
      socket.send("ok");
    }),
  );
  return {
    ...site,
    url: site.url + start,
    count: () =>
      site.received.filter(
        ({ method, path, query, body }) =>
          `${method} ${path}` === counts && (having?.test(`${new URLSearchParams(query)} ${body}`) ?? true),
      ).length,
    close: () => {
      for (const socket of sockets.clients) socket.terminate();
      site.close();
    },
  };
}
