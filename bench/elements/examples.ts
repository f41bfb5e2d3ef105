import type { Model } from "../../src/decide/local/controls/model.js";
import { interpret } from "../../src/decide/local/interpret.js";
import { type Command, readSentence, sameWords, type TargetQuery, targetsOf } from "../../src/language/index.js";
import { type Control, destination, type PageContent, readingsOn } from "../../src/page/index.js";
import { aimOf, NONE, PRACTICE, SEVERAL } from "../../test/local-decider/practice.js";
import type { LabelledStep, Pages } from "./capture.js";
import { drillsOn } from "./drills.js";

/** One step on one page. */
export interface Example extends LabelledStep {
  app: string;
  source: string;
  page: PageContent;
  /** Set where the step is a field's name, and no sentence. */
  aim?: TargetQuery;
  /** What it counts for in the fitting, against 1 for a labelled step. */
  weight?: number;
}

const DRILL_WEIGHT = 0.5;
const PRACTICE_WEIGHT = 4;

const aimsOf = (command: Command): TargetQuery[] =>
  command.kind === "form" ? [{ use: "press", text: command.opener }] : targetsOf(command);

/** What the step is read as looking for. A sentence that is misread may look for nothing. */
export function aimIn({ aim, step, page }: Example, model: Model): TargetQuery | undefined {
  if (aim) return aim;
  for (let rest = step; rest !== ""; ) {
    const readings = readingsOn(page, readSentence(rest), {});
    const reading = readings.length > 1 ? interpret({ readings, page, values: {} }, model) : readings[0];
    if (reading.command.kind !== "scroll") return aimsOf(reading.command)[0];
    rest = reading.rest;
  }
  return undefined;
}

/** A link to the same address as a right one is right, and a drop-down is as right as its asked-for entry. */
export function isRight({ right, inside, page }: Example, aim: TargetQuery, control: Control): boolean {
  if (right.includes(control.id) || (aim.use === "point" && inside.includes(control.id))) return true;
  const marked = page.controls.filter(({ id }) => right.includes(id));
  if (destination(control) && marked.some(({ href }) => href === control.href)) return true;
  const holds = (opener: Control, entry: Control): boolean =>
    entry.hidden === true &&
    sameWords(entry.label, aim.value ?? "") &&
    page.controls.slice(0, page.controls.indexOf(entry)).findLast(({ hidden }) => !hidden) === opener;
  return aim.value !== undefined && marked.some((one) => holds(one, control) || holds(control, one));
}

export function examplesOf(app: string, pages: Pages): Example[] {
  return Object.entries(pages).flatMap(([name, { page, steps }]) =>
    steps.map((labelled) => ({
      ...labelled,
      app,
      source: `${app}/${name}`,
      page,
      aim: /^(type|choose|attach): /.test(labelled.step) ? aimOf(labelled.step) : undefined,
    })),
  );
}

export function drillsOf(app: string, pages: Pages): Example[] {
  return Object.entries(pages).flatMap(([name, { page }], turn) =>
    drillsOn(page, turn).map(({ step, right }): Example => {
      const answer = right.length > 0 ? "one" : "none";
      return {
        app,
        source: `${app}/${name}`,
        step,
        aim: aimOf(step),
        page,
        answer,
        right,
        inside: [],
        weight: DRILL_WEIGHT,
      };
    }),
  );
}

/** The unit tests' pages. They join every fit, to hold up the kinds of page that the applications lack. */
export function practiceExamples(): Example[] {
  return Object.entries(PRACTICE).flatMap(([source, { page, steps }]) =>
    Object.entries(steps)
      .filter(([, id]) => id !== SEVERAL)
      .map(([step, id]): Example => {
        const right = id === NONE || id.startsWith("> ") ? [] : [id];
        const answer = right.length > 0 ? "one" : "none";
        return {
          app: "practice",
          weight: PRACTICE_WEIGHT,
          source,
          step,
          aim: aimOf(step),
          page,
          answer,
          right,
          inside: [],
        };
      }),
  );
}
