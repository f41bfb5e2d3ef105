import pLimit from "p-limit";
import { type Commit, sentCommits, unansweredCommits } from "../../store/index.js";
import { Stop } from "../../task/index.js";
import { type ErrorCode, GATE_ENDINGS, SurefootError } from "../../util/index.js";
import type { PlannedAction, WriteEffect } from "../press/planned-action.js";
import type { ServerAnswer } from "../reply/judge.js";
import type { Operation } from "../request/operation.js";
import type { ActionRecord } from "./action-log.js";
import type { GuardedStep, GuardPorts } from "./ports.js";

/** An approved press, or a request that was released. */
export interface Sent extends Commit {
  kind: "press" | "request";
  record: ActionRecord;
  /** What it was, in a form that is the same for a repeat. */
  identity: string;
  opensPage?: boolean;
  method?: string;
  operation?: Operation;
  effect?: WriteEffect;
  /** When the page made it, and the earliest that it can have heard the answer, by the wall clock. */
  madeAt?: number;
  answeredAt?: number;
  /** The answer came whole, so the page has no cause to try again. */
  isClear?: boolean;
  isTokenRefused?: boolean;
  /** The HTTP status of its answer, and what that came to. */
  status?: number;
  answer?: ServerAnswer;
  /** The server or the page has turned it down, so its step has done nothing that a rescue could repeat. */
  refused?: boolean;
  /** It left as harmless: under a mark, or as a part of the page's own loading. */
  marked?: boolean;
}

/** After these, what a request came to was never seen. */
const RESULT_UNSEEN: ErrorCode[] = [
  "condition_failed",
  "condition_unknown",
  "timeout",
  "unreachable",
  "http_auth_failed",
  "browser_closed",
  "browser_crashed",
];
const COMMITS_NAMED = 3;

/** What a run has sent. Each is in the journal before it leaves. */
export class Commits {
  readonly #ports: GuardPorts;
  #all: Sent[] = [];
  #count = 0;
  /** Making a new connection for one commit would cut off another that is in flight. */
  readonly oneAtATime = pLimit(1);

  constructor(ports: GuardPorts) {
    this.#ports = ports;
  }

  /** All that may have left with approval. */
  get made(): Sent[] {
    return sentCommits(this.#all).filter(({ marked }) => !marked);
  }

  /** The actions that have sent something that was not turned down, marked or approved. */
  get senders(): PlannedAction[] {
    const taken = sentCommits(this.#all).filter(({ kind, refused }) => kind === "request" && !refused);
    return taken.map(({ record }) => record.action);
  }

  /** The first whose result is unknown. Any further write could be a retry of it, so none leaves. */
  get inDoubt(): Sent | undefined {
    return this.made.find(({ answer }) => answer?.kind === "unknown");
  }

  requestsOf(record: ActionRecord): Sent[] {
    return this.made.filter((sent) => sent.record === record && sent.kind === "request");
  }

  /** An approved press that is under way, and that nothing has yet been seen to come of. */
  unfollowedPress(): Sent | undefined {
    const last = this.made.at(-1);
    return last?.kind === "press" && last.state === "released" && last.status === undefined ? last : undefined;
  }

  madeIn(step: GuardedStep): boolean {
    return this.made.some(
      ({ record, kind, state, refused }) =>
        record.step === step && (kind === "request" ? !refused : state === "released"),
    );
  }

  steps(): string[] {
    const standing = this.made.filter(
      ({ record }) => !this.requestsOf(record).some(({ refused }) => refused) || this.madeIn(record.step),
    );
    return [...new Set(standing.map(({ record }) => record))].map(({ step }) => step.text);
  }

  async open(
    commit: Pick<
      Sent,
      "kind" | "record" | "identity" | "what" | "opensPage" | "method" | "marked" | "operation" | "effect" | "madeAt"
    >,
  ): Promise<Sent> {
    const ports = this.#ports;
    ports.lifetime.signal.throwIfAborted();
    const what = ports.redactor.text(commit.what);
    const sent: Sent = { ...commit, what, id: `c${++this.#count}`, step: commit.record.place, state: "unsent" };
    this.#all.push(sent);
    await this.advance(sent, "released");
    return sent;
  }

  async advance(sent: Sent, state: Commit["state"]): Promise<void> {
    const { id, step, what } = sent;
    await this.#ports.store.journal.record(this.#ports.task.id, { id, step, what, state });
    sent.state = state;
    // A page may poll under a mark for hours.
    if (sent.marked && state !== "released") this.#all = this.#all.filter((one) => one !== sent);
  }

  /** Closes the entry of an approved press, once what it set going has been seen through. */
  async settlePresses(state: "answered" | "unsent"): Promise<void> {
    for (const sent of this.#all)
      if (sent.kind === "press" && sent.state === "released") await this.advance(sent, state);
  }

  /** The true ending of a run that stops with `error`, given what it has sent. */
  async explain(error: SurefootError, last: ActionRecord | undefined): Promise<SurefootError> {
    if (error.code === "outcome_unknown") return error;
    // A press whose every request was kept back has sent nothing, so its task may be run again.
    if (error.code === "cannot_commit" && last && this.requestsOf(last).length === 0)
      await this.settlePresses("unsent").catch(() => {});
    if ([...GATE_ENDINGS, "commit_refused"].includes(error.code) || (last && this.requestsOf(last).length > 0)) {
      await this.settlePresses("answered").catch(() => {});
    }
    const requests = this.made.filter(({ kind, answer }) => kind === "request" && answer?.kind !== "refused");
    const latest = requests.at(-1);
    const unseen =
      RESULT_UNSEEN.includes(error.code) && latest?.record.step === last?.step && !latest?.refused ? latest : undefined;
    const doubtful = unansweredCommits(this.made).at(-1) ?? unseen;
    if (doubtful) return unknownOutcome(doubtful, error.message);
    if (requests.length === 0) return error;
    const named = [...new Set(requests.map(({ what }) => what))].slice(-COMMITS_NAMED).join("; ");
    const message = `${error.message} Already sent, with approval: ${named}.`;
    const { code, hint } = error;
    return error instanceof Stop ? new Stop(error.status, code, message, hint) : new SurefootError(code, message, hint);
  }
}

export function unknownOutcome({ kind, what }: Sent, why: string): Stop {
  const message = `${what} was ${kind === "press" ? "made" : "sent"}, and its result could not be seen. ${why}`;
  const hint = "Look at the site before running this again. It will not be retried.";
  return new Stop("outcome_unknown", "outcome_unknown", message, hint);
}

export function repeatRefused(what: string): Stop {
  const message = `${what} has already been done in this run, and was not done again.`;
  return new Stop("failed", "repeat_refused", message, "Look at the site to see how the first one ended.");
}
