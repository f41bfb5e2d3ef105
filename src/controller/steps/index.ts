import { keyChord } from "../../language/index.js";
import type { Step, StepOf } from "../../task/index.js";
import { expectCondition } from "../conditions.js";
import { pressDescribed } from "../sentence/press.js";
import { pressKey } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";
import { browseStep } from "./browse.js";
import { chooseDescribed } from "./choose.js";
import { doStep } from "./do.js";
import { enterStep } from "./enter.js";
import { extractStep } from "./extract.js";
import { forEachStep, ifStep, type RunNested, repeatStep } from "./flow.js";
import { pickStep } from "./pick.js";
import { readStep } from "./read.js";
import { uploadStep } from "./upload.js";

type Taker<Kind extends Step["kind"]> = (turn: Turn, step: StepOf<Kind>, runNested: RunNested) => Promise<void>;

const STEP_KINDS: { [Kind in Step["kind"]]: Taker<Kind> } = {
  do: doStep,
  browse: browseStep,
  enter: enterStep,
  choose: chooseDescribed,
  press: (turn, { key }) => pressKey(turn, keyChord(turn.fill(key)) ?? turn.fill(key)),
  upload: uploadStep,
  read: readStep,
  extract: extractStep,
  pick: pickStep,
  verify: (turn, { condition }) => expectCondition(turn, condition),
  wait_for: (turn, { condition }) => expectCondition(turn, condition),
  stop_before: (turn, { text }) => pressDescribed(turn, text, { stopBefore: true, last: true }),
  if: ifStep,
  repeat_until: repeatStep,
  for_each: forEachStep,
};

export function takeStep(turn: Turn, runNested: RunNested): Promise<void> {
  return (STEP_KINDS[turn.step.kind] as Taker<Step["kind"]>)(turn, turn.step, runNested);
}
