// The applications' database: seed.json, plus one line for each write that reached the server. See also store.py.
import { appendFileSync, readFileSync } from "node:fs";

const idOf = (record) => Object.values(record)[0];
const has = (id) => find().some((record) => idOf(record) === id);

function log(line) {
  appendFileSync(process.env.STORE, `${JSON.stringify(line)}\n`);
  return line.ok;
}

/** The records that have the text in any field. */
export function find(text = "") {
  let records = JSON.parse(readFileSync("seed.json", "utf8"));
  for (const line of readFileSync(process.env.STORE, "utf8").split("\n").filter(Boolean)) {
    const { op, id, record, ok } = JSON.parse(line);
    if (ok) records = op === "save" ? [...records, record] : records.filter((one) => idOf(one) !== id);
  }
  return records.filter((record) => Object.values(record).join("\n").toLowerCase().includes(text.toLowerCase()));
}

/** Returns false if the record's first field, which is its id, is taken. */
export function save(record) {
  return log({ op: "save", id: idOf(record), record, ok: !has(idOf(record)) });
}

/** Returns false if there is no such record. */
export function remove(id) {
  return log({ op: "delete", id, ok: has(id) });
}
