import type { Aim, ControlChoice } from "../decide/index.js";
import { judgePress, type Risk } from "../gate/index.js";
import type { PageContent } from "../page/index.js";
import type { Task } from "../task/index.js";
import { type Parts, Run } from "./run.js";
import { openSite } from "./run-task.js";
import { parseSentence, targetsOf } from "./sentence/parse.js";
import { withText } from "./turn/text-controls.js";

export interface Inspection {
  page: PageContent;
  picks: { aim: Aim; choice: ControlChoice; risk?: Risk }[];
}

/** What a page offers, and what a sentence would choose on it. Nothing is pressed, and no record is kept. */
export async function inspectPage(task: Task, sentence: string | undefined, parts: Parts): Promise<Inspection> {
  const unrecorded = { ...parts.state, tasks: { ...parts.state.tasks, save: async () => {} } };
  const run = new Run(task, { dryRun: true, unattended: true }, { ...parts, state: unrecorded });
  try {
    await openSite(run);
    await run.session.settle("idle", run.progress());
    const page = await run.session.snapshotter.snapshotWithText(run.progress());
    const aims = sentence ? parseSentence(sentence, page.controls).flatMap(targetsOf) : [];
    if (aims.length === 0) return { page, picks: [] };
    const offered = aims.some(({ use }) => use === "point") ? withText(page, true) : page;
    const { answer } = await run.decide((decider, signal) =>
      decider.chooseControls({ aims, page: offered, history: [], signal }),
    );
    const picks = answer.map((choice, at) => {
      const aim = aims[at] as Aim;
      const risk =
        aim.use === "press" && choice.chosen
          ? judgePress({ gesture: "click", control: choice.chosen, page })
          : undefined;
      return { aim, choice, risk };
    });
    return { page, picks };
  } finally {
    await run.session?.close();
  }
}
