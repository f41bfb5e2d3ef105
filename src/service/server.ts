import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { keyFor } from "../keys.js";
import type { Settings } from "../settings/index.js";
import type { Surefoot } from "../surefoot.js";
import { SurefootError } from "../util/index.js";
import { Batches } from "./batches.js";
import { createApp, type Keys } from "./http/index.js";
import { idempotent } from "./idempotency.js";
import { History } from "./inbox/index.js";
import { authorityOf } from "./network/index.js";
import { keepPruning } from "./pruning.js";
import { openKeptQueue } from "./queue/index.js";
import { Schedules } from "./schedules.js";
import { TaskService, type TaskServiceOptions } from "./task-service.js";
import { Watching } from "./watching.js";

export interface ServiceOptions extends TaskServiceOptions {
  host?: string;
  port?: number;
}

export interface Service {
  url: string;
  keys: Keys;
  tasks: TaskService;
  /** Drains the queue, lets callers hear how their tasks ended, and stops listening. The Surefoot stays open. */
  close(graceMs?: number): Promise<void>;
}

const LEFT_OVER_MS = 30_000;
const REQUEST_ARRIVES_MS = 30_000;
/** For replies that are on their way out when the last task has ended. */
const LAST_REPLIES_MS = 1000;

/** Serves the HTTP API and the inbox. */
export async function startService(surefoot: Surefoot, options: ServiceOptions = {}): Promise<Service> {
  const { host = "127.0.0.1", port = 0, log = () => {} } = options;
  const keys = keysFrom(surefoot.settings);
  // Other commands come through this folder too, and prom-client is slow to load.
  const { createMetrics } = await import("./metrics.js");
  const tasks = await TaskService.open(surefoot, { ...options, queue: options.queue ?? openKeptQueue });
  const submitOnce = idempotent(tasks, keys.api);
  let closing: Promise<void> | undefined;
  const isDraining = (): boolean => closing !== undefined;
  const metrics = createMetrics(tasks);
  const { state } = surefoot;
  const [schedules, batches, watching] = [new Schedules(tasks, log), new Batches(tasks), new Watching(state)];
  const history = new History(state);
  const services = { service: tasks, submitOnce, metrics, history, batches, schedules, watching, isDraining };
  const listener = getRequestListener(createApp(services, keys, log).fetch, { overrideGlobalObjects: false });
  const server = createServer({ requestTimeout: REQUEST_ARRIVES_MS }, listener);
  const bound = await listen(server, host, port).catch(async (error) => {
    await tasks.drain(0);
    throw error;
  });
  tasks.egress.ownPort = bound.port;
  const shown = { "0.0.0.0": "127.0.0.1", "::": "::1" }[bound.address] ?? bound.address;
  const url = `http://${authorityOf({ host: shown, port: bound.port })}`;
  surefoot.inboxUrl = url;

  const stopPruning = keepPruning(async () => {
    for (const part of [state.tasks, tasks.queue, batches, watching]) await part.prune();
  }, log);
  // What cannot be read now is found by the next look.
  const announceLeftOver = (all = false): Promise<void> => surefoot.announceLeftOver({ all }).catch(() => {});
  const looks = setInterval(announceLeftOver, LEFT_OVER_MS).unref();
  // Earlier events go first, so that a task's stay in order.
  await announceLeftOver(true);
  tasks.queue.start?.();
  await schedules.start();

  async function close(graceMs?: number): Promise<void> {
    log("info", "draining");
    clearInterval(looks);
    await Promise.all([tasks.drain(graceMs), schedules.stop(), stopPruning()]);
    const cutOff = setTimeout(() => server.closeAllConnections(), LAST_REPLIES_MS);
    await once(server.close(), "close");
    clearTimeout(cutOff);
  }

  log("info", "listening", { url, host: bound.address, saved_tasks: tasks.saved.size });
  return { url, keys, tasks, close: (graceMs) => (closing ??= close(graceMs)) };
}

function keysFrom(settings: Settings): Keys {
  const keys = { api: keyFor(settings, "api_key"), approver: keyFor(settings, "approver_key") };
  const refuse = (message: string): never => {
    throw new SurefootError("invalid_setting", message, "Change it, or leave it unset and Surefoot makes one.");
  };
  if (keys.api === keys.approver)
    refuse("approver_key is the same as api_key, so any caller could approve its own steps.");
  for (const [role, key] of Object.entries(keys))
    if (/[^ -~]/.test(key)) refuse(`${role}_key has a character that cannot be sent in a header.`);
  return keys;
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  // Node takes an empty host, as from an unset shell variable, to mean every interface.
  if (!host.trim()) throw new SurefootError("usage", "--host is empty.", "Leave it out to listen on loopback.");
  await once(server.listen(port, host.replace(/^\[|\]$/g, "")), "listening").catch((error) => {
    if (error.code === "EADDRINUSE")
      throw new SurefootError("port_in_use", `Port ${port} is in use.`, "Choose another with --port.");
    throw new SurefootError(
      "cannot_listen",
      `Surefoot cannot listen on ${host}:${port} (${error.code}).`,
      "Check --host and --port.",
    );
  });
  return server.address() as AddressInfo;
}
