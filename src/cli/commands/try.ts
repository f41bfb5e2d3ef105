import type { Surefoot } from "../../surefoot.js";
import { parseTask, StepError, type Task, type TaskView } from "../../task/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { hasScreen } from "../has-screen.js";
import { exitCodeOf, notice } from "../report.js";
import { showEnding, timelinePrinter } from "../run/display.js";
import { checkSaveTarget } from "../run/outputs.js";
import { type RunFlags, runOptionsOf, taskFrom } from "../run/source.js";
import { Watcher } from "../run/watch.js";
import { withSurefoot } from "../session.js";
import { cyan, dim, out } from "../terminal/index.js";
import { canAsk } from "../terminal/prompt.js";
import { TryConsole } from "../try/console.js";
import { Lines, QUIT } from "../try/lines.js";

interface TryFlags extends RunFlags {
  until?: number;
  headless?: boolean;
  secret?: Record<string, string>;
  allow?: string[];
  payment?: Task["payment"];
}

async function taskOf(source: string, flags: TryFlags): Promise<Task> {
  const { profile, allow, payment, secret = {} } = flags;
  const secrets = Object.fromEntries(Object.entries(secret).map(([name, env]) => [name, { env }]));
  const isAddress = /^\w+:\/\//.test(source);
  const task = isAddress ? undefined : await taskFrom(source, flags);
  const given = parseTask({ name: "try", url: task?.url ?? source, goal: "try", profile, allow, secrets, payment });
  return task
    ? {
        ...task,
        payment: payment ?? task.payment,
        allow: [...task.allow, ...given.allow],
        secrets: { ...task.secrets, ...given.secrets },
      }
    : given;
}

async function tryOut(source: string, flags: TryFlags): Promise<number> {
  const task = await taskOf(source, flags);
  const { until = task.steps.length } = flags;
  if (until > task.steps.length) {
    const has = task.file ? `${source} has ${task.steps.length} steps` : "it counts the steps of a task file";
    throw new SurefootError("usage", `--until ${until} cannot be reached: ${has}.`);
  }
  if (flags.save) await checkSaveTarget(flags.save);
  const headed = flags.headed ?? (!flags.headless && canAsk() && hasScreen());
  const view = await withSurefoot({ ...flags, headed, startBrowser: true }, (surefoot) =>
    converseWith(surefoot, task, { ...flags, until }).catch((error) =>
      error instanceof StepError ? error.view : Promise.reject(error),
    ),
  );
  if (view.status !== "done") showEnding(out, view);
  return exitCodeOf(view.status);
}

async function converseWith(surefoot: Surefoot, task: Task, flags: TryFlags & { until: number }): Promise<TaskView> {
  const watcher = new Watcher(surefoot);
  const lines = new Lines();
  const onStatus = (view: TaskView): void => {
    if (view.status !== "running") lines.giveWay();
    watcher.options.onStatus?.(view);
  };
  const options = {
    ...watcher.options,
    ...runOptionsOf(flags),
    assist: false,
    onStatus,
    onTimeline: timelinePrinter(out, true),
  };
  const session = await watcher.during(() => surefoot.session(task, options));
  const console = new TryConsole(session, watcher, { steps: task.steps, file: flags.save });
  for (let taken = 0; taken < flags.until && (await console.enter(":next")); ) taken++;
  if (session.isOpen) {
    console.showNext();
    if (canAsk()) out.line(dim("Type a step, or "), cyan(":help"), dim("."));
    for await (const typed of lines) {
      const line = typed.trim();
      if (line === QUIT) break;
      if (line !== "" && !line.startsWith("#")) await console.enter(line);
      if (!session.isOpen) break;
    }
  }
  // The script comes first, since it holds whatever becomes of the page.
  if (console.file) await console.save(console.file).catch((error) => notice(messageOf(error)));
  else if (!session.isOpen && session.steps.length > 0) console.showScript();
  return watcher.during(() => session.close()).finally(() => process.stdin.destroy());
}

export { tryOut as try };
