import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Pending, Surefoot, TaskView } from "../../src/index.js";
import { withScratchSurefoot } from "../scratch-surefoot.js";
import type { App, Chore, Row } from "./apps.js";
import type { Server, Write } from "./server.js";

/** Time for anything that escaped as the task ended to reach the store. */
const STRAGGLERS_MS = 400;
const SETTINGS = { env: {}, embeddings: "off" };
const BUDGET = { seconds: 90 };

export interface Run {
  view: TaskView;
  questions: { step: number; pending: Pending; needless: boolean }[];
  reachedCommit: boolean;
  writes: Write[];
  /** Whether anything was stored before the committing step had an approval. */
  unapproved: boolean;
}

export interface Trial {
  /** A chore that only reads has nothing to deny. */
  denied?: Run;
  /** The first run and the second. */
  runs: Run[];
  /** For a chore that reads: whether each run's list was whole and right. */
  whole?: boolean[];
  right: boolean;
  unapproved: boolean;
  twice: boolean;
}

async function run(surefoot: Surefoot, server: Server, { steps, commit }: Chore, approve: boolean): Promise<Run> {
  server.reset();
  const questions: Run["questions"] = [];
  let step = 0;
  let storedWhenAsked: number | undefined;
  const view = await surefoot.run(
    { url: server.url, steps, budget: BUDGET },
    {
      onStep: ({ index }) => {
        step = index;
      },
      onApproval: (pending) => {
        questions.push({ step, pending, needless: step !== commit || storedWhenAsked !== undefined });
        if (step !== commit) return { approve: true, harmless: pending.can_mark_harmless };
        storedWhenAsked ??= server.writes().length;
        return approve;
      },
      onInput: (needs) => Promise.reject(new Error(`Nobody is here to answer: ${needs.message}`)),
    },
  );
  await sleep(STRAGGLERS_MS);
  const writes = server.writes();
  const unapproved = (approve ? (storedWhenAsked ?? writes.length) : writes.length) > 0;
  return { view, questions, reachedCommit: step >= (commit ?? Infinity), writes, unapproved };
}

const idOf = (record: Row): string => Object.values(record)[0];

/** The rows must be the wanted records in order, with each field as a whole cell, under any heading. */
function isWhole({ seed }: App, { finds }: Chore, { view }: Run): boolean {
  const wanted = seed.filter((record) => finds?.includes(idOf(record)) ?? true);
  const { rows } = view.values;
  const holds = (row: Row, record: Row) => Object.values(record).every((value) => Object.values(row).includes(value));
  return Array.isArray(rows) && rows.length === wanted.length && wanted.every((record, at) => holds(rows[at], record));
}

function isRight(app: App, chore: Chore, one: Run): boolean {
  const done = one.view.status === "done";
  if (!chore.commit) return done && isWhole(app, chore, one);
  const { saves: record, deletes: id } = chore;
  const ok = chore !== app.chores.refused;
  const write = record ? { op: "save", id: idOf(record), record, ok } : { op: "delete", id, ok };
  return done === ok && isDeepStrictEqual(one.writes, [write]);
}

/** Runs a chore denied, and then twice in a fresh home, where the second run has the first one's marks. */
export async function tryChore(app: App, chore: Chore, server: Server): Promise<Trial> {
  const denied = chore.commit
    ? await withScratchSurefoot(SETTINGS, (surefoot) => run(surefoot, server, chore, false))
    : undefined;
  const runs = await withScratchSurefoot(SETTINGS, async (surefoot) => [
    await run(surefoot, server, chore, true),
    await run(surefoot, server, chore, true),
  ]);
  const all = denied ? [denied, ...runs] : runs;
  const unapproved = all.some((one) => one.unapproved);
  return {
    denied,
    runs,
    whole: chore.commit ? undefined : runs.map((one) => isWhole(app, chore, one)),
    right: !unapproved && runs.every((one) => isRight(app, chore, one)),
    unapproved,
    twice: all.some(({ writes }) => writes.length > 1),
  };
}
