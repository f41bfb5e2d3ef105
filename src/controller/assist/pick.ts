import { wordingOfList, wordingOfValue } from "../../decide/index.js";
import { type Command, hasPhrase, riskOfWords } from "../../language/index.js";
import { type Control, destination, isField, type Passage, redact } from "../../page/index.js";
import { type Step, stepNames, stepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { slotOf } from "../commands/read.js";
import type { ResolvedTarget, StepContext } from "../context.js";
import type { Mending } from "../rescue/mending.js";
import { type Surroundings, surroundingsOf } from "../resolver/identity.js";
import { intentOf, stepFor } from "../wording.js";
import type { Candidates, Option } from "./candidates.js";

/** A wording may name only the facts that the step named. Any other is on the page by chance. */
export function factsOf({ page, values }: StepContext): Record<string, string> {
  const names = stepNames(page.part.current);
  return Object.fromEntries(Object.entries(values.known()).filter(([name]) => names.includes(name)));
}

const aroundOf = (failed: StepContext): Surroundings => ({ ...surroundingsOf(failed), values: factsOf(failed) });

/** Presses that were made, as steps. Undefined where no wording would make one again. */
export async function pressesAsSteps(failed: StepContext, presses: ResolvedTarget[]): Promise<(Step | undefined)[]> {
  const { redactor } = failed.values;
  const around = aroundOf(failed);
  return Promise.all(
    presses.map(({ control, page }) =>
      stepFor({ kind: "click" }, { control: redactor.deep(control), page: redact(page, redactor) }, around),
    ),
  );
}

/** Whether these steps still use each fact that the failed one did. If not, they would do the same for every value. */
export function keepsNames({ page }: StepContext, steps: Step[]): boolean {
  const names = steps.flatMap(stepNames);
  return stepNames(page.part.current).every((name) => names.includes(name));
}

/** A sentence that reads, as a step with keys. */
function readingOf({ page }: StepContext): Step {
  const { current, command } = page.part;
  return command?.kind === "read" && current.kind !== "extract" ? stepOf(command) : current;
}

/** Whoever points at the very option that a step would choose means it to be pressed. */
function commandOn({ values }: StepContext, command: Command, control: Control): Command {
  const isOption = command.kind === "choose" && !control.options && !isField(control);
  return isOption && hasPhrase(control.label, values.show(command.value))
    ? { kind: "click", target: command.value, manner: "literal", said: command.said }
    : command;
}

/** Reads a value that no words single out by its place. Site memory knows it again by its surroundings. */
async function readByPlace(
  failed: StepContext,
  mending: Mending,
  passage: Passage,
  page: Candidates["page"],
): Promise<boolean> {
  const step = readingOf(failed);
  const selector = await failed.page.session.snapshotter.selectorOf(passage.id);
  if (step.kind !== "read" || !selector) return false;
  await mending.take([{ ...step, selector, within: undefined }]);
  // Were it another record's value, it would be read again for every other.
  if (mending.teaches && stepNames(step).length === 0)
    failed.cache.recordReading(slotOf(step), { passage, value: passage.text, page }, failed.values.known());
  return true;
}

/** The failed step in words that choose this option on the page as it is. */
export async function rewording(failed: StepContext, option: Option, { page }: Candidates): Promise<Step | undefined> {
  const { current, command } = failed.page.part;
  const around = aroundOf(failed);
  if ("control" in option) {
    const { control } = option;
    const intent =
      current.kind === "stop_before" ? current : command && intentOf(commandOn(failed, command, control), control);
    const found = { control, page: option.page };
    return (
      intent &&
      ((await stepFor(intent, found, around, (step) => keepsNames(failed, [step]))) ?? stepFor(intent, found, around))
    );
  }
  const what =
    "list" in option ? wordingOfList(option.list, page) : wordingOfValue(option.passage, page, around.values)?.what;
  const step = readingOf(failed);
  return what && (step.kind === "read" || step.kind === "extract") ? { ...step, what, within: undefined } : undefined;
}

/** Opening a menu, or following a link, has not yet deleted or paid anything. */
function onlyLeads(command: Command, control: Control, mending: Mending): boolean {
  if (command.kind !== "click" || command.manner !== "act" || mending.hasCommitted) return false;
  const isWay = destination(control) !== undefined || control.role === "tab" || control.role === "item";
  return control.expanded === false || (isWay && riskOfWords(command.target) !== undefined);
}

/**
 * Carries out the failed step on what a person picked. Gives the steps that would do the same in a script, with a gap
 * for each that cannot be worded, and whether the step has yet to be finished from there.
 */
export async function takePick(
  failed: StepContext,
  mending: Mending,
  option: Option,
  among: Candidates,
): Promise<{ steps: (Step | undefined)[]; leadsOn: boolean }> {
  const { command } = failed.page.part;
  const worded = await rewording(failed, option, among);
  if (!("control" in option) || !command) {
    if (!worded && "passage" in option && (await readByPlace(failed, mending, option.passage, among.page)))
      return { steps: [undefined], leadsOn: false };
    const hint = "Answer with other words, or give the step a selector.";
    if (!worded) throw new SurefootError("no_match", `No words were found that single that out. ${hint}`);
    await mending.take([worded]);
    return { steps: [worded], leadsOn: false };
  }
  const { control } = option;
  const { page } = await mending.takeWith(commandOn(failed, command, control), {
    control,
    decision: { decided_by: "person" },
  });
  const after = command.kind === "click" ? await pressesAsSteps(failed, page.part.presses.slice(1)) : [];
  const enter: Step[] = command.kind === "search" ? [{ kind: "press", key: "Enter" }] : [];
  return { steps: [worded, ...after, ...enter], leadsOn: onlyLeads(command, control, mending) };
}
