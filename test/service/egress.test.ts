import { createSocket } from "node:dgram";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { dial } from "../../src/service/network/dial.js";
import { openProxy } from "../../src/service/network/index.js";
import { testSite } from "../support/surefoot.js";
import { deletion, SHOP, sharedService } from "./support.js";

// Every address here is a server that the test itself started on loopback.

const routes = { ...SHOP };
const it = sharedService({ routes });

/** A site that the operator has not allowed. It counts connections, so that sockets and bare handshakes count too. */
async function privateSite() {
  const site = await testSite({ "/": "<h1>Payroll</h1>" });
  const seen = { connections: 0 };
  site.server.on("connection", () => seen.connections++);
  return { ...site, seen };
}

test("a private address is refused at the door, in any spelling, and so is the service", async () => {
  const { port, seen } = await privateSite();
  const hosts = ["127.0.0.1", "localhost", "LOCALHOST.", "2130706433", "0x7f.1", "a@127.1", "intranet.test"];
  for (const url of [...hosts.map((host) => `http://${host}:${port}`), it.service.url]) {
    for (const task of [{ url }, { url: it.site.url, steps: [{ browse: url }] }]) {
      const { status, json } = await it.api("POST /v1/tasks", { steps: ["go on"], ...task });
      expect([status, json.error.code], url).toEqual([403, "not_allowed"]);
    }
  }
  expect(seen.connections).toBe(0);
});

test("a caller's http_auth reaches its site through the proxy, and its password is not shown", async () => {
  routes["/locked"] = ({ headers }, response) => {
    if (headers.authorization === `Basic ${btoa("clerk:quince-4471")}`) return "<dl><dt>Total<dd>quince-4471</dl>";
    response.writeHead(401, { "www-authenticate": 'Basic realm="Stores"' }).end();
  };
  const { json } = await it.api("POST /v1/tasks", {
    url: `${it.site.url}/locked`,
    http_auth: { username: "clerk", password: "quince-4471" },
    steps: [{ read: { what: "the total", into: "total" } }],
  });
  expect((await it.api(`GET /v1/tasks/${json.id}?wait=55`)).json.values).toEqual({ total: "••••••" });
});

test("nothing that an allowed page asks for reaches a private address, though it does in the operator's run", async () => {
  const inner = await privateSite();
  const udp = createSocket("udp4");
  await once(udp.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void udp.close());
  let packets = 0;
  udp.on("message", () => packets++);
  new WebSocketServer({ server: it.site.server }).on("connection", (socket) => socket.send("hello"));
  routes["/hop"] = (_, response) => void response.writeHead(302, { location: `${inner.url}/hop` }).end();
  routes["/busy"] = `<body><script>
    const tag = (name, src) => new Promise((done) =>
      document.body.append(Object.assign(document.createElement(name), { src, onload: done, onerror: done })));
    const socket = (url) => new Promise((done) => Object.assign(new WebSocket(url), { onmessage: done, onclose: done }));
    const worker = new Worker(URL.createObjectURL(new Blob(['fetch("${inner.url}/worker").finally(() => postMessage(1))'])));
    const peer = new RTCPeerConnection({ iceServers: [{ urls: "stun:127.0.0.1:${udp.address().port}" }] });
    peer.createDataChannel("x");
    Promise.allSettled([
      socket("ws://127.0.0.1:${it.site.port}"), socket("ws://127.0.0.1:${inner.port}/socket"),
      tag("img", "${inner.url}/image"), tag("iframe", "${inner.url}/frame"), tag("script", "http://intranet.test:${inner.port}/script"),
      fetch("${inner.url}/fetch"), fetch("/hop"), new Promise((done) => (worker.onmessage = done)), peer.setLocalDescription(),
    ]).then(([own]) => document.body.append("All tried, " + own.value.data));
  </script>`;
  const task = { url: `${it.site.url}/busy`, steps: [{ wait_for: { text: "All tried, hello" } }] };

  expect(await it.run(task)).toMatchObject({ status: "done" });
  expect({ ...inner.seen, packets }).toEqual({ connections: 0, packets: 0 });
  expect(it.logged).toContainEqual(
    expect.objectContaining({ event: "connection_stopped", host: `127.0.0.1:${inner.port}` }),
  );

  expect(await it.surefoot.run(task)).toMatchObject({ status: "done" });
  const reached = new Set(inner.received.map(({ path }) => path));
  expect([...reached].sort()).toEqual(["/fetch", "/frame", "/hop", "/image", "/script", "/socket", "/worker"]);
});

test("a redirect to a private address fails the task, whatever the task's own allow says", async () => {
  const inner = await privateSite();
  routes["/away"] = (_, response) => void response.writeHead(302, { location: inner.url }).end();
  const view = await it.run({
    url: `${it.site.url}/away`,
    allow: ["127.0.0.1"],
    steps: [{ verify: { no_text: "x7" } }],
  });
  expect([view.status, inner.seen.connections]).toEqual(["failed", 0]);
});

test("a commit whose connection drops behind the proxy is sent once, and its outcome is unknown", async () => {
  routes["POST /delete"] = (_, response) => void response.destroy();
  const { id, pending } = await it.run(deletion(it.site.url));
  await it.approver("POST /v1/approvals/confirm", { token: pending.token, approve: true });
  expect([(await it.settled(id)).status, it.site.at("/delete").length]).toEqual(["outcome_unknown", 1]);
});

test("a name is judged at each connection, so it cannot be rebound", async () => {
  const inner = await privateSite();
  const answers = [it.site.port, inner.port];
  const proxy = await openProxy({
    egress: { allow: [`127.0.0.1:${it.site.port}`] },
    resolve: async () => [{ host: "127.0.0.1", port: answers.shift() }],
    env: {},
    onFailure() {},
  });
  onTestFinished(proxy.close);
  const get = async () => text((await once(request(proxy.url, { path: "http://shifty.test/" }).end(), "response"))[0]);
  expect(await get()).toContain("Orders");
  await expect(get()).rejects.toThrow("socket hang up");
  expect(inner.seen.connections).toBe(0);
});

test("a connection goes through the operator's proxy, with its credentials", async () => {
  const upstream = await testSite({});
  const asked: string[] = [];
  upstream.server.on("connect", ({ url, headers }, socket) => {
    asked.push(`${url} ${atob(headers["proxy-authorization"].slice(6))}`);
    socket.end("HTTP/1.1 200 OK\r\n\r\nhello");
  });
  const env = { HTTPS_PROXY: `ann:p%40ss@127.0.0.1:${upstream.port}` };
  const socket = await dial({ host: "a.test", port: 443 }, { addresses: [], named: true }, { secure: true, env });
  expect([await text(socket), asked]).toEqual(["hello", ["a.test:443 ann:p@ss"]]);
});

test("cookies, compression and a redirect pass through the proxy unchanged", async () => {
  routes["/enter"] = (_, response) =>
    void response.writeHead(302, { location: "/in", "set-cookie": ["a=1", "b=2"] }).end();
  routes["/in"] = ({ headers }, response) => {
    response.writeHead(200, { "content-encoding": "gzip", "content-type": "text/html; charset=utf-8" });
    response.end(gzipSync(`<p>Zoë has ${headers.cookie}</p>`));
  };
  const view = await it.run({ url: `${it.site.url}/enter`, steps: [{ verify: { text: "Zoë has a=1; b=2" } }] });
  expect(view.status).toBe("done");
});

test("a caller is told why the proxy made no connection", async () => {
  const { status, error } = await it.run({ url: "https://misspelt.invalid/", steps: ["go on"] });
  expect([status, error.code, error.hint]).toEqual([
    "failed",
    "unreachable",
    expect.stringMatching(/does not resolve/),
  ]);
});
