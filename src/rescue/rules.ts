import {
  type Command,
  fold,
  isOpen,
  onlyLooks,
  possibleCommands,
  saysAllOf,
  templateNames,
} from "../language/index.js";
import { isSecretFact, MASK } from "../secrets/index.js";
import { allSteps, commandsOf, describeStep, type Step, savedNames, stepNames } from "../task/index.js";
import type { PlanQuestion, RescueQuestion } from "./advisers.js";

// What the steps of a rescuer or a planner may not do. Each rule gives its faults, in words that their author can act on.

type Faults = Generator<string>;

export const MOST_STEPS = { rescue: 6, plan: 30 };
/** No chords: copy and paste would carry a typed secret to another field. */
const PLAIN_KEY = /^(Enter|(Shift\+)?Tab|Escape|Space|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right))$/;
/** These run again after the model's steps, exactly as the user wrote them. */
const KEPT: Step["kind"][] = ["verify", "upload", "if", "repeat_until", "for_each"];

export const isKept = (step: Step): boolean =>
  KEPT.includes(step.kind) ||
  (step.kind === "do" && commandsOf(step).every(({ kind }) => kind === "verify" || kind === "upload"));
const acts = (step: Step): boolean => !commandsOf(step).every(onlyLooks);
/** All that a step could come to, by any reading of its words. */
const couldBe = (step: Step): Command[] => (step.kind === "do" ? possibleCommands(step.text) : commandsOf(step));
const mayWrite = (command: Command): boolean =>
  isOpen(command) || ["type", "search", "choose", "form", "browse"].includes(command.kind);
const fieldsOf = (steps: Step[]): { field: string; value: string }[] =>
  steps.flatMap((step) => (step.kind === "enter" ? step.fields : []));
const repeats = (step: Step, other: string): boolean => saysAllOf(describeStep(step), other);

export function* skipFaults({ failed }: RescueQuestion): Faults {
  if (isKept(failed) || failed.kind === "stop_before" || savedNames(failed).length > 0)
    yield `This ${failed.kind} step cannot be skipped.`;
}

export function* rescueFaults(steps: Step[], question: RescueQuestion): Faults {
  yield* commonFaults(steps, question, savedNames(question.failed));
  for (const rule of [isPlain, keepsTheIntent, keepsApprovals, keepsChecks, keepsSecretsInPlace, repeatsNoCommit])
    yield* rule(steps, question);
}

export function* planFaults(steps: Step[], question: PlanQuestion, complete: boolean): Faults {
  yield* commonFaults(steps, question, []);
  for (const { field, name } of secretsIn(steps, question)) {
    if (!isSecretFact(field, "") && !saysAllOf(field, name))
      yield `The secret \${${name}} may go only into a field that is named for it, not "${field}".`;
  }
  if (provesNothing(steps, question)) yield "The page already shows what the last step checks, so it proves nothing.";
  const last = steps.at(-1);
  const proves = last !== undefined && !acts(last) && !("condition" in last && last.condition.kind === "no_text");
  if (complete && !proves) yield "End with a verify, read or extract step that finds evidence of the goal on the page.";
}

function provesNothing(steps: Step[], { page: now, start: page = now, done = [] }: PlanQuestion): boolean {
  const last = steps.at(-1);
  if (!last || !("condition" in last) || ![...done, ...steps].some(acts)) return false;
  const { condition } = last;
  if (condition.kind === "url") return page.url.includes(condition.text);
  const shown = [...page.passages.map(({ text }) => text), ...page.controls.map(({ label }) => label)];
  return condition.kind === "text" && shown.some((text) => fold(text).includes(fold(condition.text)));
}

/** Each secret that the steps enter, with the field that it goes into. */
function* secretsIn(steps: Step[], { names }: PlanQuestion): Generator<{ field: string; value: string; name: string }> {
  for (const { field, value } of fieldsOf(steps))
    for (const name of templateNames(value)) if (names.secrets.includes(name)) yield { field, value, name };
}

function* commonFaults(steps: Step[], question: PlanQuestion, maySave: string[]): Faults {
  const { task, page, names, mayOpen = (url) => URL.parse(url)?.origin === new URL(task.url).origin } = question;
  const taken = [...names.facts, ...names.saved].filter((name) => !maySave.includes(name));
  for (const step of steps) {
    if (step.kind === "browse" && !mayOpen(URL.parse(step.url, page.url)?.href ?? ""))
      yield `${step.url} is not on a site that is allowed.`;
    if (couldBe(step).some((command) => command.kind === "key" && !PLAIN_KEY.test(command.key)))
      yield "The only keys allowed are Enter, Tab, Escape, Space and those that move.";
    if (couldBe(step).some(({ kind }) => kind === "upload")) yield "Only the user's own steps may upload a file.";
    for (const name of savedNames(step)) if (taken.includes(name)) yield `\${${name}} already has a value.`;
    if (fieldsOf([step]).some(({ value }) => value.includes(MASK))) yield `${MASK} hides a value and is not one.`;
  }
}

/** A model's reply has no place for these. A person's answer has, and the other rules would not see into them. */
function* isPlain(steps: Step[]): Faults {
  for (const step of steps) {
    if (allSteps([step]).length > 1) yield "An answer cannot hold a branch or a loop.";
    if (step.selector || step.optional || step.timeoutSeconds) yield "An answer's steps take no option but within.";
    if (step.kind === "extract" && step.save) yield "Only the user's own steps may write a file.";
  }
}

/** A replacement that quietly does less than the failed step would end in a false success. */
function* keepsTheIntent(steps: Step[], { failed }: RescueQuestion): Faults {
  if (isKept(failed)) return;
  const said = steps.map(describeStep);
  const used = steps.flatMap(stepNames);
  const typed = [...fieldsOf(steps).map(({ value }) => value), ...said].map(fold);
  const saves = (name: string): boolean =>
    steps.some((step) => savedNames(step).includes(name) && (step.kind === "extract") === (failed.kind === "extract"));
  if (said.join() === describeStep(failed)) yield "That is the step that failed. Use the page's own words.";
  if (acts(failed) && !steps.some(acts)) yield "The failed step acts on the page, so a replacement must too.";
  for (const name of stepNames(failed)) if (!used.includes(name)) yield `The steps must still use \${${name}}.`;
  for (const name of savedNames(failed)) if (!saves(name)) yield `The steps must still ${failed.kind} into ${name}.`;
  for (const { field, value } of fieldsOf([failed])) {
    if (!typed.some((text) => text.includes(fold(value))))
      yield `The steps must still enter the value meant for "${field}".`;
  }
}

function* keepsApprovals(steps: Step[], { failed, script }: RescueQuestion): Faults {
  const pressing = steps.filter(({ kind }) => ["do", "press", "browse", "pick"].includes(kind));
  if (failed.kind === "stop_before") {
    const guarded = pressing.length === 0 && steps.some(({ kind }) => kind === "stop_before");
    if (!guarded) yield "A stop_before cannot be dropped: write every click as stop_before.";
    return;
  }
  for (const { text } of allSteps(script).filter((guard) => guard.kind === "stop_before"))
    if (pressing.some((step) => repeats(step, text))) yield `Leave "${text}" to the script's own stop_before.`;
}

/** A check must not be met by typing its text, opening its address, or leaving the page that fails it. */
function* keepsChecks(steps: Step[], { failed, script }: RescueQuestion): Faults {
  const written = steps.filter((step) => step.kind !== "choose" && couldBe(step).some(mayWrite));
  const forges = (text: string): boolean =>
    !(acts(failed) && repeats(failed, text)) && written.some((step) => repeats(step, text));
  for (const step of allSteps(script)) {
    if (step.kind !== "verify" || (step.condition.kind !== "text" && step.condition.kind !== "url")) continue;
    if (forges(step.condition.text)) yield `The script checks for "${step.condition.text}": do not write it yourself.`;
  }
  if (failed.kind !== "verify") return;
  const waitsOnly = failed.condition.kind === "no_text" || failed.condition.kind === "value";
  const fine = steps.every(({ kind }) => (waitsOnly ? kind === "wait_for" : kind !== "browse"));
  if (!fine) yield `To mend this verify, ${waitsOnly ? "only wait_for" : "no browse"} is allowed.`;
}

function* keepsSecretsInPlace(steps: Step[], question: RescueQuestion): Faults {
  const places = fieldsOf(allSteps(question.script));
  for (const { field, value, name } of secretsIn(steps, question)) {
    if (!places.some((place) => place.value === value && fold(place.field) === fold(field)))
      yield `The secret \${${name}} may go only into the field that the script names for it, spelt the same.`;
  }
}

function* repeatsNoCommit(steps: Step[], { committed }: RescueQuestion): Faults {
  for (const sent of committed)
    if (steps.some((step) => acts(step) && repeats(step, sent))) yield `"${sent}" was already sent: do not repeat it.`;
}
