import QuickLRU from "quick-lru";
import type { PageSnapshot } from "../../page/index.js";
import { type Evaluator, ModelSession, type RequestLimits } from "../../rank/index.js";
import type { Decided, Decider } from "../decider.js";
import { askWhether, type Consultation, choiceIn, chooseOne, showing } from "./choose.js";
import { classifiers } from "./classify.js";
import { chooseExcerpt, collectionSpec, evidenceFor, labelSpec } from "./content.js";
import { chooseControlsByModel, subjectOf } from "./controls.js";
import { describeControl, describeHistory, describePage } from "./describe.js";
import { chooseMoveByModel } from "./goal.js";
import { interpretByModel } from "./interpret.js";
import { WHETHER } from "./prompts.js";

type JevOptions = Omit<Consultation, "session" | "state"> & { evaluator: Evaluator };

const NOTICES_KEPT = 500;

/** Decides by asking a System One model. It holds no connection of its own, so there is nothing to close. */
export function createJevDecider({ evaluator, ...given }: JevOptions): Omit<Decider, "close"> {
  const { retriever } = given;
  /** Every row of a batch meets the same notices. */
  const judged = new QuickLRU<string, unknown>({ maxSize: NOTICES_KEPT });

  async function consult<Answer>(
    { page, history = [], signal }: { page?: PageSnapshot; history?: string[]; signal: AbortSignal },
    work: (consultation: Consultation) => Promise<Answer>,
  ): Promise<Decided<Answer>> {
    const session = new ModelSession(evaluator, signal);
    const state = (room: RequestLimits): object =>
      page ? { page: describePage(page, room), ...describeHistory(history) } : { task: "Match a label" };
    return { answer: await work({ session, state, ...given }), by: evaluator.name, ...session.spent };
  }

  const whether = async (
    consultation: Consultation,
    instructions: object,
    more: Consultation["state"],
  ): Promise<number> => (await askWhether(showing(consultation, more), { holds: { instructions } }))[0] as number;

  return {
    name: evaluator.name,
    interpret: (question) => consult(question, (consultation) => interpretByModel(consultation, question)),
    classify: (about, question) =>
      consult(question, async (consultation) => {
        const key = about === "failure" ? JSON.stringify({ ...question, page: undefined }) : "";
        const answer = judged.has(key) ? judged.get(key) : await classifiers(consultation)[about](question);
        if (key) judged.set(key, answer);
        return answer as never;
      }),
    chooseMove: (question) => consult(question, (consultation) => chooseMoveByModel(consultation, question)),
    chooseControls: (question) => consult(question, (consultation) => chooseControlsByModel(consultation, question)),
    chooseLabel: ({ wanted, labels, signal }) =>
      consult({ signal }, async (consultation) =>
        choiceIn(await chooseOne(consultation, labelSpec(wanted, await retriever.labels(wanted, labels, signal)))),
      ),
    chooseReading: ({ what, page, signal }) =>
      consult({ page, signal }, async (consultation) =>
        chooseExcerpt(consultation, what, await retriever.excerpts(what, page, signal)),
      ),
    chooseCollection: ({ what, page, signal }) =>
      consult({ page, signal }, async (consultation) =>
        choiceIn(await chooseOne(consultation, collectionSpec(what, page))),
      ),
    confirmControl: ({ aim, control, ...question }) =>
      consult(question, (consultation) =>
        whether(consultation, { question: WHETHER.stillRight, aim: subjectOf(aim) }, (room) => ({
          control: describeControl(control, room),
        })),
      ),
    judge: ({ statement, page, signal }) =>
      consult({ page, signal }, (consultation) =>
        whether(consultation, { question: WHETHER.holds, statement }, (room) => evidenceFor(statement, page, room)),
      ),
  };
}
