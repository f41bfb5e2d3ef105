import { evidenceFor, objection } from "../evidence.js";
import type { Act, GoalQuestion, Move, MoveChoice } from "../move.js";
import { type Part, type PartOf, readGoal } from "../reading/index.js";
import { proposeRead, proposeSelect, proposeTick, proposeType } from "./fields.js";
import { proposePress } from "./press.js";
import { type Proposal, Situation } from "./situation.js";
import { confirm, openQuestion, proposeSubmit, signInFirst } from "./submit.js";

/** The matcher has been sure of each control that is proposed, and no more can be said of the reading of the goal. */
const PROBABILITY = 0.9;
const SENDS_A_FORM = /^(the )?(submit|log ?in|sign in)( button)?$/i;

async function propose(situation: Situation, part: Part): Promise<Proposal> {
  switch (part.kind) {
    case "press":
      return (await proposePress(situation, part)) ?? submitInstead(situation, part);
    case "type":
      return proposeType(situation, part);
    case "select":
      return proposeSelect(situation, part);
    case "tick":
      return proposeTick(situation, part);
    case "read":
      return proposeRead(situation, part);
    case "submit":
      return proposeSubmit(situation, part);
    default: {
      if (situation.tried.length > 0) return undefined;
      const { said, ...step } = part;
      return { kind: "act", step: step.kind === "sentence" ? { kind: "do", text: said } : step };
    }
  }
}

/** Told to press "submit" or "log in" after filling a form, a person presses its button whatever that is called. */
function submitInstead(situation: Situation, { said, names, subject }: PartOf<"press">): Proposal {
  const filled = situation.past.at(-1)?.act.step.kind === "enter";
  const sends = filled && !subject && SENDS_A_FORM.test(names[0] ?? "");
  return sends ? proposeSubmit(situation, { kind: "submit", verb: "submit", said }) : undefined;
}

const verbOf = (part: Part | undefined): string | undefined =>
  part?.kind === "submit" ? part.verb : part?.kind === "press" && part.purpose === "deed" ? part.names[0] : undefined;

/** The next action for the first part of the goal that is still open, or how the goal ends. */
export async function nextMove(question: GoalQuestion): Promise<Move> {
  const { parts, fault } = readGoal(question.goal);
  if (fault) return { kind: "blocked", reason: fault };
  const last = question.past.findLast(({ act, failure }) => act.part !== undefined && !failure)?.act;
  const from = last?.part === undefined ? 0 : last.part + Number(!last.partial);
  const answer = answerQuestion(question, parts, last);
  if (answer) return answer;

  for (const [at, part] of parts.entries()) {
    if (at < from) continue;
    const situation = new Situation(question, parts, at);
    const proposal = await propose(situation, part);
    if (proposal === "met") continue;
    if (proposal) return { ...proposal, part: at };
    const signIn = signInFirst(situation);
    if (signIn) return signIn;
    const failure = situation.tried.findLast((played) => played.failure)?.failure;
    return { kind: "blocked", reason: failure ?? `Nothing on the page clearly does "${situation.fill(part.said)}".` };
  }
  const reason = objection(question);
  const evidence = reason ? undefined : evidenceFor(parts.at(-1) as Part, question);
  if (evidence) return { kind: "done", evidence };
  return {
    kind: "blocked",
    reason: reason ?? "Each part of the goal was tried, and the page does not show that it worked.",
  };
}

/** A deed is not over while the page asks whether it is meant, unless the goal goes on to answer by itself. */
function answerQuestion(question: GoalQuestion, parts: Part[], last: Act | undefined): Move | undefined {
  const at = last?.part ?? -1;
  const verb = verbOf(parts[at]);
  const situation = new Situation(question, parts, at);
  const asked = verb && openQuestion(situation);
  if (!verb || !asked || /\b(confirm|yes|ok|cancel)\b/i.test(parts[at + 1]?.said ?? "")) return undefined;
  const act = confirm(situation, verb);
  return act ? { ...act, part: at, partial: last?.partial } : { kind: "blocked", reason: `The page asks: ${asked}` };
}

/** Drives towards a goal by its words alone. */
export async function chooseMoveLocally(question: GoalQuestion): Promise<MoveChoice> {
  return { move: await nextMove(question), probability: PROBABILITY };
}
