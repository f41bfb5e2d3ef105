import { describeStep } from "../../task/index.js";
import { usesInbox, type WindowFlags, withInbox } from "../no-screen.js";
import { FAILED, notice } from "../report.js";
import { checkSaveTarget, saveScript, showSaved } from "../run/outputs.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { untilStopped } from "../stop.js";
import { bold, dim, out, yellow } from "../terminal/index.js";
import { canAsk, converse } from "../terminal/prompt.js";

/** Ctrl-C ends a recording like any other way, and keeps it. */
function untilFinished(over: AbortSignal): Promise<void> {
  const ask = (): Promise<unknown> =>
    converse(over, (prompt) => prompt.ask([bold("Press Enter here when you are done. ")]));
  return Promise.race([untilStopped(), ...(canAsk() ? [ask()] : [])]).then(() => {});
}

export async function record(
  url: string,
  options: CommonOptions & WindowFlags & { out: string; profile?: string },
): Promise<number> {
  const { out: file, profile } = options;
  await checkSaveTarget(file, "--out");
  const over = new AbortController();
  const { task, doubts } = await withSurefoot(options, (surefoot) => {
    let onReady = (): void => {};
    const finished = new Promise<void>((resolve) => {
      onReady = (): void => {
        out.line(yellow("● Recording. What you do in the window is really sent, and nothing is held for approval."));
        out.line(
          "Do the chore, and then ",
          usesInbox(options) ? "press Finish." : "close the window or press Finish in the toolbar.",
        );
        void untilFinished(over.signal).then(resolve);
      };
    });
    return withInbox(surefoot, options, (onInbox) =>
      surefoot.record(url, { profile, finished, onReady, onInbox }),
    ).finally(() => over.abort());
  });
  if (task.steps.length === 0) {
    notice(`Nothing was recorded, so ${file} was not written.`);
    return FAILED;
  }
  await saveScript(file, task);
  for (const [at, step] of task.steps.entries()) out.line(dim(String(at + 1).padStart(3)), " ", describeStep(step));
  for (const { step, why } of doubts) notice(`"${describeStep(step)}": ${why}.`);
  showSaved(file, task);
  return 0;
}
