import { relative } from "node:path";
import type { RunOptions } from "../../controller/index.js";
import type { Surefoot } from "../../surefoot.js";
import type { TaskView } from "../../task/index.js";
import {
  ledgerOf,
  PRACTICE_TASK,
  type PracticeSite,
  practiceSettings,
  practiceTask,
  startPractice,
} from "../practice.js";
import { exitCodeOf } from "../report.js";
import { spend } from "../run/questions.js";
import { runInView } from "../run/watch.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopGracefully, untilStopped } from "../stop.js";
import { bold, cyan, dim, duration, green, out, SUREFOOT, yellow } from "../terminal/index.js";
import { canAsk } from "../terminal/prompt.js";

type Options = CommonOptions & { headed?: boolean; site?: boolean; port: number };

const RUNS = [
  { invoice: "INV-1042", title: "First run", about: "Surefoot has never seen this site, so it decides each step." },
  { invoice: "INV-1043", title: "Second run", about: "Another invoice, on a site that it now remembers." },
];

export async function demo(options: Options): Promise<number> {
  const site = await startPractice(options.site ? options.port : 0);
  return (options.site ? serve(site) : perform(site, options)).finally(() => site.close());
}

async function serve({ url, login }: PracticeSite): Promise<number> {
  stopGracefully();
  out.line(bold("The practice site is at "), cyan(url), dim("  Ctrl-C stops it."));
  out.line(`Sign in as ${login.email} with the password ${login.password}, or in another terminal:`);
  out.line("  ", cyan(`export PRACTICE_PASSWORD=${login.password}`));
  out.line("  ", cyan(`${SUREFOOT} run ${relative(".", PRACTICE_TASK)} --url ${url} --fact invoice=INV-1044`));
  await untilStopped();
  return 0;
}

async function perform(site: PracticeSite, options: Options): Promise<number> {
  const [task, settings] = [await practiceTask(site), practiceSettings(options.settings)];
  out.line(
    bold("Surefoot demo"),
    "  ",
    dim("A real browser pays two invoices on a practice site. No real money moves."),
  );
  return withSurefoot({ settings, headed: options.headed }, async (surefoot) => {
    await surefoot.checkBrowser();
    const views: TaskView[] = [];
    for (const { invoice, title, about } of RUNS) {
      out.line();
      out.line(yellow(`${title}. `), about);
      const view = await runInView(
        surefoot,
        task,
        { facts: { invoice }, ...(canAsk() ? {} : selfApproval(surefoot)) },
        { commands: false },
      );
      out.line("  ", dim("the site's own ledger: "), ledgerOf(site));
      if (view.status !== "done") return exitCodeOf(view.status);
      views.push(await lessApprovals(view, surefoot));
    }
    compare(views);
    return 0;
  });
}

function selfApproval({ state }: Surefoot): RunOptions {
  return {
    onApproval(pending): Promise<never> {
      out.line("    There is no terminal to ask at, so the demo is approving its own step with the one-use token.");
      return spend(state.approvals, pending, { approve: true, by: "demo" });
    },
  };
}

/** The time that a person takes to answer would hide what memory saves. */
async function lessApprovals(view: TaskView, { state }: Surefoot): Promise<TaskView> {
  const { timeline = [] } = (await state.tasks.get(view.id)) ?? {};
  const ms = timeline.reduce((left, entry) => left - (entry.kind === "approval" ? (entry.ms ?? 0) : 0), view.usage.ms);
  return { ...view, usage: { ...view.usage, ms } };
}

function compare(views: TaskView[]): void {
  out.line();
  out.line(yellow("What memory saved"));
  out.table(
    views.map(({ usage }, at) => [
      RUNS[at]?.title ?? "",
      String(usage.decisions),
      (at ? green : String)(String(usage.remembered)),
      duration(usage.ms),
    ]),
    { header: ["", "decisions", "from memory", "time at work"], indent: "  " },
  );
  out.line();
  out.line(
    "The task was ",
    cyan(relative(".", PRACTICE_TASK)),
    ". To try your own steps on this site: ",
    cyan(`${SUREFOOT} demo --site`),
  );
}
