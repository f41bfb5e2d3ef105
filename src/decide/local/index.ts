import type { Embedder } from "../../rank/index.js";
import type { Decided, Decider } from "../decider.js";
import { chooseControls, chooseNow } from "./controls/choose.js";
import { judge } from "./judging/judge.js";
import { chooseLabel } from "./labels.js";
import { chooseAmongReadings, scoreReadings } from "./reading/choose.js";
import { chooseCollection } from "./reading/collections.js";

export { scoreControls } from "./controls/choose.js";
export { scoreReadings } from "./reading/choose.js";
export { readingsOf } from "./reading/spans.js";

const NAME = "local";

function decided<Answer>(answer: Answer): Decided<Answer> {
  return { answer, by: NAME, requests: 1, inputTokens: 0, costUsd: 0 };
}

/** The decider that needs no key. */
export function createLocalDecider(_options: { embedder?: Embedder } = {}): Decider {
  return {
    name: NAME,
    chooseControls: async ({ aims, page, history }) => decided(await chooseControls(aims, page, { history })),
    chooseLabel: async ({ wanted, labels }) => decided(chooseLabel(wanted, labels)),
    chooseReading: async ({ what, page }) => decided(chooseAmongReadings(scoreReadings(what, page))),
    chooseCollection: async ({ what, page }) => decided(chooseCollection(what, page)),
    async confirmControl({ aim, control, page }): Promise<Decided<number>> {
      const { nearest } = chooseNow(aim, page);
      return decided(nearest.find(({ option }) => option.id === control.id)?.probability ?? 0);
    },
    judge: async ({ statement, page }) => decided(judge(statement, page)),
    close: async () => {},
  };
}
