import pLimit from "p-limit";
import type { Answer, TaskRecord } from "../../../store/index.js";
import type { Row } from "../history.js";
import type { Asking, Snapshot } from "../overview.js";
import { ask, call, forgetKeys, Refusal, storedKey, storeKey, taskPath } from "./api.js";
import { Resources } from "./resources.js";

const NOTICE_MS = 8000;
const DISMISSED = { storedAs: "surefoot.dismissed", kept: 100 };
const NO_ANSWER = "Surefoot did not answer, so this may or may not have gone through. Check the task.";

export type TaskDetail = TaskRecord & { row: Row };

export const wordsFor = (error: unknown): string => (error instanceof Refusal ? error.message : NO_ANSWER);

/** What every page of the inbox shares, and what a person can do about a task. */
export class Inbox {
  readonly draw: () => void;
  readonly resources: Resources;
  snapshot: Snapshot | undefined;
  online = true;
  notice: { text: string; bad: boolean } | undefined;
  /** What is wrong with what was typed into a form, by the form's name. */
  readonly problems = new Map<string, string>();
  readonly #tabs = new BroadcastChannel("surefoot.sign-out");
  readonly #inTurn = pLimit(1);
  readonly #acting = pLimit(1);
  #clockAhead = 0;
  #busy = false;

  constructor(draw: () => void) {
    this.draw = draw;
    this.resources = new Resources(draw);
    this.#tabs.onmessage = () => this.#forget();
  }

  /** By the service's clock, which is the one that expires approvals. */
  now(): number {
    return Date.now() + this.#clockAhead;
  }

  /** What is shown is current, and nothing that the person asked for is under way. */
  get ready(): boolean {
    return this.online && !this.#busy;
  }

  /** One at a time, so that an older picture never replaces a newer. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        const snapshot = storedKey() ? await ask<Snapshot>("inbox") : undefined;
        if (snapshot) this.#clockAhead = Date.parse(snapshot.now) - Date.now();
        this.snapshot = storedKey() ? snapshot : undefined;
        this.online = true;
      } catch (error) {
        if (error instanceof Refusal && error.isOfKey) this.#forget(error.message);
        else this.online = false;
      }
      this.draw();
    });
  }

  async signIn(key: string, stay: boolean): Promise<void> {
    try {
      await call("approvals", { key });
      storeKey("approver", key, stay);
      this.problems.delete("sign-in");
    } catch (error) {
      this.problems.set(
        "sign-in",
        error instanceof Refusal ? error.message : "Surefoot did not answer. Is it running?",
      );
    }
    await this.refresh();
  }

  /** In every tab of this browser. */
  signOut(): void {
    this.#tabs.postMessage("");
    this.#forget();
  }

  get dismissed(): string[] {
    return localStorage.getItem(DISMISSED.storedAs)?.split(" ") ?? [];
  }

  dismiss(...ids: string[]): void {
    localStorage.setItem(DISMISSED.storedAs, [...ids, ...this.dismissed].slice(0, DISMISSED.kept).join(" "));
    this.draw();
  }

  answer({ token, target }: Asking, answer: Omit<Answer, "by">): Promise<void> {
    const said = `${answer.approve ? "Approved" : "Denied"} “${target}”.`;
    return this.act(() => call("approvals/confirm", { body: { token, ...answer } }).then(() => said));
  }

  /** Answers a question. A refusal is shown on its card. */
  reply({ id }: Row, body: object, said = "Answered."): Promise<void> {
    return this.act(() => call(`${taskPath(id)}/continue`, { body }).then(() => said), id);
  }

  cancel({ id, name }: Row): Promise<void> {
    return this.act(async () => {
      await call(`${taskPath(id)}/cancel`, { method: "POST" }).catch((error) => {
        if (error.code !== "task_ended") throw error;
      });
      const { row } = await ask<TaskDetail>(taskPath(id));
      if (row.sent) return `Already sent. It was too late to stop “${name}”.`;
      if (row.status === "cancelled") return `Stopped “${name}”. Nothing was sent.`;
      return row.code || row.status === "done" ? `“${name}” had already ended.` : `“${name}” has been told to stop.`;
    });
  }

  /** Does one thing at a time, and says how it went. With `form`, a refusal goes there and not into a notice. */
  act(work: () => Promise<string | undefined>, form?: string): Promise<void> {
    return this.#acting(() => this.#act(work, form));
  }

  async #act(work: () => Promise<string | undefined>, form?: string): Promise<void> {
    const used = document.activeElement;
    this.#busy = true;
    this.problems.delete(form ?? "");
    this.draw();
    try {
      this.say(await work());
    } catch (error) {
      if (form && error instanceof Refusal && error.status !== 409) this.problems.set(form, error.message);
      else this.say(wordsFor(error), true);
    }
    this.resources.expire();
    await this.refresh();
    this.#busy = false;
    this.draw();
    // The control that was used has gone with its card.
    if (!used?.isConnected) document.querySelector<HTMLElement>("main h2")?.focus({ preventScroll: true });
  }

  say(text: string | undefined, bad = false): void {
    const notice = text ? { text, bad } : undefined;
    this.notice = notice;
    setTimeout(() => {
      if (this.notice === notice) this.notice = undefined;
    }, NOTICE_MS);
  }

  #forget(problem?: string): void {
    forgetKeys();
    localStorage.removeItem(DISMISSED.storedAs);
    this.snapshot = undefined;
    this.problems.clear();
    if (problem) this.problems.set("sign-in", problem);
    this.draw();
  }
}
