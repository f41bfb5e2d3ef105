import type { Commit } from "../../store/index.js";
import { describeStep } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";
import type { Turn } from "../turn/turn.js";
import type { Deed } from "./deed.js";

/** An approved press, or a request that was released. */
export interface Sent extends Commit {
  kind: "press" | "request";
  deed: Deed;
  /** What it was, in a form that is the same for a repeat. */
  identity: string;
  opensPage?: boolean;
  /** The HTTP status of its answer. */
  status?: number;
  /** Why its answer leaves the step in doubt, or refused. */
  trouble?: { unknown: boolean; text: string };
}

/** Endings that the guard itself chose, so it knows what had and had not left by then. */
const GUARD_ENDINGS =
  /^(denied|approval_expired|needs_approval|dry_run|payment_checkpoint|site_not_allowed|commit_|repeat_)/;
const RESULT_UNSEEN = /^(page_refused|condition_|timeout|unreachable|browser_)/;
const COMMITS_NAMED = 3;

/** What a run has sent. Each is in the journal before it leaves. */
export class Commits {
  readonly #run: Run;
  readonly #all: Sent[] = [];

  constructor(run: Run) {
    this.#run = run;
  }

  /** All that may have left. */
  get made(): Sent[] {
    return this.#all.filter(({ state }) => state !== "unsent");
  }

  requestsOf(deed: Deed): Sent[] {
    return this.made.filter((sent) => sent.deed === deed && sent.kind === "request");
  }

  /** An approved press that is under way, and that nothing has yet been seen to come of. */
  unfollowedPress(): Sent | undefined {
    const last = this.made.at(-1);
    return last?.kind === "press" && last.state === "released" && last.status === undefined ? last : undefined;
  }

  madeIn(turn: Turn): boolean {
    return this.made.some(
      ({ deed, kind, state }) => deed.turn === turn && (kind === "request" || state === "released"),
    );
  }

  steps(): string[] {
    return [...new Set(this.made.map(({ deed }) => deed))].map(({ turn }) => describeStep(turn.step));
  }

  async open(commit: Pick<Sent, "kind" | "deed" | "identity" | "what" | "opensPage">): Promise<Sent> {
    const run = this.#run;
    run.signal.throwIfAborted();
    const what = run.values.redactor.text(commit.what);
    const sent: Sent = { ...commit, what, id: `c${this.#all.length + 1}`, step: commit.deed.step, state: "unsent" };
    this.#all.push(sent);
    await this.record(sent, "released");
    return sent;
  }

  async record(sent: Sent, state: Commit["state"]): Promise<void> {
    const { id, step, what } = sent;
    await this.#run.parts.state.journal.record(this.#run.id, { id, step, what, state });
    sent.state = state;
  }

  /** Closes the entry of an approved press, once what it set going has been seen through. */
  async settlePresses(state: "answered" | "unsent"): Promise<void> {
    for (const sent of this.#all)
      if (sent.kind === "press" && sent.state === "released") await this.record(sent, state);
  }

  /** The true ending of a run that stops with `error`, given what it has sent. */
  async explain(error: SurefootError, last: Deed | undefined): Promise<SurefootError> {
    if (error.code === "outcome_unknown") return error;
    if (GUARD_ENDINGS.test(error.code) || (last && this.requestsOf(last).length > 0)) {
      await this.settlePresses("answered").catch(() => {});
    }
    const requests = this.made.filter(({ kind, status = 0 }) => kind === "request" && status < 400);
    const latest = requests.at(-1);
    const unseen = RESULT_UNSEEN.test(error.code) && latest?.deed.turn === last?.turn ? latest : undefined;
    const doubtful = this.made.findLast(({ state }) => state === "released") ?? unseen;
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
