import type { Session, SessionOptions } from "../../browser/index.js";
import { Guard, impostorIn } from "../../gate/index.js";
import type { CacheSession } from "../../memory/index.js";
import { savedLogin } from "../../store/index.js";
import { budgetFor, newTaskId, type Task, Values } from "../../task/index.js";
import { siteOf } from "../../util/index.js";
import type { Parts } from "../parts.js";
import type { RunOptions } from "../run-options.js";
import { Decisions } from "./decisions.js";
import { PageDriver } from "./driver.js";
import { Lifetime } from "./lifetime.js";
import { Meter } from "./meter.js";
import { People } from "./people.js";
import { Report } from "./report.js";

/** Longer than the browser is given to start. */
const OPENING_SECONDS = 300;

/** What a run has before its browser opens. */
export interface RunBasics {
  id: string;
  task: Task;
  values: Values;
  report: Report;
  lifetime: Lifetime;
  meter: Meter;
  decisions: Decisions;
  people: People;
}

export function createRun(task: Task, options: RunOptions, { settings, state, decider }: Parts): RunBasics {
  const id = options.id ?? newTaskId();
  const values = new Values(task, options.facts ?? {}, settings.env);
  const report = new Report(id, { task, values, options, history: state.tasks });
  const lifetime = new Lifetime(settings.step_timeout_seconds);
  const meter = new Meter(budgetFor(task, settings.max_rescues), report.usage, lifetime.clock);
  const decisions = new Decisions(decider, { lifetime, meter, values, report });
  const people = new People({ options, lifetime, values, report });
  return { id, task, values, report, lifetime, meter, decisions, people };
}

/** Opens the site's memory and a guarded browser context, which shows no page yet. */
export async function openBrowser(
  run: RunBasics,
  options: RunOptions,
  parts: Parts,
  takeKept: () => Session | undefined = () => undefined,
): Promise<{ driver: PageDriver; cache: CacheSession }> {
  const { id, task, values, report, lifetime } = run;
  const { state, settings } = parts;
  const storage = await savedLogin(state, task);
  const url = values.fill(task.url);
  const [cache, harmless] = await Promise.all([
    parts.memory.open(task, Object.keys(values.facts())),
    state.harmless.list(siteOf(url)),
  ]);
  lifetime.signal.throwIfAborted();
  const credentials = values.httpCredentials();
  // A blank page sends nothing, so none of these is called before the driver is made.
  const wanted: SessionOptions = {
    storage,
    proxy: options.proxy,
    timezone: task.timezone,
    locale: task.locale,
    viewport: task.viewport,
    downloads: options.downloads ?? "downloads",
    onRequest(held): void {
      if (task.setup && held.request.method !== "GET" && driver.guard.matters(held.request)) driver.writes++;
      driver.guard.onRequest(held);
    },
    onBlocked: (request, origin) => driver.guard.onBlocked(request, origin),
    credentialsFor: credentials && ((origin) => driver.guard.sites.httpAuthRefusal(origin) ?? credentials),
    impostorIn,
    onConfirm: (text) => driver.guard.onConfirm(text),
    onFault: (error) => lifetime.stop(error),
  };
  const opening = takeKept()?.handOver(wanted) ?? parts.browser.openSession(wanted);
  // A run that is cancelled or out of time does not wait for a browser that is slow to answer.
  const session = await lifetime
    .progress(OPENING_SECONDS)
    .race(opening, "The browser")
    .catch((error) => {
      opening.then((late) => late.close()).catch(() => {});
      throw error;
    });
  const ports = {
    task: { ...task, id, url },
    options: { ...options, ttlSeconds: settings.approval_ttl_seconds },
    store: state,
    report,
    redactor: values.redactor,
    lifetime,
  };
  const driver: PageDriver = new PageDriver(session, run, (page) => new Guard({ ...ports, page }, harmless));
  return { driver, cache };
}
