import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { connect as connectSecurely } from "node:tls";

/** RFC 1928: "no authentication", and "succeeded" with no bound address. */
const SOCKS = { welcome: Buffer.of(5, 0), connected: Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0) };

export interface Tether {
  /** For a context's proxy. */
  url: string;
  cut(): void;
}

/**
 * A relay through which all of one context's connections pass. A browser sends the requests that a client holds once
 * that client is gone. The relay goes with the client, so that they reach nobody. With `proxy`, it leads only there.
 */
export async function openTether(proxy?: string): Promise<Tether> {
  const sockets = new Set<Socket>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket
      .setNoDelay()
      .on("error", () => socket.destroy())
      .on("close", () => sockets.delete(socket));
  };

  async function toSite(client: Socket): Promise<Socket> {
    await once(client, "data");
    client.write(SOCKS.welcome);
    // Chromium always gives the host as a name, after its length in the fifth byte, and then the port.
    const [request] = (await once(client, "data")) as [Buffer];
    const to = { host: request.subarray(5, -2).toString(), port: request.readUInt16BE(request.length - 2) };
    const site = track(connect({ ...to, autoSelectFamily: true }));
    await once(site, "connect");
    client.write(SOCKS.connected);
    return site;
  }

  async function toProxy({ protocol, hostname, port }: URL): Promise<Socket> {
    const host = hostname.replace(/^\[|\]$/g, "");
    return track(
      protocol === "https:" ? connectSecurely(Number(port || 443), host) : connect(Number(port || 80), host),
    );
  }

  const server = createServer((client) => {
    (proxy ? toProxy(new URL(proxy)) : toSite(client)).then(
      (far) => pipeline(client, far, client, () => far.destroy()),
      () => client.destroy(),
    );
    track(client);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `${proxy ? "http" : "socks5"}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
