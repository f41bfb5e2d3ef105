import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { hasRedis, startRedis } from "./redis-server.js";

/** Whether to skip. Written past the reporter, which shows nothing that a skipped file logs. */
export function lacksRedis(what: string) {
  if (!hasRedis) process.stderr.write(`Skipping ${what}: redis-server is not installed. .ci/run installs it.\n`);
  return !hasRedis;
}

export function clientOfRedis(url: string) {
  const client = new Redis(url).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** A server for one test. */
export async function testRedis(settings?: string[]) {
  const redis = await startRedis(settings);
  onTestFinished(redis.close);
  return redis;
}

/** Makes every lease run out now, as a long silence would. */
export async function lapseLeases(url: string) {
  const client = clientOfRedis(url);
  for (const holder of await client.zrange("surefoot:leases", 0, -1))
    await client.zadd("surefoot:leases", "XX", 0, holder);
}
