import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { fold, type TargetQuery } from "../../src/language/index.js";
import { type Control, type PageContent, withText } from "../../src/page/index.js";
import { aimOf, NONE, PRACTICE, SEVERAL } from "../../test/local-decider/practice.js";
import type { App } from "../apps/instance.js";
import { WORDINGS } from "./wordings.js";

export const KINDS = ["plain", "paraphrased", "unanswerable"] as const;
export type Kind = (typeof KINDS)[number];

/** One step on one page, with the controls that are right for it: none, for an unanswerable step. */
export interface Example {
  source: string;
  kind: Kind;
  step: string;
  aim: TargetQuery;
  page: PageContent;
  right: Set<Control>;
}

/** For each page and kind, one step to a line, as "step => target" where it has an answer. */
type Labels = Record<string, Partial<Record<Kind, string>>>;

/**
 * A target is "role: label", where a label may end in * and may be followed by " @ " and text from the control's row,
 * section, region or other names. Several are joined by " || ". Node ids and ports change at each capture; these do not.
 */
function controlsNamed(target: string, page: PageContent): Control[] {
  const named = target.split(" || ").flatMap((one) => {
    const [, role, label = "", place = ""] = /^(\w+): ?(.*?)(?: ?@ (.*))?$/.exec(one) ?? [];
    const isLabel = (text: string): boolean =>
      label.endsWith("*") ? fold(text).startsWith(fold(label.slice(0, -1))) : fold(text) === fold(label);
    return page.controls.filter(
      (control) =>
        control.role === role &&
        isLabel(control.label) &&
        fold([control.context, control.section, control.region, control.hint, control.href].join(" ")).includes(
          fold(place),
        ),
    );
  });
  const addresses = new Set(named.flatMap(({ href }) => (href && !/#!?$|^javascript:/.test(href) ? href : [])));
  return page.controls.filter((control) => named.includes(control) || addresses.has(control.href ?? ""));
}

export function examplesOf(app: App, pages: Record<string, PageContent>, set: string): Example[] {
  const labels: Labels = parse(readFileSync(new URL(`${set}/${app}.yaml`, import.meta.url), "utf8"));
  const stale: string[] = [];
  const examples = Object.entries(labels).flatMap(([name, lists]) => {
    const seen = pages[name];
    if (!seen) throw new Error(`No snapshot of ${app} is called ${name}.`);
    return KINDS.flatMap((kind) =>
      (lists[kind]?.trim().split("\n") ?? []).map((line) => {
        const [step, target] = line.split(" => ");
        const page = step.startsWith("point:") ? withText(seen) : seen;
        const right = new Set(target ? controlsNamed(target, page) : []);
        if (target && right.size === 0) stale.push(`${name}: ${target}`);
        return { source: `${app}/${name}`, kind, step, aim: aimOf(step), page, right };
      }),
    );
  });
  // A target that the snapshot lacks cannot be chosen, so its step stays in and counts against the score.
  for (const target of new Set(stale)) console.warn(`Not in the snapshot of ${app}/${target}`);
  return examples;
}

/** The unit tests' pages and the wordings. They join every fit, to hold up the kinds of page that the five applications lack. */
export function practiceExamples(): Example[] {
  return Object.entries({ ...PRACTICE, ...WORDINGS }).flatMap(([source, { page, steps }]) =>
    Object.entries(steps)
      .filter(([, answer]) => answer !== SEVERAL)
      .map(([step, answer]) => {
        const right = new Set(page.controls.filter(({ id }) => id === answer));
        return { source, kind: answer === NONE ? "unanswerable" : "plain", step, aim: aimOf(step), page, right };
      }),
  );
}
