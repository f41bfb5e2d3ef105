import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect, isIP, type Socket } from "node:net";
import { urlToHttpOptions } from "node:url";
import { type Environment, proxyFor } from "../../util/index.js";
import { authorityOf, type Endpoint, isThisMachine } from "./addresses.js";
import type { Route } from "./egress-policy.js";

const CONNECT_MS = 30_000;

interface DialOptions {
  secure: boolean;
  env: Environment;
}

/** Connects along a route: directly, or through the proxy that the operator's environment names. */
export async function dial(to: Endpoint, route: Route, options: DialOptions): Promise<Socket> {
  const { proxy, target } = wayTo(to, route, options);
  if (!target) throw new Error(`${to.host} does not resolve`);
  return proxy ? tunnel(proxy, target) : direct(route.addresses, target.port);
}

export function wayTo(to: Endpoint, route: Route, { secure, env }: DialOptions): { proxy?: URL; target?: Endpoint } {
  const local = route.addresses.some(({ host }) => isThisMachine(host, []));
  const proxy = local ? undefined : proxyFor({ ...to, secure }, env);
  // That proxy would resolve a name again, so it is given one only if the operator vouched for the name.
  return { proxy, target: proxy && route.named ? to : route.addresses[0] };
}

async function direct(addresses: Endpoint[], port: number): Promise<Socket> {
  const found = addresses.map(({ host }) => ({ address: host, family: isIP(host) }));
  const socket = connect({
    host: "already-resolved",
    port,
    autoSelectFamily: true,
    lookup: (_host, _options, done) => done(null, found),
  });
  await once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_MS) }).catch((error) => {
    socket.destroy();
    throw error;
  });
  return socket;
}

async function tunnel(proxy: URL, to: Endpoint): Promise<Socket> {
  const { auth, ...server } = urlToHttpOptions(proxy);
  const path = authorityOf(to);
  const headers = {
    host: path,
    ...(auth && { "proxy-authorization": `Basic ${Buffer.from(auth).toString("base64")}` }),
  };
  const send = proxy.protocol === "https:" ? httpsRequest : httpRequest;
  const servername = server.hostname ?? "";
  const request = send({ ...server, method: "CONNECT", path, headers, agent: false, servername });
  const [reply, socket, head] = await once(request.end(), "connect", { signal: AbortSignal.timeout(CONNECT_MS) }).catch(
    (error) => {
      request.on("error", () => {}).destroy();
      throw error;
    },
  );
  socket.unshift(head);
  if (reply.statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`the proxy answered with HTTP ${reply.statusCode}`);
}
