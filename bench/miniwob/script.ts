import { EPISODE_OVER } from "./episodes.js";

export type Facts = Record<string, string>;

export interface Script {
  types: string[];
  /** The forms that the instruction takes. Named groups become facts; one that a form lacks is empty. */
  reads?: RegExp[];
  /** Further facts that follow from the instruction alone. */
  derive?(facts: Facts): Facts;
  /** The separator of the fact `items`, which becomes `item1`, `item2` and so on. */
  separator?: string;
  /** The function form gets one `${itemN}` for each item, to repeat a step over. */
  steps: unknown[] | ((items: string[]) => unknown[]);
}

export function when(condition: unknown, steps: unknown[], otherwise?: unknown[]): unknown {
  // biome-ignore lint/suspicious/noThenProperty: the step language's own word
  return { if: { condition, then: steps, ...(otherwise && { else: otherwise }) } };
}

export function unlessOver(...steps: unknown[]): unknown {
  return when({ no_text: EPISODE_OVER }, steps);
}

/** The steps and facts for one episode. Nothing but the instruction goes into them. */
export function prepare(script: Script, instruction: string): { steps: unknown[]; facts: Facts } {
  const forms = script.reads ?? [/^/];
  const match = forms.map((form) => form.exec(instruction)).find(Boolean);
  if (!match) throw new Error(`No form of ${script.types[0]} reads: ${instruction}`);
  const names = forms.flatMap((form) => form.source.match(/(?<=\(\?<)\w+(?=>)/g) ?? []);
  const parsed = Object.fromEntries(names.map((name) => [name, match.groups?.[name] ?? ""]));
  const { items = "", ...facts } = { ...parsed, ...script.derive?.(parsed) };
  const list = items === "" ? [] : items.split(script.separator ?? ", ");
  for (const [at, item] of list.entries()) facts[`item${at + 1}`] = item;
  const { steps } = script;
  return { facts, steps: Array.isArray(steps) ? steps : steps(list.map((_, at) => `\${item${at + 1}}`)) };
}
