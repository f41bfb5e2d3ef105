import type { Embedder } from "../../rank/index.js";
import type { Decided, Decider } from "../decider.js";
import { chooseMoveLocally } from "../goal/local/index.js";
import { chooseControls } from "./controls/choose.js";
import { confirmControl } from "./controls/confirm.js";
import { judge } from "./judging/judge.js";
import { chooseLabel } from "./labels.js";
import { type Ponder, ponderWith } from "./meaning.js";
import { chooseReading } from "./reading/by-meaning.js";
import { chooseCollection } from "./reading/collections.js";

export { scoreControls } from "./controls/choose.js";
export { scoreReadings } from "./reading/choose.js";
export { readingsOf } from "./reading/spans.js";

const NAME = "local";

function decided<Answer>(answer: Answer): Decided<Answer> {
  return { answer, by: NAME, requests: 1, inputTokens: 0, costUsd: 0 };
}

/** The decider that needs no key. */
export function createLocalDecider({ embedder }: { embedder?: Embedder } = {}): Decider {
  const ponderUntil = (signal: AbortSignal): Ponder | undefined => embedder && ponderWith(embedder, signal);
  return {
    name: NAME,
    chooseControls: async ({ aims, page, history, signal }) =>
      decided(await chooseControls(aims, page, { history, ponder: ponderUntil(signal) })),
    chooseLabel: async ({ wanted, labels }) => decided(chooseLabel(wanted, labels)),
    chooseReading: async ({ what, page, signal }) => decided(await chooseReading(what, page, ponderUntil(signal))),
    chooseCollection: async ({ what, page }) => decided(chooseCollection(what, page)),
    confirmControl: async ({ aim, control, page, signal }) =>
      decided(await confirmControl(aim, control, page, ponderUntil(signal))),
    judge: async ({ statement, page }) => decided(judge(statement, page)),
    chooseMove: async (question) => decided(await chooseMoveLocally(question)),
    close: async () => {},
  };
}
