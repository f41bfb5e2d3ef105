import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { RunOptions } from "../../controller/index.js";
import { loadSettings } from "../../settings/index.js";
import type { Surefoot } from "../../surefoot.js";
import { loadTask, type Task, type TaskView } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { exitCodeOf } from "../report.js";
import { spend } from "../run/questions.js";
import { runInView } from "../run/watch.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopGracefully, untilStopped } from "../stop.js";
import { bold, cyan, dim, duration, green, out, SUREFOOT, yellow } from "../terminal/index.js";
import { canAsk } from "../terminal/prompt.js";

type Options = CommonOptions & { headed?: boolean; site?: boolean; port: number };

interface PracticeSite {
  url: string;
  login: { email: string; password: string };
  books: { payments: { invoice: string; account: string; amount: string }[] };
  close(): void;
}

const TASK_FILE = fileURLToPath(import.meta.resolve("#examples/pay-invoice.yaml"));
const RUNS = [
  { invoice: "INV-1042", title: "First run", about: "Surefoot has never seen this site, so it decides each step." },
  { invoice: "INV-1043", title: "Second run", about: "Another invoice, on a site that it now remembers." },
];

export async function demo(options: Options): Promise<number> {
  const { startPracticeSite } = await import(import.meta.resolve("#examples/practice-site/server.js"));
  const site: PracticeSite = await startPracticeSite(options.site ? options.port : 0).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE"
        ? new SurefootError("port_in_use", `Port ${options.port} is in use.`, "Choose another with --port.")
        : error;
    },
  );
  return (options.site ? serve(site) : perform(site, options)).finally(() => site.close());
}

async function serve({ url, login }: PracticeSite): Promise<number> {
  stopGracefully();
  out.line(bold("The practice site is at "), cyan(url), dim("  Ctrl-C stops it."));
  out.line(`Sign in as ${login.email} with the password ${login.password}, or in another terminal:`);
  out.line("  ", cyan(`export PRACTICE_PASSWORD=${login.password}`));
  out.line("  ", cyan(`${SUREFOOT} run ${relative(".", TASK_FILE)} --url ${url} --fact invoice=INV-1044`));
  await untilStopped();
  return 0;
}

async function perform(site: PracticeSite, options: Options): Promise<number> {
  const task: Task = {
    ...(await loadTask(TASK_FILE)),
    url: site.url,
    secrets: { password: { value: site.login.password } },
  };
  // The user's browser and models are used, and nothing else of theirs is read, written or told.
  const home = mkdtempSync(join(tmpdir(), "surefoot-demo-"));
  process.once("exit", () => rmSync(home, { recursive: true, force: true }));
  const { webhook_url, redis_url, env, ...theirs } = loadSettings(options.settings);
  const settings = {
    ...theirs,
    home,
    sites_dir: join(home, "sites"),
    learn_from_tasks: true,
    env: { ...env, SUREFOOT_WEBHOOK_URL: "", SUREFOOT_REDIS_URL: "" },
  };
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
      views.push(view);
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

function ledgerOf({ books }: PracticeSite): string {
  return books.payments.map(({ invoice, amount }) => `${amount} paid for ${invoice}`).join(", ") || "nothing paid";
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
    { header: ["", "decisions", "from memory", "time"], indent: "  " },
  );
  out.line();
  out.line(
    "The task was ",
    cyan(relative(".", TASK_FILE)),
    ". To try your own steps on this site: ",
    cyan(`${SUREFOOT} demo --site`),
  );
}
