import {
  addressPasswords,
  entriesIn,
  namesPasswordField,
  parseSentence,
  passwordsIn,
  replaceAddressPasswords,
  replacePasswords,
  templateNames,
  yesOrNo,
} from "../language/index.js";
import { isSecretFact, MASK, Redactor } from "../secrets/index.js";
import { commandsOf, stepOf } from "./commands.js";
import { everyStep, shownTemplates } from "./script.js";
import type { Step } from "./step.js";
import type { Task } from "./task.js";

/** A fact of this name may stand in a sentence or an address, where a secret may not. */
const PLAIN_NAME = "hidden";
/** Where a step holds a value, as against the name of a control. */
const VALUE_KEYS = new Set(["url", "text", "value", "option", "other"]);

function freeName(stem: string, { facts, secrets }: Task): string {
  let name = stem;
  for (let count = 2; name in secrets || name in facts; count++) name = `${stem}_${count}`;
  return name;
}

/** A password written into a goal gets a name, so that no model, log or saved script gets it. */
export function withPasswordLifted(task: Task): Task {
  if (task.goal === undefined) return task;
  const lifted = { ...task, facts: { ...task.facts }, secrets: { ...task.secrets } };
  const addressed = replaceAddressPasswords(task.goal, (value) => {
    if (value.includes("${")) return value;
    const name = freeName(PLAIN_NAME, lifted);
    lifted.facts[name] = value;
    return `\${${name}}`;
  });
  const goal = replacePasswords(addressed, (value) => {
    const name = freeName("password", lifted);
    lifted.secrets[name] = { value };
    return `\${${name}}`;
  });
  return { ...lifted, goal };
}

/** The task with its `http_auth`. A password that the file spells out, there or as a fact, becomes one of its secrets. */
export function withHttpAuth(task: Task, username: string, password: string): Task {
  const [named] = templateNames(password);
  const name = named ?? freeName("http_password", task);
  const value = named === undefined ? password : task.facts[name];
  const { [name]: _, ...facts } = task.facts;
  const lifted = typeof value === "string" && { facts, secrets: { ...task.secrets, [name]: { value } } };
  return { ...task, ...lifted, httpAuth: { username, password: `\${${name}}` } };
}

/** The templates that a task's words alone show to be passwords, before any page is seen. */
export function writtenPasswords(task: Task): string[] {
  const { url, goal = "", httpAuth } = task;
  const all = everyStep(task);
  const found = [url, goal, ...all.flatMap(shownTemplates)].flatMap(addressPasswords);
  if (httpAuth) found.push(httpAuth.password);
  // One that a goal spells out is lifted instead.
  found.push(...passwordsIn(goal).filter((password) => password.includes("${")));
  for (const step of all) {
    if (step.kind !== "do" && step.kind !== "enter") continue;
    for (const { names, value } of commandsOf(step).flatMap(entriesIn)) {
      const isSecret = (name: string): boolean =>
        namesPasswordField(name) || (step.kind === "enter" && !value.includes("${") && isSecretFact(name, value));
      if (names.some(isSecret) && yesOrNo(value) === undefined) found.push(value);
    }
  }
  return found;
}

/** A sentence that only types becomes an `enter`, which may hold a secret. */
function asEntry(step: Step, holdsPassword: (text: string) => boolean): Step {
  const [command, another] = step.kind === "do" && holdsPassword(step.text) ? parseSentence(step.text) : [];
  const { optional, timeoutSeconds, selector, within } = step;
  return command?.kind === "type" && !another
    ? { optional, timeoutSeconds, selector, within, ...stepOf(command) }
    : step;
}

/** The task with a name in place of a password: a secret where it is only entered, and an input anywhere else. */
export function withoutPassword(task: Task, password: string): Task {
  const redactor = new Redactor();
  redactor.add(password);
  const holds = (text: string | null): boolean => redactor.finds(text ?? "");
  const facts = Object.fromEntries(Object.entries(task.facts).map(([name, text]) => [name, holds(text) ? null : text]));
  const rest = { ...task, ...redactor.deep({ description: task.description, goal: task.goal }), facts };
  const asEntries = (steps: Step[] | undefined): Step[] | undefined => steps?.map((step) => asEntry(step, holds));
  const script = JSON.stringify({ url: task.url, setup: asEntries(task.setup), steps: asEntries(task.steps) });
  const naming = (name: string): Task => {
    const named = (part: string): string =>
      part.startsWith("${") ? part : redactor.text(part).replaceAll(MASK, `\${${name}}`);
    const change = (key: string, value: unknown): unknown =>
      VALUE_KEYS.has(key) && typeof value === "string"
        ? value
            .split(/(\$\{[^}]*\})/)
            .map(named)
            .join("")
        : value;
    return { ...rest, ...JSON.parse(script, change) };
  };
  const secret = freeName("password", task);
  const entered = naming(secret);
  if (JSON.stringify({ url: entered.url, setup: entered.setup, steps: entered.steps }) === script) return rest;
  const shown = [entered.url, ...everyStep(entered).flatMap(shownTemplates)].flatMap(templateNames);
  if (!shown.includes(secret)) return { ...entered, secrets: { ...task.secrets, [secret]: { value: password } } };
  const input = freeName(PLAIN_NAME, task);
  return { ...naming(input), facts: { ...facts, [input]: null } };
}

/** The task as it may be shown or searched, but not run. */
export function withPasswordsMasked(task: Task): Task {
  const redactor = new Redactor();
  for (const password of writtenPasswords(task)) if (!password.includes("${")) redactor.add(password);
  return redactor.deep({ ...task, goal: withPasswordLifted(task).goal });
}
