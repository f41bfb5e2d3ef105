import { Clock, Progress, type Session, type Spot } from "../../browser/index.js";
import type { Guard, PageView } from "../../gate/index.js";
import type { Confirmation, Control, Effect } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip } from "../../util/index.js";
import type { Lifetime } from "./lifetime.js";
import type { Report } from "./report.js";

/** The run's clock stands still during an approval, so the guard's looks need one of their own. */
const LOOK_MS = 1000;
const WORKERS_MS = 3200;

/** A run's guarded browser, and what its steps leave on the page for each other. */
export class PageDriver {
  readonly session: Session;
  readonly guard: Guard;
  /** What the page last said in native dialogs, which conditions count as its text. */
  alerts: string[] = [];
  /** The control of the last action. */
  lastUsed: Control | undefined;
  /** A question that a step left for a later one to answer. */
  openQuestion: Confirmation | undefined;
  readonly #report: Report;

  constructor(
    session: Session,
    { report, lifetime }: { report: Report; lifetime: Lifetime },
    guardOver: (view: PageView) => Guard,
  ) {
    this.session = session;
    this.#report = report;
    this.guard = guardOver(this.#view(lifetime));
  }

  /** Takes in what an action brought about outside the page. */
  take(effect: Effect): Effect {
    const report = this.#report;
    for (const text of effect.dialogs) report.note(`The page said: ${text}`);
    for (const path of effect.downloads) report.note(`Downloaded ${path}`);
    if (effect.tab)
      report.note(effect.tab === "opened" ? "Moved to a new tab" : "The tab closed; back to the one before");
    this.alerts.push(...effect.dialogs);
    report.downloads.push(...effect.downloads);
    return effect;
  }

  /** Called before the run ends, or closes a pop-up by itself: either would drop what the question is about. */
  checkAnswered(): void {
    if (!this.openQuestion) return;
    const message = `The page asked "${clip(this.openQuestion.text, 200)}", and no step answered.`;
    throw new Stop("failed", "no_effect", message, "Add a step that answers it, right after the one that raised it.");
  }

  #view(lifetime: Lifetime): PageView {
    const { snapshotter, network } = this.session;
    const look = <Result>(see: (progress: Progress) => Promise<Result>): Promise<Result | undefined> =>
      see(new Progress(new Clock(), lifetime.signal, LOOK_MS)).catch(() => undefined);
    const spotOf = (id: string): Spot => ({ id, frame: snapshotter.frameOf(id) });
    return {
      read: () => look((progress) => snapshotter.snapshotWithText(progress)),
      text: () => look((progress) => snapshotter.text(progress)),
      formState: (id) => look((progress) => snapshotter.formState(id, progress)),
      screenshot: ({ outline, cover }) =>
        look((progress) =>
          progress.race(
            network.screenshot({ outline: outline ? spotOf(outline) : undefined, cover: cover.map(spotOf) }),
          ),
        ),
      alerts: () => this.alerts,
      settle: async (until, within) =>
        this.take(await this.session.settle(until, typeof within === "number" ? lifetime.progress(within) : within)),
      arrival: async () => network.arrival(),
      waitForWorkers: () => network.lingerInWorkers(WORKERS_MS),
      closeIdleConnections: () => network.connections.close("free"),
      shut: () => network.shut(),
    };
  }
}
