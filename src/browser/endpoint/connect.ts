import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "playwright";
import { isLoopback, SurefootError } from "../../util/index.js";
import { type Launched, loadPlaywright, unlessFrozenOr } from "../launch.js";
import { OwnContexts } from "./own-contexts.js";
import { openSocket, shownEndpoint } from "./socket.js";

const PROBE_MS = 5000;
const UNTETHERED = {
  reason:
    "The browser at browser_endpoint is on another machine or network, so it would send a request that waits for approval if the connection to it dropped.",
  hint: "Run Surefoot on that machine, or unset browser_endpoint for tasks that commit.",
};

/** A caller's limits rest on a proxy on this machine, and on switches that the browser is started with. */
export function noLimitsOnEndpoint(): SurefootError {
  return new SurefootError(
    "not_allowed",
    "A caller's task cannot run on the browser at browser_endpoint, where its network limits could not be enforced.",
    "The operator can save the task under --tasks, or unset browser_endpoint.",
  );
}

export async function connect(endpoint: string): Promise<Launched> {
  const { chromium } = loadPlaywright();
  const connection = new OwnContexts(await openSocket(endpoint));
  const unlessFrozen = unlessFrozenOr(() => connection.close());
  const browser = await unlessFrozen(chromium.connectOverCDP(connection, { noDefaults: true }));
  connection.tethers = isLoopback(new URL(endpoint).hostname) && (await unlessFrozen(sharesLoopback(browser)));
  return {
    browser,
    path: shownEndpoint(endpoint),
    unlessFrozen,
    cannotCommit: connection.tethers ? undefined : UNTETHERED,
  };
}

/** A port on this machine may lead into a container, or down a tunnel. */
async function sharesLoopback(browser: Browser): Promise<boolean> {
  let isReached = false;
  const server = createServer((_, response) => {
    isReached = true;
    response.end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const page = await browser.newPage();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await page.goto(url, { timeout: PROBE_MS, waitUntil: "commit" }).catch(() => {});
  await page.close().finally(() => server.close().closeAllConnections());
  return isReached;
}
