import type { Reading } from "../../language/index.js";
import type { Embedder } from "../../rank/index.js";
import type { Decided, Decider, MoveChoice } from "../decider.js";
import type { Scorer } from "../retrieve/index.js";
import { CLASSIFIERS, challengeOn } from "./classify.js";
import { chooseControls, scoreControls } from "./controls/choose.js";
import { confirmControl } from "./controls/confirm.js";
import { nextMove } from "./goal.js";
import { interpret } from "./interpret.js";
import { judge } from "./judging/judge.js";
import { chooseLabel, chooseSuggestion } from "./labels.js";
import { type SemanticScorer, semanticScorer } from "./meaning.js";
import { chooseReading } from "./reading/by-meaning.js";
import { scoreReadings } from "./reading/choose.js";
import { chooseCollection } from "./reading/collections.js";

const NAME = "local";

/** Reading words and notices by rule is not counted as a decision. */
function decided<Answer>(answer: Answer, requests = 1): Decided<Answer> {
  return { answer, by: NAME, requests, inputTokens: 0, costUsd: 0 };
}

/** The fitted scorer orders candidates well, so other deciders retrieve by it. */
export const localScorer: Scorer = {
  controls: (aim, page) => scoreControls(aim, page).map(({ control }) => control),
  passages: (what, page) => scoreReadings(what, page).flatMap(({ score, option }) => (score > 0 ? option.passage : [])),
};

/** The decider that needs no key. */
export function createLocalDecider({ embedder }: { embedder?: Embedder } = {}): Decider {
  const meaning = (signal: AbortSignal): SemanticScorer | undefined => embedder && semanticScorer(embedder, signal);
  return {
    name: NAME,
    interpret: async (question) =>
      decided({ reading: question.readings.length > 1 ? interpret(question) : (question.readings[0] as Reading) }, 0),
    classify: async (about, question) => decided(CLASSIFIERS[about](question), 0),
    chooseControls: async ({ aims, page, history, scrolling, signal }) =>
      decided(
        await chooseControls(aims, page, { history, byMeaning: scrolling ? undefined : meaning(signal) }),
        scrolling ? 0 : 1,
      ),
    chooseLabel: async ({ wanted, labels, suggestion }) =>
      suggestion ? decided(chooseSuggestion(wanted, labels), 0) : decided(chooseLabel(wanted, labels)),
    chooseReading: async ({ what, page, signal }) => decided(await chooseReading(what, page, meaning(signal))),
    chooseCollection: async ({ what, page }) => decided(chooseCollection(what, page)),
    confirmControl: async ({ aim, control, page, signal }) =>
      decided(await confirmControl(aim, control, page, meaning(signal))),
    judge: async ({ statement, page }) => decided(await judge(statement, page)),
    async chooseMove(question): Promise<Decided<MoveChoice>> {
      const challenge = challengeOn(question.page);
      return decided({ move: nextMove(question, challenge), challenge }, 0);
    },
    close: async () => {},
  };
}
