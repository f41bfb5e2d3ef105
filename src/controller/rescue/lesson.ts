import type { CacheKey } from "../../memory/index.js";
import { commandsOf, type Step } from "../../task/index.js";
import type { SurefootError } from "../../util/index.js";
import type { StepCache, StepContext } from "../context.js";

/** Something that one of the rescuer's steps found, and how to note it under another slot. */
interface Finding {
  step: Step;
  use: string;
  noteAs(slot: CacheKey, partial?: boolean): void;
}

/** The words under which a step looks for its one press, if that is all that it does. */
function pressedText(step: Step): string | undefined {
  if (step.kind === "stop_before") return step.text;
  const [command, more] = step.kind === "do" ? commandsOf(step) : [];
  return command?.kind === "click" && !more ? command.said : undefined;
}

/** Teaches what a rescue found under the step that had failed, so that the next run needs no rescue. */
export class Lesson {
  readonly #failed: StepContext;
  readonly #fromTheStart: boolean;
  readonly #ran: Step[] = [];
  readonly #findings: Finding[] = [];

  constructor(failed: StepContext, failure: SurefootError) {
    this.#failed = failed;
    this.#fromTheStart = failed.page.history.length === (failure.code === "no_effect" ? 1 : 0);
  }

  /** Runs one of the rescuer's steps. What it finds is held back: no later run will ask in the rescuer's words. */
  async watch(step: Step, work: (cache: StepCache) => Promise<void>): Promise<void> {
    const { cache } = this.#failed;
    if (step === this.#failed.step) return work(cache);
    const findings: Finding[] = [];
    const hold = ({ use }: CacheKey, noteAs: Finding["noteAs"]): void => void findings.push({ step, use, noteAs });
    await work({
      has: (...asked) => cache.has(...asked),
      lookup: (...asked) => cache.lookup(...asked),
      lookupReading: (...asked) => cache.lookupReading(...asked),
      lookupCollection: (...asked) => cache.lookupCollection(...asked),
      reject: (key) => cache.reject(key),
      record: (own, found, values) => hold(own, (key, partial) => cache.record(key, { ...found, partial }, values)),
      recordReading: (own, found, values) => hold(own, (key) => cache.recordReading(key, found, values)),
      recordCollection: (own, found, values) => hold(own, (key) => cache.recordCollection(key, found, values)),
    });
    this.#ran.push(step);
    this.#findings.push(...findings);
  }

  /** Only where the failed step, given these elements, would do all that the rescue did. */
  teach(): void {
    const failed = this.#failed.step;
    const text = pressedText(failed);
    if (text !== undefined) {
      if (!this.#fromTheStart || !this.#ran.every((step) => pressedText(step) !== undefined)) return;
      const last = this.#findings.length - 1;
      for (const [turn, { noteAs }] of this.#findings.entries()) noteAs({ use: "press", text, turn }, turn < last);
      return;
    }
    for (const { step, use, noteAs } of this.#findings) {
      const own = counterpart(failed, step);
      if (own !== undefined) noteAs({ use, text: own, turn: 0 });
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
