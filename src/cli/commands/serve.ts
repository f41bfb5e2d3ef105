import { join } from "node:path";
import { DRAIN_MS, jsonLog, type Service, startService } from "../../service/index.js";
import { type OpenOptions, Surefoot } from "../../surefoot.js";
import type { Settings } from "../../task/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopGracefully, untilStopped } from "../stop.js";
import { bold, cyan, dim, out } from "../terminal/index.js";

interface Options extends CommonOptions {
  host: string;
  port: number;
  tasks?: string;
  allow?: string[];
  concurrency?: number;
  queue?: number;
  headed?: boolean;
}

/** After the drain, for cancelled tasks to end, the webhook to hear of them and the browser to close. */
export const CLOSING_MS = 20_000;

export default async function serve(options: Options): Promise<void> {
  const { host, port, tasks, allow, headed } = options;
  const { concurrency, queue: waiting } = options;
  const limits = { ...(concurrency !== undefined && { concurrency }), ...(waiting !== undefined && { waiting }) };
  const log = jsonLog(process.stderr);
  const onNotice = (message: string): void => log("warn", "notice", { message });
  stopGracefully(DRAIN_MS + CLOSING_MS);
  const surefoot = await Surefoot.open({ ...(options.settings as OpenOptions), headed, onNotice });
  try {
    const queue = surefoot.redis && (await import("../../fleet/index.js")).openFleetQueue;
    const service = await startService(surefoot, { host, port, tasks, allow, limits, log, queue });
    greet(service, surefoot.settings);
    await untilStopped();
    await service.close();
  } finally {
    await surefoot.close();
  }
  log("info", "stopped");
}

/** A key is shown only on a terminal, since any other output may be a log. */
function greet({ url, keys }: Service, settings: Settings): void {
  const place = (name: "api_key" | "approver_key"): string =>
    settings[name] ? `the setting ${name}` : join(settings.home, name);
  out.line(bold("Surefoot is listening on "), cyan(url));
  const signedIn = out.isTerminal && !settings.approver_key;
  out.line(dim("  Inbox         "), signedIn ? `${url}/#key=${encodeURIComponent(keys.approver)}` : `${url}/`);
  out.line(dim("  API key       "), place("api_key"));
  out.line(dim("  Approver key  "), place("approver_key"));
  if (settings.redis_url) out.line(dim("  Tasks run on  "), "surefoot worker, with the same redis_url and queue_key");
}
