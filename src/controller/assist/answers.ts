import { riskOfWords, targetsOf, templateNames } from "../../language/index.js";
import type { CacheSession, StuckStep } from "../../memory/index.js";
import { describeStep, type Step, stepInput, type Values } from "../../task/index.js";
import type { SurefootError } from "../../util/index.js";
import type { StepContext } from "../context.js";
import { isRefusal } from "../rescue/mending.js";
import type { SharedAnswers } from "../run-options.js";

const NOT_FOUND = "not_found";

/** How a step is stuck. Without a failure, how it would be if its target were not found. */
export function stuckAt({ page }: StepContext, failure?: SurefootError): StuckStep {
  const { current, search } = page.part;
  return { text: describeStep(current), cause: !failure || search ? NOT_FOUND : failure.code, url: page.session.url };
}

/** A skip that concerned one record, or something irreversible, says nothing of the next run. */
function isSkipForAll({ page }: StepContext): boolean {
  const { command, search } = page.part;
  const targets = command ? targetsOf(command).map(({ text }) => text) : [];
  const isGeneral = (text: string): boolean => templateNames(text).length === 0 && !riskOfWords(text);
  return search !== undefined && targets.length > 0 && targets.every(isGeneral);
}

/** The answers that stuck steps have had, in this run, this batch or earlier runs. */
export class Answers {
  readonly #cache: CacheSession;
  readonly #values: Values;
  readonly #shared: SharedAnswers;
  /** Those that have not worked in this run. */
  readonly #barred = new Set<string>();

  constructor(cache: CacheSession, values: Values, shared: SharedAnswers = new Map()) {
    this.#cache = cache;
    this.#values = values;
    this.#shared = shared;
  }

  lookup(stuck: StuckStep): unknown[] | undefined {
    const isOpen = (steps: unknown[] | undefined): boolean =>
      steps !== undefined && !this.#barred.has(JSON.stringify([stuck, steps]));
    return [this.#shared.get(stuck.text + stuck.cause), this.#cache.lookupAnswer(stuck, this.#values.known())].find(
      isOpen,
    );
  }

  /** Keeps steps that worked, unless they mended something that was particular to this run. */
  keep(stuck: StuckStep, steps: Step[], failed: StepContext, failure: SurefootError): void {
    if (isRefusal(failure) || (steps.length === 0 && !isSkipForAll(failed))) return;
    this.#shared.set(stuck.text + stuck.cause, steps.map(stepInput));
    this.#cache.recordAnswer(stuck, steps, this.#values.known());
  }

  reject(stuck: StuckStep, steps: unknown[]): void {
    this.#barred.add(JSON.stringify([stuck, steps]));
    this.#cache.recordAnswer(stuck, undefined, this.#values.known());
  }
}
