import { type Evaluator, Inquiry, type Room } from "../../rank/index.js";
import { describeStep } from "../../task/index.js";
import { clip } from "../../util/index.js";
import type { Decided } from "../decider.js";
import { chooseAmong, type Sought, type Turn, type Verdict } from "../jev/choose.js";
import { evidenceFor as pageEvidence } from "../jev/content.js";
import { describeControl, describeHistory, describePage } from "../jev/describe.js";
import { pageActions } from "./actions.js";
import { objection, showings, unmetName } from "./evidence.js";
import { nextMove } from "./local/index.js";
import type { Act, GoalQuestion, Move, MoveChoice } from "./move.js";
import { filled } from "./reading/text.js";

const DONE_ABOVE = 0.75;
const RISKY_ABOVE = 0.5;
/** Fields may be filled in any order, which splits a model's vote between moves that are all right. */
const FILLING_ABOVE = 0.3;
const LENGTH = { goal: 600, step: 120, evidence: 200 };
/** Twice the usual shortlist, since one field makes several actions. */
const SHORTLIST_FACTOR = 2;

const DONE: Move = { kind: "done", evidence: "" };
const BLOCKED: Move = { kind: "blocked", reason: "The decider sees no way to the goal from this page." };
const ENDINGS = {
  done: "done: the page shows that the whole goal has been reached",
  blocked: "blocked: the goal cannot be reached from here",
};
const COMPANIONS = {
  reached: { instructions: "Does `page` show that all of `goal` has already been reached?" },
  risky: { instructions: "Would the next action for `goal` pay, order, send, publish or delete?" },
};

function soughtMove(options: Move[], goal: string, words: (act: Act) => string): Sought<Move> {
  const name = (move: Move): string => (move.kind === "act" ? words(move) : ENDINGS[move.kind]);
  return {
    options,
    subject: { goal },
    which: "What should be done next to reach `goal`?",
    fits: "Is one of `options` the right thing to do next for `goal`?",
    companions: COMPANIONS,
    describe: (move, room) =>
      move.kind === "act" && move.control ? `${name(move)} (${describeControl(move.control, room)})` : name(move),
    name,
    family: (move) => (move.kind === "act" && move.control?.region) || "main",
  };
}

/** A second look before `done`: the model must point at what shows it. */
async function pointAtEvidence(turn: Turn, goal: string, question: GoalQuestion): Promise<string | undefined> {
  const [verdict] = await chooseAmong(turn, [
    {
      options: showings(question),
      subject: { goal },
      which: "Which text of the page shows that `goal` has been reached?",
      fits: "Does one of `options` show that `goal` has been reached?",
      describe: (text: string, room: Room) => clip(text, LENGTH.evidence * room.text),
      name: (text: string) => clip(text, LENGTH.step),
      family: () => "page",
      same: () => true,
    },
  ]);
  return verdict?.chosen;
}

function actOf({ chosen, doubt, probability, nearest, companions }: Verdict<Move>): Move | undefined {
  const best = nearest[0]?.option;
  const fills = best?.kind === "act" && (best.step.kind === "enter" || best.step.kind === "choose");
  const move = chosen ?? (doubt === "several" && fills && probability >= FILLING_ABOVE ? best : undefined);
  if (move?.kind !== "act") return move;
  return { ...move, risky: move.risky || (!fills && (companions.risky ?? 0) > RISKY_ABOVE) };
}

/** One Choice over the page's actions, done and blocked. `done` is not offered while code can see that it is not so. */
export async function chooseMoveByModel(
  question: GoalQuestion,
  { evaluator, shortlistSize, maxFamilies }: { evaluator: Evaluator; shortlistSize: number; maxFamilies: number },
): Promise<Decided<MoveChoice>> {
  const { page, past, values, signal } = question;
  const fill = (text: string): string => filled(text, values);
  const words = ({ step }: Act): string => clip(fill(describeStep(step)), LENGTH.step);
  const goal = clip(fill(question.goal), LENGTH.goal);
  const history = past.map(({ act, failure }) => `${failure ? "failed: " : ""}${words(act)}`);
  const inquiry = new Inquiry(evaluator, signal);
  const turn: Turn = {
    inquiry,
    state: (room) => ({
      page: { ...describePage(page, room), ...pageEvidence(goal, page, room) },
      ...describeHistory(history),
    }),
    shortlistSize: shortlistSize * SHORTLIST_FACTOR,
    maxFamilies,
  };
  const own = await nextMove(question);
  const actions = [
    ...(own.kind === "act" ? [own] : []),
    ...pageActions(question).filter((act) => own.kind !== "act" || words(act) !== words(own)),
  ];

  async function choose(endings: Move[]): Promise<MoveChoice> {
    const options = [...actions.slice(0, 1), ...endings, ...actions.slice(1)];
    const sought = soughtMove(options, goal, words);
    const verdict = (await chooseAmong(turn, [sought]))[0] as Verdict<Move>;
    const { probability, companions } = verdict;
    const nearest = verdict.nearest.map(({ option, probability }) => ({ label: sought.name(option), probability }));
    const move = actOf(verdict) ?? { kind: "blocked", reason: "The decider is not sure of any action on this page." };
    if (move !== DONE) return { move, probability, nearest };
    const sure = Math.min(probability, companions.reached ?? 0) >= DONE_ABOVE;
    const evidence = sure ? await pointAtEvidence(turn, goal, question) : undefined;
    if (!evidence) return choose([BLOCKED]);
    return {
      move: { kind: "done", evidence: `The page shows "${clip(evidence, LENGTH.step)}"` },
      probability,
      nearest,
    };
  }

  const mayBeDone = !objection(question) && unmetName(question) === undefined;
  return { answer: await choose(mayBeDone ? [DONE, BLOCKED] : [BLOCKED]), by: evaluator.name, ...inquiry.spent };
}
