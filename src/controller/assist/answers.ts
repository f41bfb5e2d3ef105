import { riskOfWords, targetsOf } from "../../language/index.js";
import type { CacheSession, StuckStep } from "../../memory/index.js";
import { describeStep, type Step, stepInput, stepNames, type Values } from "../../task/index.js";
import type { SurefootError } from "../../util/index.js";
import type { StepContext } from "../context.js";
import { isRefusal } from "../rescue/mending.js";
import type { SharedAnswers } from "../run-options.js";

const NOT_FOUND = "not_found";

/** How a step is stuck. Without a failure, how it would be if its target were not found. */
export function stuckAt({ page }: StepContext, isCallers: boolean, failure?: SurefootError): StuckStep {
  const { current, search } = page.part;
  const cause = !failure || search ? NOT_FOUND : failure.code;
  // What a caller answers in a task of its own must not steer one that holds the operator's login.
  return { text: describeStep(current), cause: isCallers ? `caller ${cause}` : cause, url: page.session.url };
}

/** A skip that concerned one record, a value or something irreversible says nothing of the next run. */
function isSkipForAll({ page }: StepContext): boolean {
  const { command, current, search } = page.part;
  const targets = command ? targetsOf(command).map(({ text }) => text) : [];
  const isEntry = command?.kind === "type" || command?.kind === "choose" || command?.kind === "upload";
  const isGeneral = !isEntry && stepNames(current).length === 0 && !targets.some((text) => riskOfWords(text));
  return search !== undefined && targets.length > 0 && isGeneral;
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
