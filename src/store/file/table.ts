import { join } from "node:path";
import type { Table, TableName } from "../contracts.js";
import { nameFor } from "../names.js";
import { claimJson, namesIn, readJson, remove, unlessNewer, writeJson } from "./disk.js";

/** One file a row. */
export function fileTable<Row>(home: string, table: TableName): Table<Row> {
  type Stored = { name: string; row: Row };
  const folder = join(home, table);
  const pathOf = (name: string): string => join(folder, `${nameFor(name)}.json`);
  return {
    get: async (name) => readJson<Stored>(pathOf(name))?.row,
    put: async (name, row) => writeJson(pathOf(name), { name, row }),
    claim: async (name, row) => claimJson(pathOf(name), { name, row }),
    remove: async (name) => remove(pathOf(name)),
    entries: async () =>
      namesIn(folder, ".json")
        .flatMap((file) => unlessNewer(() => readJson<Stored>(join(folder, file))) ?? [])
        .map(({ name, row }) => [name, row]),
  };
}
