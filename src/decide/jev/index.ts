import type { PageSnapshot } from "../../page/index.js";
import { type Embedder, type Evaluator, Inquiry, type Room } from "../../rank/index.js";
import type { Aim, Choice, Decided, Decider } from "../decider.js";
import { chooseMoveByModel } from "../goal/by-model.js";
import { chooseAmong, type Sought, type Verdict } from "./choose.js";
import { evidenceFor, soughtCollection, soughtLabel, soughtReading } from "./content.js";
import { controlChoice, soughtControl, subjectOf, withoutClashes } from "./controls.js";
import { describeControl, describeHistory, describePage } from "./describe.js";
import type { Shortlisting } from "./shortlist.js";

export interface JevOptions {
  evaluator: Evaluator;
  embedder: Embedder | undefined;
  shortlistSize: number;
  maxFamilies: number;
}

type State = (room: Room) => object;

/** Decides by asking a System One model. It holds no connection of its own, so there is nothing to close. */
export function createJevDecider({
  evaluator,
  embedder,
  shortlistSize,
  maxFamilies,
}: JevOptions): Omit<Decider, "close"> {
  const shortlisting = (signal: AbortSignal): Shortlisting => ({ size: shortlistSize, embedder, signal });
  const pageState = (page: PageSnapshot, history: string[] = []): State => {
    return (room) => ({ page: describePage(page, room), ...describeHistory(history) });
  };

  async function chooseEach<T>(sought: Sought<T>[], state: State, signal: AbortSignal): Promise<Decided<Verdict<T>[]>> {
    const inquiry = new Inquiry(evaluator, signal);
    const answer = await chooseAmong({ inquiry, state, shortlistSize, maxFamilies }, sought);
    return { answer, by: evaluator.name, ...inquiry.spent };
  }

  async function chooseOne<T>(sought: Sought<T>, state: State, signal: AbortSignal): Promise<Decided<Choice<T>>> {
    const decided = await chooseEach([sought], state, signal);
    const { companions: _, ...answer } = decided.answer[0] as Verdict<T>;
    return { ...decided, answer };
  }

  async function askWhether(instructions: object, state: State, signal: AbortSignal): Promise<Decided<number>> {
    const inquiry = new Inquiry(evaluator, signal);
    const questions = { holds: { type: "noul" as const, instructions } };
    const answers = await inquiry.ask("judge", (room) => ({ state: state(room), questions }));
    return { answer: answers.noul("holds"), by: evaluator.name, ...inquiry.spent };
  }

  const chooseControls: Decider["chooseControls"] = async ({ aims, page, history, signal }) => {
    const sought = await Promise.all(aims.map((aim) => soughtControl(aim, page, shortlisting(signal))));
    const decided = await chooseEach(sought, pageState(page, history), signal);
    const choices = decided.answer.map((verdict, at) =>
      controlChoice(verdict, aims[at] as Aim, sought[at]?.options ?? []),
    );
    return { ...decided, answer: withoutClashes(choices, aims) };
  };

  return {
    name: evaluator.name,
    chooseControls,
    chooseMove: (question) => chooseMoveByModel(question, { evaluator, shortlistSize, maxFamilies }),
    chooseLabel: async ({ wanted, labels, signal }) =>
      chooseOne(await soughtLabel(wanted, labels, shortlisting(signal)), () => ({ task: "Match a label" }), signal),
    chooseReading: async ({ what, page, signal }) =>
      chooseOne(await soughtReading(what, page, shortlisting(signal)), pageState(page), signal),
    chooseCollection: ({ what, page, signal }) => chooseOne(soughtCollection(what, page), pageState(page), signal),
    confirmControl: ({ aim, control, page, signal }) =>
      askWhether(
        { question: "Is `control` the right one to use for `aim`?", aim: subjectOf(aim) },
        (room) => ({ ...pageState(page)(room), control: describeControl(control, room) }),
        signal,
      ),
    judge: ({ statement, page, signal }) =>
      askWhether(
        { question: "Does `page` show that `statement` is true now?", statement },
        (room) => ({ page: { ...describePage(page, room), ...evidenceFor(statement, page, room) } }),
        signal,
      ),
  };
}
