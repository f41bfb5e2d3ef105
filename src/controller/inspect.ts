import type { ControlChoice } from "../decide/index.js";
import { judgePress, type Risk } from "../gate/index.js";
import { type Command, readSentence, type TargetQuery, targetsOf, within } from "../language/index.js";
import { type PageContent, readingsOn, redact, withText } from "../page/index.js";
import { commandsOf, placeOf, type Step, type Task } from "../task/index.js";
import { openSite } from "./conduct.js";
import { createLoop } from "./loop.js";
import type { Parts } from "./parts.js";
import type { PageDriver } from "./run/driver.js";
import { createRun, openBrowser, type RunBasics } from "./run/open.js";

export interface Inspection {
  page: PageContent;
  picks: { aim: TargetQuery; choice: ControlChoice; risk?: Risk }[];
}

type Looker = Pick<RunBasics, "values" | "decisions" | "lifetime"> & { driver: PageDriver };

async function commandsOn(page: PageContent, step: Step, { values, decisions }: Looker): Promise<Command[]> {
  if (step.kind !== "do") return commandsOf(step);
  const [commands, known]: [Command[], Record<string, string>] = [[], values.redactor.deep(values.known())];
  for (let rest = step.text; rest; ) {
    const readings = readingsOn(page, readSentence(rest), known);
    const { answer } = await decisions.ask("interpret", {
      readings,
      page: redact(page, values.redactor),
      values: known,
      history: [],
    });
    commands.push(within(answer.reading.command, placeOf(step)));
    rest = answer.reading.rest;
  }
  return commands;
}

/** The page in front of a run, and what a step would choose on it. Nothing is pressed. */
export async function inspectStep(run: Looker, step: Step | undefined): Promise<Inspection> {
  const { driver, lifetime, values, decisions } = run;
  driver.take(await driver.session.settle("idle", lifetime.progress()));
  const page = redact(await driver.session.snapshotter.snapshotWithText(lifetime.progress()), values.redactor);
  // What is to be typed may be a password, and says little about its field.
  const aims = (step ? await commandsOn(page, step, run) : []).flatMap(targetsOf).map(({ use, text, value }) => ({
    use,
    text: values.show(text),
    ...(use === "choose" && { value: values.show(value ?? "") }),
  }));
  if (aims.length === 0) return { page, picks: [] };
  const offered = aims.some(({ use }) => use === "point") ? redact(withText(page, true), values.redactor) : page;
  const { answer } = await decisions.ask("chooseControls", { aims, page: offered, history: [] });
  const picks = answer.map((choice, at) => {
    const aim = aims[at] as TargetQuery;
    const risk =
      aim.use === "press" && choice.chosen ? judgePress({ gesture: "click", control: choice.chosen, page }) : undefined;
    return { aim, choice, risk };
  });
  return { page, picks };
}

/** The same for a task's start page. No record is kept. */
export async function inspectPage(task: Task, sentence: string | undefined, given: Parts): Promise<Inspection> {
  const parts = { ...given, state: { ...given.state, tasks: { ...given.state.tasks, save: async () => {} } } };
  const options = { dryRun: true, unattended: true };
  const run = createRun(task, options, parts);
  const { driver, cache } = await openBrowser(run, options, parts);
  try {
    await openSite(createLoop({ ...run, driver, cache, files: parts.files }, []), task);
    return await inspectStep({ ...run, driver }, sentence ? { kind: "do", text: sentence } : undefined);
  } finally {
    await driver.session.close();
  }
}
