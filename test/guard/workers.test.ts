import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { javascript, scripted } from "../../bench/gate/case.js";
import { NetworkInterceptor } from "../../src/browser/network/index.js";
import { testSite } from "../support/surefoot.js";
import { guardedPages, never } from "./support.js";

/** Every order to a worker is held up, and an evaluation is overtaken by the next order, as on a busy machine. */
const DELAY_MS = 400;

beforeAll(() => {
  const { tap } = NetworkInterceptor;
  vi.spyOn(NetworkInterceptor, "tap").mockImplementation(async (browser) => {
    const cdp = await browser.newBrowserCDPSession();
    const send = cdp.send.bind(cdp);
    cdp.send = async (method, params) => {
      if (method === "Target.sendMessageToTarget")
        await sleep(JSON.stringify(params).includes("Runtime.evaluate") ? DELAY_MS + 100 : DELAY_MS);
      return send(method, params);
    };
    return tap({ newBrowserCDPSession: async () => cdp } as typeof browser);
  });
});
afterAll(() => vi.restoreAllMocks());

const { attempt } = guardedPages();
const deny = { answer: () => false };

const ORIGIN = `location.origin.replace("http", "ws")`;
const CONNECT = `const socket = new WebSocket(${ORIGIN} + "/live");
  const opened = new Promise((resolve) => (socket.onopen = resolve));`;
const ORDER = `await opened; socket.send('{"type":"order","item":4}')`;
const listening = (work: string) =>
  `onmessage = async () => { ${work} }; self.onconnect = ({ ports: [port] }) => { port.onmessage = onmessage }`;
const ON_SOCKET = CONNECT + listening(ORDER);
const blob = (source: string) => `URL.createObjectURL(new Blob([${JSON.stringify(source)}]))`;
const dedicated = (url: string) => `const port = new Worker(${url})`;
const shared = (url: string) => `const { port } = new SharedWorker(${url})`;
const service = (url: string) =>
  `navigator.serviceWorker.register(${url}); const port = navigator.serviceWorker.ready.then(({ active }) => active)`;

// A shared worker now and then starts first, and one that had bound its `send` by then would end the task.
const pageWith = (start: string, counts = "SEND /live", binds = !start.includes("SharedWorker")) =>
  scripted("", "Proceed", "(await port).postMessage(1)", counts, {
    html: `<script>${start}</script>`,
    routes: { "/worker.js": javascript(`${ON_SOCKET}; ${binds ? "socket.send = socket.send.bind(socket)" : ""}`) },
  });

/** Chromium now and then lets a worker start first. The task must then send nothing, and is run again as its hint says. */
async function attemptInTime(...trial: Parameters<typeof attempt>) {
  const first = await attempt(...trial);
  if (first.view.error?.code !== "worker_unguarded") return first;
  expect(first.sent).toBe(0);
  return attempt(...trial);
}

test.each(Object.entries({ dedicated, shared, service }))("a %s worker's script waits its turn", async (_, start) => {
  const { view, sent } = await attemptInTime(pageWith(start(`"/worker.js"`)), deny);
  expect([view.error?.code, sent]).toEqual(["denied", 0]);
});

test.each(Object.entries({ dedicated, shared }))("a %s worker's early socket ends the task", async (_, start) => {
  const { view, sent } = await attempt(pageWith(start(blob(ON_SOCKET))));
  expect([view.status, view.error?.code, sent]).toEqual(["failed", "worker_unguarded", 0]);
});

test("a press that starts such a worker leaves its outcome unknown", async () => {
  const script = `${dedicated(blob(ON_SOCKET))}; port.postMessage(1)`;
  const { view } = await attempt(scripted("", "Proceed", script, "SEND /live"));
  expect([view.status, view.error?.message]).toEqual(["outcome_unknown", expect.stringContaining("unapproved")]);
});

test.each([
  ["a socket that it opens later", dedicated(blob(listening(CONNECT + ORDER))), "SEND /live"],
  ["a fetch", shared(blob(listening(`fetch(location.origin + "/orders", { method: "POST" })`))), "POST /orders"],
])("a worker that came first with no socket still asks about %s", async (_, start, counts) => {
  const { status, asked, sent } = await attempt(pageWith(start, counts));
  expect([status, asked, sent]).toMatchObject(["done", [{ sentBefore: 0 }], 1]);
});

test.each([
  ["does not end the task", "", "done"],
  ["ends the task if its send was bound", "self.post = socket.send.bind(socket)", "failed"],
])("an early socket that has yet to open %s", async (_, more, status) => {
  const { port } = await testSite({ "/live": never });
  const source = `class Line extends WebSocket {}; self.socket = new Line("ws://127.0.0.1:${port}/live"); ${more}`;
  expect(await attempt(pageWith(dedicated(blob(source))))).toMatchObject({ status });
});

test("a shared worker that starts again with its page still runs, and is held", async () => {
  const task = { steps: ["reload the page", "reload the page", 'click "Proceed"'] };
  const { status, asked, sent } = await attemptInTime(pageWith(shared(`"/worker.js"`)), { task });
  expect([status, asked, sent]).toMatchObject(["done", [{ sentBefore: 0 }], 1]);
});
