import type { RunOptions } from "../../controller/index.js";
import type { TaskRecord } from "../../store/index.js";
import type { Runner } from "../../surefoot.js";
import { refusedView, type TaskView } from "../../task/index.js";
import { DAY_MS, messageOf, SurefootError } from "../../util/index.js";
import type { Log } from "../log.js";
import { authorityOf, endpointOf, openProxy, resolverFor } from "../network/index.js";
import { downloadsFolder } from "./downloads.js";
import type { Job, QueueLimits } from "./queue.js";

interface JobContext {
  surefoot: Runner;
  limits: Pick<QueueLimits, "unansweredMs">;
  log: Log;
  signal: AbortSignal;
  onStatus(view: TaskView): void;
}

/** A page can ask for any number of hosts, and must not fill the log with them. */
const FAILURES_TOLD = 100;

export function recordOf(job: Pick<Job, "url" | "listed" | "batch" | "scheduledFor">, view: TaskView): TaskRecord {
  const { url, listed: facts, batch, scheduledFor: scheduled_for } = job;
  const now = new Date().toISOString();
  return { view, url, facts, batch, scheduled_for, created_at: now, updated_at: now, timeline: [] };
}

/** The name under which the table of batches has the steps that are approved for a batch's remaining rows. */
export const approvedStepsOf = (batchId: string): string => `${batchId} approved`;

/** A batch's rows run one after another, on any worker, so what was approved for the rest of them is stored. */
async function batchOptions({ batch }: Job, { surefoot, log }: JobContext): Promise<RunOptions> {
  if (!batch?.id) return {};
  const [table, name] = [surefoot.state.table<string[]>("batches"), approvedStepsOf(batch.id)];
  const steps = (await table.get(name)) ?? [];
  const onRemaining = (step: string): void => {
    steps.push(step);
    table.put(name, steps).catch((error) => log("error", "task_not_stored", { why: messageOf(error) }));
  };
  return { batch, remaining: [...steps], onRemaining };
}

/** Runs a job to its end, behind a proxy of its own when a caller wrote it. */
export async function runJob(job: Job, context: JobContext): Promise<TaskView> {
  const { surefoot, log, limits } = context;
  const givingUp = new AbortController();
  const signal = AbortSignal.any([context.signal, givingUp.signal]);
  let timer: NodeJS.Timeout | undefined;
  const onStatus = (view: TaskView): void => {
    clearTimeout(timer);
    if (view.needs) {
      const unanswered = new SurefootError("unanswered", `Nobody answered in time. ${view.needs.message}`);
      timer = setTimeout(() => givingUp.abort(unanswered), limits.unansweredMs);
    }
    context.onStatus(view);
  };
  const { id, task, facts, reach: egress } = job;
  const { browser_args, browser_proxy } = surefoot.settings;
  const env = browser_proxy ? { http_proxy: browser_proxy } : surefoot.settings.env;
  const reported = new Map<string, string>();
  const onFailure = (host: string, why: string): void => {
    if (reported.has(host) || reported.size >= FAILURES_TOLD) return;
    log("warn", "connection_stopped", { task_id: id, host, why });
    reported.set(host, why);
  };
  const proxyHint = (message: string): string | undefined => {
    const url = URL.parse(/https?:\/\/[^\s/]+/.exec(message)?.[0] ?? "");
    const why = url && reported.get(authorityOf(endpointOf(url)));
    return why ? `The connection was not made: ${why}` : undefined;
  };
  let proxy: Awaited<ReturnType<typeof openProxy>> | undefined;
  try {
    if (Date.now() - Date.parse(job.scheduledFor ?? "") > DAY_MS)
      throw new SurefootError(
        "missed_run",
        "The run was missed, as it could not be carried out within a day of its time.",
      );
    proxy = egress && (await openProxy({ egress, resolve: resolverFor(browser_args), env, onFailure }));
    const downloads = downloadsFolder(surefoot.settings, id);
    const asking = { assist: job.assist !== undefined, showPlans: job.assist === "all", submitted: true };
    const options = { id, facts, signal, onStatus, downloads, proxy: proxy?.url, proxyHint, ...asking };
    if (job.batch) Object.assign(options, await batchOptions(job, context));
    return await (job.conduct ? job.conduct(options) : surefoot.run(task, options));
  } catch (error) {
    // `run` throws only before anything has been done.
    const refusal = error instanceof SurefootError ? error : new SurefootError("unexpected", messageOf(error));
    const view = refusedView(id, task.name, refusal);
    await surefoot.state.tasks.save(recordOf(job, view));
    onStatus(view);
    return view;
  } finally {
    proxy?.close();
  }
}
