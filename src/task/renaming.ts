import { fillTemplate, splitName } from "../language/index.js";
import type { Renaming, Step } from "./step.js";

const ONE_NAME = /^\$\{([^${}]+)\}$/;
/** These hold no templates. */
const VERBATIM = new Set(["where", "pattern", "used"]);

function rewritten(step: Step, change: (template: string) => string): Step {
  return JSON.parse(JSON.stringify(step), (key, value) => {
    if (typeof value !== "string" || VERBATIM.has(key)) return value;
    return key === "list" ? (ONE_NAME.exec(change(`\${${value}}`))?.[1] ?? value) : change(value);
  });
}

/** A step that came from `file`, with other templates in place of some names. */
export function renamed(step: Step, renaming: Renaming, file?: string): Step {
  const templateFor = (name: string): string | undefined => {
    const [owner, field] = splitName(name);
    const template = Object.hasOwn(renaming, owner) ? renaming[owner] : undefined;
    return field === undefined ? template : template?.replace(ONE_NAME, (_, row) => `\${${row}.${field}}`);
  };
  const { used, ...own } = step;
  const from = used?.file ?? file;
  const inner = (steps: Step[]): Step[] => steps.map((one) => renamed(one, renaming, file));
  const change = (shallow: Step): Step => ({
    ...rewritten(shallow, (text) => fillTemplate(text, templateFor)),
    ...(from !== undefined && { used: { file: from, renamings: [...(used?.renamings ?? []), renaming] } }),
  });
  if (own.kind === "if") {
    const branches = { whenTrue: inner(own.whenTrue), whenFalse: inner(own.whenFalse) };
    return { ...change({ ...own, whenTrue: [], whenFalse: [] }), ...branches } as Step;
  }
  return "steps" in own ? ({ ...change({ ...own, steps: [] }), steps: inner(own.steps) } as Step) : change(own);
}

/** A step as the file that `like` came from would write it. */
export function inOwnNames(step: Step, like: Step): Step {
  return (like.used?.renamings ?? []).reduceRight((result, renaming) => {
    const names = new Map(Object.entries(renaming).map(([name, template]) => [template, name]));
    const whole = [...names.keys()].filter((template) => !ONE_NAME.test(template));
    return rewritten(result, (text) => {
      const marked = whole.reduce((rest, template, at) => rest.replaceAll(template, `\${#${at}}`), text);
      return fillTemplate(marked, (name) => {
        const [owner, field] = splitName(name);
        const own = names.get(whole[Number(/^#(\d+)$/.exec(owner)?.[1])] ?? `\${${owner}}`);
        return own && `\${${own}${field === undefined ? "" : `.${field}`}}`;
      });
    });
  }, step);
}
