import pLimit from "p-limit";
import type { Site } from "../../../known-sites.js";
import type { Answer, Approval, TaskRecord } from "../../../store/index.js";
import type { Snapshot, TaskSummary } from "../overview.js";
import { STATUSES } from "../views/status.js";
import { call, get, Refusal, storedKey, storeKey } from "./api.js";

const SITES_EVERY_MS = 10_000;
const NOTICE_MS = 8000;
/** When a card goes, the next slides under the pointer. For this long, a second tap answers nothing. */
const SETTLE_MS = 800;
const NO_ANSWER = "Surefoot did not answer, so this may or may not have gone through. Check the task below.";

/** What the page knows, and what a person can do about it. */
export class Inbox {
  snapshot: Snapshot | undefined;
  sites: Site[] = [];
  online = true;
  notice: { text: string; bad: boolean } | undefined;
  signInProblem = "";
  readonly screenshots = new Map<string, string>();
  readonly records = new Map<string, TaskRecord>();
  readonly #opened = new Map<string, boolean>();
  readonly #draw: () => void;
  #clockAhead = 0;
  #busy = false;
  #settling = 0;
  #sitesSeen = { ended: "", at: 0 };
  readonly #inTurn = pLimit(1);

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** By the service's clock, which is the one that expires approvals. */
  now(): number {
    return Date.now() + this.#clockAhead;
  }

  get ready(): boolean {
    return !this.#busy && this.#settling === 0;
  }

  isOpen(id: string): boolean {
    return this.#opened.get(id) ?? false;
  }

  /** One at a time, so that an older picture never replaces a newer. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (storedKey()) await this.#load();
        this.online = true;
      } catch (error) {
        if (error instanceof Refusal && [401, 403].includes(error.status)) this.signOut(error.message);
        else this.online = false;
      }
      this.#draw();
    });
  }

  async signIn(key: string, stay: boolean): Promise<void> {
    try {
      await call("approvals", { key });
      storeKey(key, stay);
      this.signInProblem = "";
    } catch (error) {
      this.signInProblem = error instanceof Refusal ? error.message : "Surefoot did not answer. Is it running?";
    }
    await this.refresh();
  }

  signOut(problem = ""): void {
    storeKey(undefined);
    this.snapshot = undefined;
    this.signInProblem = problem;
    this.#draw();
  }

  toggle(id: string): Promise<void> {
    this.#opened.set(id, !this.isOpen(id));
    return this.refresh();
  }

  answer({ token, target }: Approval, answer: Omit<Answer, "by">): Promise<void> {
    const said = answer.approve ? `Approved “${target}”.` : `Denied “${target}”.`;
    return this.#act("approvals/confirm", { method: "POST", body: { token, ...answer } }, said, "waiting");
  }

  supply({ view }: TaskSummary, facts: Record<string, string>): Promise<void> {
    const said = `${view.name} is going on.`;
    return this.#act(`inbox/tasks/${view.id}/continue`, { method: "POST", body: { facts } }, said, "waiting");
  }

  cancel({ view }: TaskSummary): Promise<void> {
    return this.#act(`inbox/tasks/${view.id}/cancel`, { method: "POST" }, `Stopped ${view.name}.`, "tasks");
  }

  forget({ site }: Site): Promise<void> {
    return this.#act(`inbox/sites/${encodeURIComponent(site)}`, { method: "DELETE" }, `Forgot ${site}.`, "sites");
  }

  /** The control that was used is about to go, so the focus moves to its section's heading. */
  async #act(path: string, request: Parameters<typeof call>[1], said: string, heading: string): Promise<void> {
    if (!this.ready) return;
    this.#busy = true;
    this.#draw();
    const notice = await call(path, request).then(
      () => ({ text: said, bad: false }),
      (error) => ({ text: error instanceof Refusal ? error.message : NO_ANSWER, bad: true }),
    );
    this.notice = notice;
    setTimeout(() => {
      if (this.notice === notice) this.notice = undefined;
    }, NOTICE_MS);
    this.#sitesSeen.at = 0;
    await this.refresh();
    this.#busy = false;
    this.#settle();
    this.#draw();
    if (!notice.bad) document.getElementById(heading)?.focus({ preventScroll: true });
  }

  #settle(): void {
    this.#settling += 1;
    setTimeout(() => {
      this.#settling -= 1;
      this.#draw();
    }, SETTLE_MS);
  }

  async #load(): Promise<void> {
    const snapshot = await get<Snapshot>("inbox");
    this.#clockAhead = Date.parse(snapshot.now) - Date.now();
    // A task that is seen at work opens, and stays open when it ends.
    for (const { view } of snapshot.tasks)
      if (view.status !== "queued" && !STATUSES[view.status].ended && !this.#opened.has(view.id))
        this.#opened.set(view.id, true);
    await Promise.all([this.#loadScreenshots(snapshot), this.#loadRecords(snapshot), this.#loadSites(snapshot)]);
    const moved = this.snapshot?.approvals.some(({ token }, at) => snapshot.approvals[at]?.token !== token);
    if (moved) this.#settle();
    if (storedKey()) this.snapshot = snapshot;
  }

  async #loadScreenshots({ approvals }: Snapshot): Promise<void> {
    for (const [token, url] of this.screenshots) {
      if (this.snapshot?.approvals.some((one) => one.token === token)) continue;
      URL.revokeObjectURL(url);
      this.screenshots.delete(token);
    }
    for (const { token } of approvals.filter((one) => one.has_screenshot && !this.screenshots.has(one.token))) {
      // It may have been answered a moment ago.
      const reply = await call(`approvals/${token}/screenshot`).catch(() => undefined);
      if (reply) this.screenshots.set(token, URL.createObjectURL(await reply.blob()));
    }
  }

  async #loadRecords({ tasks }: Snapshot): Promise<void> {
    const ids = new Set(tasks.map(({ view }) => view.id));
    for (const kept of [this.records, this.#opened]) for (const id of kept.keys()) if (!ids.has(id)) kept.delete(id);
    for (const { view, updated_at } of tasks) {
      const known = this.records.get(view.id);
      const fresh = known?.updated_at === updated_at && known.view.status === view.status;
      if (this.isOpen(view.id) && !fresh) this.records.set(view.id, await get(`inbox/tasks/${view.id}`));
    }
  }

  /** Sites are learned when a task ends. */
  async #loadSites({ tasks }: Snapshot): Promise<void> {
    const ended = tasks.flatMap(({ view }) => (STATUSES[view.status].ended ? [view.id] : [])).join();
    if (ended === this.#sitesSeen.ended && Date.now() - this.#sitesSeen.at < SITES_EVERY_MS) return;
    this.#sitesSeen = { ended, at: Date.now() };
    this.sites = (await get<{ sites: Site[] }>("inbox/sites")).sites;
  }
}
