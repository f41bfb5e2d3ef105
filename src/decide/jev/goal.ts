import {
  fillKnown,
  givenIn,
  hasPhrase,
  onlyLooks,
  readOf,
  spansIn,
  templateNames,
  valueSpans,
} from "../../language/index.js";
import {
  buttonAfter,
  type Challenge,
  type Control,
  defaultButton,
  isSparse,
  loginOn,
  nameOf,
  titlesOf,
} from "../../page/index.js";
import type { RequestLimits } from "../../rank/index.js";
import { clip, interleave } from "../../util/index.js";
import type { GoalQuestion, Move, MoveChoice } from "../decider.js";
import { hoverOn, setOn } from "../wording/commands.js";
import { ask, type ChoiceSpec, type Consultation, chooseOne, widened } from "./choose.js";
import { challengeSpec } from "./classify.js";
import { evidenceFor } from "./content.js";
import { controlSpec, warningsOf } from "./controls.js";
import { describeControl, describeHistory } from "./describe.js";
import { spanSpec } from "./interpret.js";
import { controlOptions, type MoveOption, pageOptions } from "./moves.js";
import { ASK, WHETHER } from "./prompts.js";

const DONE_ABOVE = 0.75;
/** Fields may be filled in any order, which splits a model's vote between moves that are all right. */
const FILLING_ABOVE = 0.3;
const LENGTH = { goal: 600, step: 120, evidence: 200 };

const DONE: MoveOption = { name: "done: the page shows that the whole goal has been reached" };
const BLOCKED: MoveOption = {
  name: "blocked: the goal cannot be reached from here",
  move: { kind: "blocked", reason: "The decider sees no way to the goal from this page." },
};
const UNSURE: Move = { kind: "blocked", reason: "The decider is not sure of any action on this page." };

const fills = ({ move, needs }: MoveOption): boolean =>
  needs === "value" || (move?.kind === "act" && "value" in move.command);

/** The texts that could show that a goal was reached: what the page calls itself, and what the run has brought about. */
function showings({ page, past }: GoalQuestion): string[] {
  const atFirst = new Set((past[0]?.page ?? page).passages.map(({ text }) => text));
  const changed = page.passages.map(({ text }) => text).filter((text) => !atFirst.has(text));
  const set = page.controls.filter(
    ({ id, checked }) => checked !== undefined && past.some(({ used }) => used?.id === id),
  );
  const states = set.map(({ label, checked }) => `${label} is ${checked ? "ticked" : "unticked"}`);
  const read = past.flatMap(({ act: { command }, failure }) =>
    command.kind === "read" && !failure ? `${command.what} was read` : [],
  );
  return [...new Set([...page.notices, ...read, ...states, ...titlesOf(page), ...changed])].filter(Boolean);
}

/** Identity is exact: a quotation, fact or identifier of the goal must have been typed, pressed or arrived at. */
function hasUnmetName({ goal, values, page, past }: GoalQuestion): boolean {
  const fill = (text: string): string => fillKnown(text, values);
  const acted = past.flatMap(({ act, used, failure }) =>
    failure ? [] : [fill(act.command.said), used?.label, used?.row && used.context],
  );
  const read = past.some(({ act }) => act.command.kind === "read") ? page.passages.map(({ text }) => text) : [];
  const seen = [...acted, ...[page, ...past.map((entry) => entry.page)].flatMap(titlesOf), ...page.notices, ...read];
  const identifiers = spansIn(goal).flatMap(({ kind, value }) =>
    kind === "email" || (kind === "reference" && /^\D/.test(value)) ? value : [],
  );
  return [...givenIn(goal), ...identifiers]
    .map(fill)
    .some((name) => name.length > 2 && !seen.some((text) => text && hasPhrase(text, name)));
}

/** Asks the second question that an option needs, if it needs one. */
async function complete(
  consultation: Consultation,
  question: GoalQuestion,
  option: MoveOption,
  controls: Control[],
): Promise<Move> {
  const { goal, values, secrets } = question;
  const subject = { goal: clip(fillKnown(goal, values), LENGTH.goal) };
  if (option.needs === "hover") {
    const { chosen: control } = await chooseOne(
      consultation,
      controlSpec({ use: "point", text: `what to hover over for: ${subject.goal}` }, controls),
    );
    return control ? { kind: "act", command: hoverOn(control, question), control } : UNSURE;
  }
  if (!option.needs) return option.move ?? UNSURE;
  const { control } = option;
  const spans = valueSpans(`${goal} `).filter(
    ({ text }) => !templateNames(text).some((name) => secrets.includes(name)),
  );
  const spec = control
    ? spanSpec(spans, ASK.goalValue, { ...subject, field: nameOf(control) }, values)
    : spanSpec(spans, ASK.goalRead, subject, values);
  const { chosen } = await chooseOne(consultation, spec);
  if (!chosen) return UNSURE;
  return control
    ? { kind: "act", command: setOn(control, chosen.text, question), control }
    : { kind: "act", command: readOf(chosen.text) };
}

/** One Choice over the page's actions, done and blocked. */
export async function chooseMoveByModel(base: Consultation, question: GoalQuestion): Promise<MoveChoice> {
  const { page, past, values, signal } = question;
  const goal = clip(fillKnown(question.goal, values), LENGTH.goal);
  const history = past.map(({ act, failure }) => `${failure ? "failed: " : ""}${fillKnown(act.command.said, values)}`);
  const state = (room: RequestLimits): object => ({ ...evidenceFor(goal, page, room), ...describeHistory(history) });
  const orders = (["press", "type"] as const).map((use) => base.retriever.controls({ use, text: goal }, page, signal));
  const controls = interleave(await Promise.all(orders));
  const actions = controlOptions(question, controls);
  // Twice the usual shortlist, since one field makes several actions. A Choice favours its first option, so the
  // shortlist goes in the page's order and not in that of anyone's guess.
  const place = ({ control }: MoveOption): number => page.controls.indexOf(control as Control);
  const likeliest = actions.splice(0, 2 * base.shortlistSize).sort((a, b) => place(a) - place(b));
  const field = past.at(-1)?.used;
  const sender = field && (defaultButton(field, page) ?? buttonAfter(field, page));
  const sends = ({ name, control }: MoveOption): boolean =>
    name === "press Enter" || (control !== undefined && control === sender);

  async function choose(endings: MoveOption[]): Promise<MoveChoice> {
    const shortlist = [...likeliest, ...pageOptions(question), ...endings];
    const consultation = { ...base, state, shortlistSize: shortlist.length };
    const spec: ChoiceSpec<MoveOption> = {
      options: [...shortlist, ...actions],
      subject: { goal },
      ...ASK.move,
      companions: { reached: WHETHER.reached, risky: WHETHER.risky, risky_payment: WHETHER.risky_payment },
      describe: ({ name, control }, room) =>
        `${clip(name, LENGTH.step)}${control ? ` (${describeControl(control, room)})` : ""}`,
      gist: ({ name }) => [clip(name, LENGTH.step)],
      family: ({ control }) => control?.region ?? "main",
      same: (a, b) => sends(a) && sends(b),
    };
    const challenges = challengeSpec(page);
    const mayBeChallenge = isSparse(page) || loginOn(page) !== undefined || page.controls.some(({ frame }) => frame);
    const [first, { chosen: challenge }] = await ask<[MoveOption, Challenge]>(consultation, [
      spec,
      mayBeChallenge ? challenges : { ...challenges, options: [] },
    ]);
    const { chosen, doubt, probability, companions, ...verdict } = await widened(consultation, spec, first);
    const nearest = verdict.nearest.map(({ option, probability }) => ({
      label: clip(option.name, LENGTH.step),
      probability,
    }));
    const best = verdict.nearest[0]?.option;
    const option =
      chosen ?? (best && doubt === "several" && fills(best) && probability >= FILLING_ABOVE ? best : undefined);
    const choiceOf = (move: Move): MoveChoice => ({ move, challenge, probability, nearest });
    if (option !== DONE) {
      const move = option ? await complete(consultation, question, option, controls) : UNSURE;
      const mayCommit = move.kind === "act" && option && !fills(option) && !onlyLooks(move.command);
      return choiceOf(mayCommit ? { ...move, ...warningsOf(companions) } : move);
    }
    // A second look before `done`: the model must point at what shows it.
    const options = Math.min(probability, companions.reached ?? 0) >= DONE_ABOVE ? showings(question) : [];
    const describe = (text: string, room: RequestLimits): string => clip(text, LENGTH.evidence * room.text);
    const { chosen: evidence } = await chooseOne(consultation, {
      options,
      subject: { goal },
      ...ASK.evidence,
      describe,
      same: () => true,
    });
    if (!evidence) return choose([BLOCKED]);
    return choiceOf({ kind: "done", evidence: `The page shows "${clip(evidence, LENGTH.step)}"` });
  }

  return choose(past.at(-1)?.failure || hasUnmetName(question) ? [BLOCKED] : [DONE, BLOCKED]);
}
