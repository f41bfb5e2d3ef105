import { Clock, type Picture, Progress, type Session, type Shot, type Spot } from "../../browser/index.js";
import type { Guard, PageView } from "../../gate/index.js";
import type { Control, Effect, PageContent } from "../../page/index.js";
import type { Redactor } from "../../secrets/index.js";
import { Stop } from "../../task/index.js";
import { hasCode, STEP_FAILURES, SurefootError } from "../../util/index.js";
import { noticesOf } from "../outcome/gather.js";
import { Review } from "../outcome/review.js";
import { Entries } from "./entries.js";
import type { Lifetime } from "./lifetime.js";
import type { Report } from "./report.js";

/** The run's clock stands still during an approval, so the guard's looks need one of their own. */
const LOOK_MS = 1000;
const WORKERS_MS = 3200;

/** A run's guarded browser, and what its steps leave on the page for each other. */
export class PageDriver {
  readonly session: Session;
  readonly guard: Guard;
  review = new Review();
  entries = new Entries();
  /** The control of the last action. */
  lastUsed: Control | undefined;
  /** In a task with a setup: how many requests the page has made that may change something, harmless ones too. */
  writes = 0;
  /** The candidates of the stuck step that is being asked about. */
  numbered: (string | undefined)[] = [];
  readonly #report: Report;
  readonly #lifetime: Lifetime;
  #downloading: string | undefined;

  constructor(
    session: Session,
    { report, lifetime }: { report: Report; lifetime: Lifetime },
    guardOver: (view: PageView) => Guard,
  ) {
    this.session = session;
    this.#report = report;
    this.#lifetime = lifetime;
    this.guard = guardOver(this.#view(lifetime.signal));
  }

  /** Takes in what an action brought about outside the page. */
  take(effect: Effect): Effect {
    const report = this.#report;
    // A request is an effect, unless it is only a tracker's.
    effect.changed ||= effect.requests.some((request) => this.guard.matters(request));
    for (const text of effect.dialogs) report.note(`The page said: ${text}`);
    for (const path of effect.downloads) report.note(`Downloaded ${path}`);
    if (effect.tab)
      report.note(effect.tab === "opened" ? "Moved to a new tab" : "The tab closed; back to the one before");
    this.review.add(effect);
    report.downloads.push(...effect.downloads);
    if (effect.downloads.length > 0) this.awaitFile(undefined);
    return effect;
  }

  /** The steps are about to start again, so nothing that they did is held against them. */
  forgetActions(): void {
    this.review = new Review();
    this.entries = new Entries();
    this.awaitFile(undefined);
  }

  /** What the page has said in native dialogs since the last action. */
  get alerts(): string[] {
    return this.review.last?.effect.dialogs ?? [];
  }

  get awaitsFile(): boolean {
    return this.#downloading !== undefined;
  }

  /** `step` has asked for a file, or none is waited for any longer. */
  awaitFile(step: string | undefined): void {
    this.#downloading = step;
    this.session.network.wantsFile = step !== undefined;
  }

  checkDownloads(): void {
    if (this.#downloading)
      throw new Stop("failed", "no_effect", `"${this.#downloading}" saved no file, and no later step did.`);
  }

  /** The run's ending, with what the gate knows of it, and any challenge that may be why a step failed. */
  async explain(error: SurefootError): Promise<SurefootError> {
    const ending = await this.guard.explain(error);
    const { refusal } = this.session.network.auth;
    if (!refusal || !hasCode(ending, "unreachable", "download_failed", ...STEP_FAILURES)) return ending;
    return new SurefootError(ending.code, `${ending.message} ${refusal.message}`, refusal.hint ?? ending.hint);
  }

  /** The page as it is, whatever is held and however much time the step has left. Undefined when it does not answer. */
  glance(signal: AbortSignal): Promise<PageContent | undefined> {
    return this.#view(signal).read();
  }

  picture(page: PageContent, numbered: (string | undefined)[], signal: AbortSignal): Promise<Shot | undefined> {
    return this.guard.picture(this.#view(signal), page, { numbered });
  }

  /** For the live view. There is none while a secret is half typed, since a part of one cannot be recognised. */
  async livePicture(redactor: Redactor): Promise<Picture | undefined> {
    const { session, guard } = this;
    const typed = guard.lastSecretTyped;
    if (!session.isOpen || typed?.isUnderWay) return undefined;
    const wasEmpty = redactor.empty;
    const picture = await session.livePicture({
      finds: wasEmpty ? undefined : (text) => redactor.finds(text),
      cover: [...guard.secretFields].map((id) => this.#spotOf(id)),
      numbered: this.numbered.map((id) => (id ? this.#spotOf(id) : undefined)),
    });
    if (!picture || guard.lastSecretTyped !== typed || redactor.empty !== wasEmpty) return undefined;
    return { ...picture, url: redactor.text(picture.url), choices: redactor.deep(picture.choices) };
  }

  #spotOf(id: string): Spot {
    return { id, frame: this.session.snapshotter.frameOf(id) };
  }

  #view(signal: AbortSignal): PageView {
    const lifetime = this.#lifetime;
    const { snapshotter, network } = this.session;
    const look = <Result>(see: (progress: Progress) => Promise<Result>): Promise<Result | undefined> =>
      see(new Progress(new Clock(), signal, LOOK_MS)).catch(() => undefined);
    const spotOf = (id: string): Spot => this.#spotOf(id);
    return {
      read: () => look((progress) => snapshotter.snapshotWithText(progress)),
      text: () => look((progress) => snapshotter.text(progress)),
      backdrop: (id) => look((progress) => snapshotter.backdrop(id, progress)),
      missed: () => look(async (progress) => (await snapshotter.loading(progress)).flatMap(({ missed }) => missed)),
      formState: (id) => look((progress) => snapshotter.formState(id, progress)),
      screenshot: ({ outline, cover, numbered = [] }) => {
        const [target, ...numbers] = [outline, ...numbered].map((id) => (id ? spotOf(id) : undefined));
        const spots = { outline: target, cover: cover.map(spotOf), numbered: numbers };
        return look((progress) => progress.race(snapshotter.screenshot(spots)));
      },
      said: async () => (await noticesOf(this.review.last).catch(() => [])).map(({ text }) => text).join(" "),
      settle: async (until, within) =>
        this.take(await this.session.settle(until, typeof within === "number" ? lifetime.progress(within) : within)),
      hurryTimers: (progress) => this.session.hurryTimers(progress),
      arrival: async () => network.arrival(),
      waitForWorkers: () => network.lingerInWorkers(WORKERS_MS),
      checkCanCommit: () => network.connections.checkCanClose(),
      closeIdleConnections: () => network.connections.close("free"),
      shut: () => network.shut(),
    };
  }
}
