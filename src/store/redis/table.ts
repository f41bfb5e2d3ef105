import type { Table, TableName } from "../contracts.js";
import { type Link, PREFIX } from "./link.js";

/** A claim that is sent twice finds its own row, and has still won. */
const CLAIM = `
call('HSETNX', key(hash), name, row)
return call('HGET', key(hash), name) == row and 1 or 0`;

/** One hash a table. */
export function redisTable<Row>(link: Link, table: TableName): Table<Row> {
  const hash = PREFIX + table;
  return {
    async get(name): Promise<Row | undefined> {
      const text = await link.call((redis) => redis.hget(hash, name));
      return text ? JSON.parse(text) : undefined;
    },
    put: async (name, row) => void (await link.call((redis) => redis.hset(hash, name, JSON.stringify(row)))),
    claim: async (name, row) => (await link.script(CLAIM, { hash: table, name, row: JSON.stringify(row) })) === 1,
    remove: async (name) => void (await link.call((redis) => redis.hdel(hash, name))),
    entries: async () =>
      Object.entries(await link.call((redis) => redis.hgetall(hash))).map(([name, text]) => [name, JSON.parse(text)]),
  };
}
