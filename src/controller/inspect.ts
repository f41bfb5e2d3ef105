import type { ControlChoice } from "../decide/index.js";
import { judgePress, type Risk } from "../gate/index.js";
import { readSentence, type TargetQuery, targetsOf } from "../language/index.js";
import { type PageContent, readingsOn, redact, withText } from "../page/index.js";
import type { Task } from "../task/index.js";
import { openSite } from "./conduct.js";
import { createLoop } from "./loop.js";
import type { Parts } from "./parts.js";
import { createRun, openBrowser } from "./run/open.js";

export interface Inspection {
  page: PageContent;
  picks: { aim: TargetQuery; choice: ControlChoice; risk?: Risk }[];
}

/** What a page offers, and what a sentence would choose on it. Nothing is pressed, and no record is kept. */
export async function inspectPage(task: Task, sentence: string | undefined, given: Parts): Promise<Inspection> {
  const parts = { ...given, state: { ...given.state, tasks: { ...given.state.tasks, save: async () => {} } } };
  const options = { dryRun: true, unattended: true };
  const run = createRun(task, options, parts);
  const { driver, cache } = await openBrowser(run, options, parts);
  try {
    await openSite(createLoop({ ...run, driver, cache, files: parts.files }, []), task);
    await driver.session.settle("idle", run.lifetime.progress());
    const page = await driver.session.snapshotter.snapshotWithText(run.lifetime.progress());
    const safe = redact(page, run.values.redactor);
    const aims: TargetQuery[] = [];
    for (let rest = sentence; rest; ) {
      const readings = readingsOn(page, readSentence(rest), {});
      const { answer } = await run.decisions.ask("interpret", { readings, page: safe, values: {}, history: [] });
      aims.push(...targetsOf(answer.reading.command));
      rest = answer.reading.rest;
    }
    if (aims.length === 0) return { page, picks: [] };
    const offered = aims.some(({ use }) => use === "point") ? redact(withText(page, true), run.values.redactor) : safe;
    const { answer } = await run.decisions.ask("chooseControls", { aims, page: offered, history: [] });
    const picks = answer.map((choice, at) => {
      const aim = aims[at] as TargetQuery;
      const risk =
        aim.use === "press" && choice.chosen
          ? judgePress({ gesture: "click", control: choice.chosen, page })
          : undefined;
      return { aim, choice, risk };
    });
    return { page, picks };
  } finally {
    await driver.session.close();
  }
}
