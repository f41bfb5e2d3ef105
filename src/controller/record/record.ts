import pLimit from "p-limit";
import type { RecordingWindows } from "../../browser/index.js";
import { createLocalDecider } from "../../decide/index.js";
import { type Step, stepText, type Task, type Tool, type ToolbarPress } from "../../task/index.js";
import type { Parts } from "../parts.js";
import { Transcriber, type Transcript } from "./transcript.js";

export interface Recording {
  /** It has no steps if nothing was done. Its secrets name environment variables. */
  task: Task;
  /** Steps that may not replay as they stand. */
  doubts: { step: Step; why: string }[];
}

export interface RecordOptions {
  /** Ends the recording, as closing the window or pressing Finish does. */
  finished?: Promise<void>;
  /** Called once the page is open. */
  onReady?(): void;
  /** Called with the script so far, whenever it may have changed. */
  onSteps?(steps: Step[]): void;
}

const PROMPTS: Record<Tool, string> = {
  read: "Click the value to read.",
  extract: "Click anywhere in the table or list.",
  check: "Click the text that must be there.",
};

/** Follows a person through a chore, shows them its steps as they go, and teaches site memory at the end. */
export async function recordChore(
  start: Task,
  { recorder, toolbar }: RecordingWindows,
  options: RecordOptions,
  { memory }: Pick<Parts, "memory">,
): Promise<Recording> {
  // Nothing of a recording goes to a hosted model.
  const transcriber = new Transcriber(start, createLocalDecider());
  const inTurn = pLimit(1);
  let transcript: Transcript | undefined;
  let verifying = true;
  let note = "";
  let pointing: { tool: Tool; over: AbortController } | undefined;

  const read = (): Promise<Transcript> =>
    inTurn(async () => {
      transcript = await transcriber.read(recorder.moments);
      const offer = transcript.offer && { text: transcript.offer.text, isTaken: verifying };
      const steps = transcript.steps({ verifying });
      toolbar.show({
        steps: steps.map(stepText),
        tool: pointing?.tool,
        note: pointing ? PROMPTS[pointing.tool] : note,
        offer,
      });
      options.onSteps?.(steps);
      return transcript;
    });
  const refresh = (): void => void (inTurn.pendingCount === 0 && read().catch(() => {}));

  async function point(tool: Tool): Promise<void> {
    const earlier = pointing;
    earlier?.over.abort();
    if (earlier?.tool === tool) return;
    const own = { tool, over: new AbortController() };
    pointing = own;
    const result = await recorder.point(tool, own.over.signal);
    note =
      result === "nothing_there"
        ? `There is no ${tool === "extract" ? "table or list" : "text"} where you clicked.`
        : "";
    if (pointing === own) pointing = undefined;
  }

  await new Promise<void>((finish) => {
    const handle = async (press: ToolbarPress): Promise<void> => {
      if (press === "finish") finish();
      else if (press === "verify") verifying = !verifying;
      else if (press !== "undo") await point(press);
      else {
        const moments = transcript?.lastMoments({ verifying });
        if (moments) recorder.forget(moments);
        else verifying = false;
      }
    };
    toolbar.onPress = (press) => {
      handle(press).then(refresh, refresh);
      refresh();
    };
    recorder.onChange = refresh;
    for (const ending of [recorder.closed, options.finished]) ending?.then(finish, finish);
    refresh();
    options.onReady?.();
  });
  await recorder.stop();
  const whole = await read();
  const task = whole.task({ verifying });
  // Memory only saves time, so a store that cannot be written does not lose the recording.
  await memory
    .open(task, Object.keys(task.facts))
    .then((cache) => whole.teach(cache))
    .catch(() => {});
  return { task, doubts: whole.doubts() };
}
