import { isSecretFact } from "../../secrets/index.js";
import { yaml } from "../../util/index.js";
import type { Step } from "../step.js";
import type { Task } from "../task.js";
import { stepInput } from "./write-steps.js";

const LINE_WIDTH = 110;
const AS_WRITTEN = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, nullStr: "" };

/** YAML whose collections are on one line, from `depth` levels down. */
function yamlOf(value: unknown, depth: number): string {
  const { Document, isCollection, visit } = yaml();
  const document = new Document(value);
  visit(document, {
    Collection(_, node, path) {
      node.flow = path.filter((outer) => isCollection(outer)).length >= depth;
    },
  });
  return document.toString(AS_WRITTEN).trimEnd();
}

/** As people write steps: the kind, then its body on the same line if it fits there. */
export function stepText(step: Step): string {
  const short = yamlOf(stepInput(step), 1);
  return short.length > LINE_WIDTH ? yamlOf(stepInput(step), Number.POSITIVE_INFINITY) : short;
}

/** The start address without a user or password that comes from a name, since no name may stand in its site's part. */
const startOf = (url: string): string => url.replace(/^(\w+:\/\/)[^/?#]*\$\{[^/?#]*@/, "$1");

/** A task as a file of this name holds it. Secrets are named by their variables, and never written. */
export function taskText(task: Task, file = ".yaml"): string {
  const { setup, steps, allow, secrets, payment, profile, budget } = task;
  const facts = Object.entries(task.facts)
    .filter(([name]) => !(name in secrets))
    .map(([name, value]) => [name, isSecretFact(name, value) ? null : value]);
  const sources = Object.entries(secrets).map(([name, from]) => [
    name,
    "value" in from ? { env: name.toUpperCase() } : from,
  ]);
  const head = Object.entries({
    description: task.description ?? task.goal,
    url: startOf(task.url),
    schedule: task.schedule,
    timezone: task.timezone,
    locale: task.locale,
    viewport: task.viewport,
    allow,
    profile,
    http_auth: task.httpAuth,
    facts: Object.fromEntries(facts),
    secrets: Object.fromEntries(sources),
    payment: payment === "approve" ? payment : undefined,
    budget,
  }).filter(([, value]) => value && Object.keys(value).length > 0);
  const lists = Object.entries(setup ? { setup, steps } : { steps });
  if (/\.json$/i.test(file)) {
    const inputs = lists.map(([key, list]) => [key, list.map(stepInput)]);
    return `${JSON.stringify(Object.fromEntries([...head, ...inputs]), null, 2)}\n`;
  }
  const line = (step: Step): string => `  - ${stepText(step).replaceAll("\n", "\n    ")}\n`;
  const texts = lists.map(([key, list]) => `${key}:\n${list.map(line).join("")}`);
  return `${yamlOf(Object.fromEntries(head), 2)}\n${texts.join("")}`;
}
