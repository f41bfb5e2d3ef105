import { DRAIN_MS, jsonLog, type Log, noticesTo, type Service, startService } from "../../service/index.js";
import type { Surefoot } from "../../surefoot.js";
import { SurefootError } from "../../util/index.js";
import { inboxLink, placeOfKey } from "../no-screen.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { untilStopped } from "../stop.js";
import { bold, cyan, dim, out } from "../terminal/index.js";

interface DaemonOptions extends CommonOptions {
  concurrency?: number;
  headed?: boolean;
}

interface Options extends DaemonOptions {
  host: string;
  port: number;
  tasks?: string;
  allow?: string[];
  queue?: number;
  assist?: boolean;
}

/** After the drain, for cancelled tasks to end, the webhook to hear of them and the browser to close. */
const CLOSING_MS = 20_000;

/** For the commands that run until they are stopped, and log as JSON. */
async function asDaemon(options: DaemonOptions, use: (surefoot: Surefoot, log: Log) => Promise<void>): Promise<void> {
  const log = jsonLog(process.stderr);
  const onNotice = noticesTo(log);
  await withSurefoot({ ...options, onNotice, graceMs: DRAIN_MS + CLOSING_MS }, (surefoot) => use(surefoot, log));
  log("info", "stopped");
}

export function serve(options: Options): Promise<void> {
  const { host, port, tasks, allow, concurrency, queue: waiting } = options;
  const limits = { ...(concurrency !== undefined && { concurrency }), ...(waiting !== undefined && { waiting }) };
  return asDaemon(options, async (surefoot, log) => {
    const queue = surefoot.redis && (await import("../../fleet/index.js")).openFleetQueue;
    if (queue && (concurrency || options.headed))
      log("warn", "notice", { message: "With redis_url set, give --concurrency and --headed to surefoot worker." });
    const assist = options.assist ? "all" : undefined;
    const service = await startService(surefoot, { host, port, tasks, allow, assist, limits, log, queue });
    greet(service, surefoot);
    await untilStopped();
    await service.close();
  });
}

function greet({ url, keys }: Service, surefoot: Surefoot): void {
  const { settings } = surefoot;
  out.line(bold("Surefoot is listening on "), cyan(url));
  out.line(dim("  Inbox         "), inboxLink(url, keys.approver, surefoot));
  out.line(dim("  API key       "), placeOfKey(surefoot, "api_key"));
  out.line(dim("  Approver key  "), placeOfKey(surefoot, "approver_key"));
  if (settings.redis_url) out.line(dim("  Tasks run on  "), "surefoot worker, with the same redis_url and queue_key");
}

export function worker(options: DaemonOptions): Promise<void> {
  const { concurrency } = options;
  return asDaemon(options, async (surefoot, log) => {
    if (!surefoot.redis) {
      const hint = "Set SUREFOOT_REDIS_URL as it is set for surefoot serve.";
      throw new SurefootError("usage", "A worker takes its tasks from Redis, and redis_url is not set.", hint);
    }
    // A worker that cannot open a page would fail every task that it took.
    await surefoot.checkBrowser();
    const { FleetWorker } = await import("../../fleet/index.js");
    const running = await FleetWorker.start(surefoot, { log, limits: concurrency ? { concurrency } : {} });
    out.line(bold("Surefoot is taking tasks from "), cyan(`Redis at ${surefoot.redis.address}`));
    await untilStopped();
    await running.drain(DRAIN_MS);
  });
}
