import { DRAIN_MS, jsonLog } from "../../service/index.js";
import { type OpenOptions, Surefoot } from "../../surefoot.js";
import { SurefootError } from "../../task/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopGracefully, untilStopped } from "../stop.js";
import { bold, cyan, out } from "../terminal/index.js";
import { CLOSING_MS } from "./serve.js";

interface Options extends CommonOptions {
  concurrency?: number;
  headed?: boolean;
}

export default async function worker({ settings, concurrency, headed }: Options): Promise<void> {
  const log = jsonLog(process.stderr);
  const onNotice = (message: string): void => log("warn", "notice", { message });
  stopGracefully(DRAIN_MS + CLOSING_MS);
  const surefoot = await Surefoot.open({ ...(settings as OpenOptions), headed, onNotice });
  try {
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
  } finally {
    await surefoot.close();
  }
  log("info", "stopped");
}
