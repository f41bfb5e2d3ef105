import { DRAIN_MS } from "../../service/index.js";
import { SurefootError } from "../../util/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { untilStopped } from "../stop.js";
import { bold, cyan, out } from "../terminal/index.js";
import { asDaemon } from "./serve.js";

interface Options extends CommonOptions {
  concurrency?: number;
  headed?: boolean;
}

export default function worker(options: Options): Promise<void> {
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
