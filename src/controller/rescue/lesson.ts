import { commandsOf, type Step } from "../../task/index.js";
import type { StepCache } from "../context.js";
import { type Finding, holdingBack } from "../run/findings.js";

/** The words under which a step looks for its one press, if that is all that it does. */
function pressedText(step: Step): string | undefined {
  if (step.kind === "stop_before") return step.text;
  const [command, more] = step.kind === "do" ? commandsOf(step) : [];
  return command?.kind === "click" && !more ? command.said : undefined;
}

/** Teaches what a rescue found under the step that had failed, so that the next run needs no rescue. */
export class Lesson {
  readonly #cache: StepCache;
  readonly #failed: Step;
  readonly #firstTurn: number | undefined;
  readonly #ran: { step: Step; findings: Finding[] }[] = [];

  /** `firstTurn` is the turn of the failed step at which the rescue begins, if that is known. */
  constructor(cache: StepCache, failed: Step, firstTurn: number | undefined) {
    this.#cache = cache;
    this.#failed = failed;
    this.#firstTurn = firstTurn;
  }

  /** Runs one of the rescuer's steps. What it finds is held back: no later run will ask in the rescuer's words. */
  async watch<Result>(step: Step, work: (cache: StepCache) => Promise<Result>): Promise<Result> {
    const findings: Finding[] = [];
    const result = await work(holdingBack(this.#cache, findings));
    this.#ran.push({ step, findings });
    return result;
  }

  /** Only where the failed step, given these elements, would do all that the rescue did. */
  teach(): void {
    const text = pressedText(this.#failed);
    const first = this.#firstTurn;
    if (text !== undefined) {
      if (first === undefined || !this.#ran.every(({ step }) => pressedText(step) !== undefined)) return;
      const all = this.#ran.flatMap(({ findings }) => findings);
      for (const [at, { noteAs }] of all.entries())
        noteAs({ use: "press", text, turn: first + at }, at < all.length - 1);
      return;
    }
    for (const { step, findings } of this.#ran) {
      const own = counterpart(this.#failed, step);
      for (const { key, noteAs } of findings)
        if (step === this.#failed) noteAs(key);
        else if (own !== undefined) noteAs({ use: key.use, text: own, turn: 0 });
    }
  }
}

/** The failed step's words for what one of the rescuer's steps found. */
function counterpart(failed: Step, step: Step): string | undefined {
  if (failed.kind === "enter" && step.kind === "enter") {
    const [field, twin] = failed.fields.filter(({ value }) => value === step.fields[0]?.value);
    return twin ? undefined : field?.field;
  }
  if (failed.kind === "choose" && step.kind === "choose")
    return step.option === failed.option ? failed.what : undefined;
  const saves = (failed.kind === "read" || failed.kind === "extract") && step.kind === failed.kind;
  return saves && step.into === failed.into ? failed.what : undefined;
}
