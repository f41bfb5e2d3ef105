import { hasUnclosedName, nearest, splitName, templateNames } from "../language/index.js";
import { isSecretFact } from "../secrets/index.js";
import { quoted } from "../util/index.js";
import { refuse } from "./file/written.js";
import { allSteps, httpAuthTemplates, savedNames, scriptOf, shownTemplates, typedTemplates } from "./script.js";
import type { Step } from "./step.js";
import type { Task } from "./task.js";

/** What a name holds. `any` is a value whose shape shows only when the task runs. */
type Holds = "text" | "list" | "any";
type Scope = Map<string, Holds>;

/** Checks every `${name}`, once the supplied facts are known. */
export function checkTask(task: Task, facts: Record<string, string>): void {
  checkSecretUse(task, facts);
  const names = [task.facts, facts, task.secrets].flatMap(Object.keys);
  const scope: Scope = new Map(names.map((name) => [name.normalize("NFC"), "text"]));
  checkNames([task.url], scope, task.where?.url, task.steps);
  checkNames(httpAuthTemplates(task), scope, "http_auth", []);
  const script = scriptOf(task);
  checkOrder(script, scope, script);
  for (const name of savedNames({ kind: "do", text: task.goal ?? "" })) scope.set(name, "text");
  checkNames([task.goal ?? ""], scope, task.where?.goal, task.steps);
}

/** The part of `checkTask` that no supplied fact can mend. */
export function checkSecretUse(task: Task, facts: Record<string, string> = {}): void {
  const named = Object.entries({ ...task.facts, ...facts }).filter(([name, value]) => isSecretFact(name, value));
  const secrets = new Set([...Object.keys(task.secrets), ...named.map(([name]) => name)]);
  checkShown([task.url], secrets, task.where?.url);
  checkShown([task.goal ?? ""], secrets, task.where?.goal);
  checkSecretsStayTyped(scriptOf(task), secrets);
}

/** The same checks, for steps that stand alone. */
export function checkSteps(steps: Step[], names: { known: string[]; secrets: string[] }): void {
  checkSecretsStayTyped(steps, new Set(names.secrets));
  checkOrder(steps, new Map([...names.known, ...names.secrets].map((name) => [name, "any"])), steps);
}

function checkSecretsStayTyped(steps: Step[], secrets: Set<string>): void {
  for (const step of allSteps(steps)) {
    checkShown(shownTemplates(step), secrets, step.where);
    checkClosed(typedTemplates(step), step.where);
    const saved = savedNames(step).find((name) => secrets.has(name));
    if (saved !== undefined) {
      refuse(
        step.where,
        `${quoted(saved)} is a secret, so a step cannot save under that name.`,
        "Choose another name.",
      );
    }
  }
}

function checkShown(templates: string[], secrets: Set<string>, where: string | undefined): void {
  checkClosed(templates, where);
  const secret = templates.flatMap(templateNames).find((name) => secrets.has(splitName(name)[0]));
  if (secret === undefined) return;
  refuse(
    where,
    `\${${secret}} is a secret, and a secret is allowed only as an enter value.`,
    `Type it with enter: { the field: "\${${secret}}" }. A fact named like a password or card counts as a secret, so rename one that is not.`,
  );
}

function checkClosed(templates: string[], where: string | undefined): void {
  if (templates.some(hasUnclosedName))
    refuse(where, "A ${ is never closed.", "Write ${name}. Text that really holds ${ can be given as a fact.");
}

/** Walks the script as it would run, adding to `scope` what each step saves. */
function checkOrder(steps: Step[], scope: Scope, script: Step[]): void {
  for (const step of steps) {
    // A loop's condition may use what its steps save.
    if (step.kind === "repeat_until") checkOrder(step.steps, scope, script);
    // A sentence may use what its own first clause saves.
    if (step.kind === "do") for (const name of savedNames(step)) scope.set(name, "text");
    checkNames([...shownTemplates(step), ...typedTemplates(step)], scope, step.where, script);
    if (step.kind === "read") scope.set(step.into, "text");
    if (step.kind === "extract") scope.set(step.into, "list");
    if (step.kind === "pick" && step.into) scope.set(step.into, "any");
    if (step.kind === "if") checkOrder([...step.whenTrue, ...step.whenFalse], scope, script);
    if (step.kind === "for_each") {
      if ((scope.get(step.list) ?? "text") === "text") {
        const likely = nearest(
          step.list,
          [...scope.keys()].filter((name) => scope.get(name) !== "text"),
        );
        const hint = likely
          ? `Did you mean ${likely}?`
          : "Save one with extract first. To run once for each row of a file, use --rows.";
        refuse(step.where, `for_each needs a list, and no earlier step extracts ${quoted(step.list)}.`, hint);
      }
      const outer = scope.get(step.as);
      checkOrder(step.steps, scope.set(step.as, "any"), script);
      if (outer) scope.set(step.as, outer);
      else scope.delete(step.as);
    }
  }
}

function checkNames(templates: string[], scope: Scope, where: string | undefined, script: Step[]): void {
  for (const name of templates.flatMap(templateNames)) {
    const [owner, field] = scope.has(name) ? [name] : splitName(name);
    const holds = scope.get(owner);
    const shown = `\${${quoted(name).slice(1, -1)}}`;
    if (holds === undefined)
      refuse(where, `Nothing declares, supplies or saves ${shown} by this point.`, hintFor(owner, scope, script));
    if (holds === "list")
      refuse(where, `${shown} uses a whole list as text.`, `Go through it with for_each: { in: ${owner}, as: row }.`);
    if (holds === "text" && field !== undefined)
      refuse(where, `${shown} asks for a field of plain text.`, `Write \${${owner}}.`);
  }
}

function hintFor(name: string, scope: Scope, script: Step[]): string {
  const saver = allSteps(script).find((step) => savedNames(step).includes(name));
  if (saver?.kind === "for_each") return "It has a value only inside its for_each.";
  if (saver) return "A later step saves it. Move that step above this one.";
  const likely = nearest(name, scope.keys());
  return likely ? `Did you mean \${${likely}}?` : "Declare it under facts, or pass it with --fact NAME=VALUE.";
}
