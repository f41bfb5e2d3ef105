import type { Notebook, Slot } from "../../memory/index.js";
import type { Step } from "../../task/index.js";
import type { SurefootError } from "../../util/index.js";
import { parseSentence } from "../sentence/parse.js";
import type { Turn } from "../turn/turn.js";

/** Something that one of the rescuer's steps found, and how to note it under another slot. */
interface Finding {
  step: Step;
  use: string;
  noteAs(slot: Slot, partial?: boolean): void;
}

/** The words under which a step looks for its one press, if that is all that it does. */
function pressedText(step: Step): string | undefined {
  if (step.kind === "stop_before") return step.text;
  const [intent, more] = step.kind === "do" ? parseSentence(step.text, []) : [];
  return intent?.kind === "press" && !more ? intent.text : undefined;
}

/** Teaches what a rescue found under the step that had failed, so that the next run needs no rescue. */
export class Lesson {
  readonly #turn: Turn;
  readonly #fromTheStart: boolean;
  readonly #ran: Step[] = [];
  readonly #findings: Finding[] = [];

  constructor(turn: Turn, failure: SurefootError) {
    this.#turn = turn;
    this.#fromTheStart = turn.history.length === (failure.code === "no_effect" ? 1 : 0);
  }

  /** Runs one of the rescuer's steps. What it finds is held back: no later run will ask in the rescuer's words. */
  async watch(step: Step, work: () => Promise<void>): Promise<void> {
    const { run } = this.#turn;
    const { notebook } = run;
    if (step === this.#turn.step) return work();
    const findings: Finding[] = [];
    const holding: Partial<Notebook> = {
      note: ({ use }, found, values) =>
        void findings.push({
          step,
          use,
          noteAs: (slot, partial) => notebook.note(slot, { ...found, partial }, values),
        }),
      noteReading: ({ use }, found, values) =>
        void findings.push({ step, use, noteAs: (slot) => notebook.noteReading(slot, found, values) }),
      noteCollection: ({ use }, found, values) =>
        void findings.push({ step, use, noteAs: (slot) => notebook.noteCollection(slot, found, values) }),
    };
    run.notebook = new Proxy(notebook, {
      get: (_, name: keyof Notebook) => holding[name] ?? notebook[name].bind(notebook),
    });
    try {
      await work();
    } finally {
      run.notebook = notebook;
    }
    this.#ran.push(step);
    this.#findings.push(...findings);
  }

  /** Only where the failed step, given these elements, would do all that the rescue did. */
  teach(): void {
    const failed = this.#turn.step;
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
