import type { Message } from "../store/index.js";
import type { Run } from "./run.js";
import { Stop } from "./stop.js";

/** Pauses for facts or for a person's help, and hears `continue` and `cancel` from other processes. */

const waiting = new WeakMap<Run, (facts: Record<string, string>) => void>();

export function cancelled(): Stop {
  return new Stop("cancelled", "cancelled", "The task was cancelled.");
}

export function hear(run: Run, message: Message): void {
  if (message.kind === "cancel") run.stop(cancelled());
  else waiting.get(run)?.(message.facts);
}

/** Resolves once someone has answered, with the names of the facts that they gave, which it takes in. */
export async function askPerson(
  run: Run,
  status: "needs_input" | "needs_human",
  needs: { message: string; facts: string[] },
): Promise<string[]> {
  if (run.options.unattended) {
    throw new Stop("cancelled", status, `${needs.message} Nobody is there to answer, as the run is unattended.`);
  }
  const answered = new AbortController();
  const signal = AbortSignal.any([run.signal, answered.signal]);
  const listen = (resolve: (facts: Record<string, string>) => void, reject: (reason: unknown) => void): void => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    waiting.set(run, resolve);
    const announced = run.report.change({ status, summary: needs.message, needs });
    announced.then(() => run.options.onInput?.(needs, signal).then(resolve)).catch(reject);
  };
  let given: Record<string, string>;
  try {
    run.signal.throwIfAborted();
    given = await run.whileAskingPerson(() => new Promise(listen));
  } finally {
    waiting.delete(run);
    answered.abort();
  }
  run.values.supply(given);
  await run.report.resume();
  return Object.keys(given);
}

export async function requireFacts(run: Run, names: string[]): Promise<void> {
  for (let facts = run.values.missing(names); facts.length > 0; facts = run.values.missing(names)) {
    await askPerson(run, "needs_input", { message: `The task needs a value for ${facts.join(", ")}.`, facts });
  }
}
