import { isUtf8 } from "node:buffer";
import { Redis } from "ioredis";

export type Dump = Record<string, { type: string; value: unknown }>;

type Pairs = Record<string, string>;
const paired = (flat: string[]): Pairs =>
  Object.fromEntries(flat.flatMap((name, at) => (at % 2 === 0 ? [[name, flat[at + 1]]] : [])));

/** JSON and not DUMP's bytes, which cannot be read in a diff or loaded by an older server. */
const TYPES: Record<
  string,
  {
    read(redis: Redis, key: string): Promise<unknown>;
    write(value: never): [command: string, ...args: (string | Buffer)[]][];
  }
> = {
  string: { read: (redis, key) => redis.get(key), write: (text: string) => [["SET", text]] },
  hash: {
    read: async (redis, key) =>
      Object.fromEntries(
        Object.entries(await redis.hgetallBuffer(key)).map(([name, bytes]) => [
          name,
          isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString("base64") },
        ]),
      ),
    write: (hash: Record<string, string | { base64: string }>) =>
      Object.entries(hash).map(([name, value]) => [
        "HSET",
        name,
        typeof value === "string" ? value : Buffer.from(value.base64, "base64"),
      ]),
  },
  list: { read: (redis, key) => redis.lrange(key, 0, -1), write: (items: string[]) => [["RPUSH", ...items]] },
  set: { read: (redis, key) => redis.smembers(key), write: (members: string[]) => [["SADD", ...members]] },
  zset: {
    read: async (redis, key) => paired((await redis.zrange(key, 0, -1, "WITHSCORES")).flat()),
    write: (scores: Pairs) => Object.entries(scores).map(([member, score]) => ["ZADD", score, member]),
  },
  stream: {
    read: async (redis, key) =>
      Object.fromEntries((await redis.xrange(key, "-", "+")).map(([id, flat]) => [id, paired(flat)])),
    write: (entries: Record<string, Pairs>) =>
      Object.entries(entries).map(([id, fields]) => ["XADD", id, ...Object.entries(fields).flat()]),
  },
};

async function withRedis<Result>(url: string, use: (redis: Redis) => Promise<Result>) {
  const redis = new Redis(url);
  return use(redis).finally(() => redis.disconnect());
}

/** Keys that expire are left out: none lasts over a day, and the fixtures are opened as older than that. */
export function dumpRedis(url: string) {
  return withRedis(url, async (redis) => {
    const dump: Dump = {};
    for (const key of (await redis.keys("*")).sort()) {
      if ((await redis.pttl(key)) !== -1) continue;
      const type = await redis.type(key);
      dump[key] = { type, value: await TYPES[type].read(redis, key) };
    }
    return dump;
  });
}

export function restoreRedis(url: string, dump: Dump) {
  return withRedis(url, async (redis) => {
    for (const [key, { type, value }] of Object.entries(dump))
      for (const [command, ...args] of TYPES[type].write(value as never)) await redis.call(command, key, ...args);
  });
}
