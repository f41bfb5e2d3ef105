import type { Progress, Shot, WaitUntil } from "../../browser/index.js";
import type { Backdrop, Effect, Fetched, PageContent } from "../../page/index.js";
import type { Redactor } from "../../secrets/index.js";
import type { State } from "../../store/index.js";
import type { BatchPlace, Pending, StepPlace, Task, TaskView, TimelineEntry } from "../../task/index.js";

export type ApprovalReply = boolean | { approve: boolean; harmless?: boolean; remaining?: boolean };

/** What whoever launches a run may say about approvals. */
export interface ApprovalOptions {
  /**
   * Asked at each approval. The token can still be answered from elsewhere, and then `signal` aborts.
   * Without this, the task waits for `surefoot approve` or the inbox. `step` is the step as the user wrote it, and
   * is absent for one that a model wrote.
   */
  onApproval?: (pending: Pending, signal: AbortSignal, step?: string) => ApprovalReply | Promise<ApprovalReply>;
  /** The approver has approved this step for the rest of a batch too. */
  onRemaining?: (step: string) => void;
  /** @internal The steps that have been approved for the rest of the batch. */
  remaining?: string[];
  /** @internal The task is a row of a batch. */
  batch?: BatchPlace;
  /** Standing approval for steps with these texts, as written or with facts filled in. */
  approve?: string[];
  /** Standing approval for every step that the user wrote. */
  approveAll?: boolean;
  /** Stop at a checkpoint in front of the first commit. */
  dryRun?: boolean;
  /** End as `cancelled` instead of waiting for a person. */
  unattended?: boolean;
}

/** One taking of a step. The guard tells steps apart by identity. */
export interface GuardedStep {
  /** As it was written, and with its facts filled in. */
  readonly text: string;
  readonly shown: string;
  readonly byUser: boolean;
  /** It stands for a person who has taken the page over. */
  readonly byHand?: boolean;
  /** It opens the start page, so what loads is the page's own doing. */
  readonly opensSite: boolean;
  /** What it has done so far, in words. */
  readonly history: readonly string[];
  readonly progress: Progress;
}

/** What a picture points out, by id. */
export interface Marked {
  outline?: string;
  numbered?: (string | undefined)[];
}

/** The browser, as far as the guard needs it. A look that fails gives undefined. */
export interface PageView {
  read(): Promise<PageContent | undefined>;
  text(): Promise<string | undefined>;
  backdrop(id: string | undefined): Promise<Backdrop | undefined>;
  /** The requests whose answers it had a use for, and did not get. */
  missed(): Promise<Fetched[] | undefined>;
  formState(id: string): Promise<string | undefined>;
  screenshot(ids: Marked & { cover: string[] }): Promise<Shot | undefined>;
  /** What it has said since the last action. */
  said(): Promise<string>;
  /** Within a step's deadline, or so many seconds. */
  settle(until: WaitUntil, within: Progress | number): Promise<Effect>;
  hurryTimers(progress: Progress): Promise<void>;
  /** Resolves once every request that the page has announced has reached the guard. */
  arrival(): Promise<unknown>;
  waitForWorkers(): Promise<unknown>;
  /** Throws when the browser could not send a commit at most once. It answers while the page is blocked, too. */
  checkCanCommit(): Promise<void>;
  /** Gives an error when they could not be closed. */
  closeIdleConnections(): Promise<Error | undefined>;
  /** Lets nothing more out. */
  shut(): void;
}

export interface Reporter {
  readonly step: StepPlace | null;
  log(line: Pick<TimelineEntry, "kind" | "text" | "dropped">): void;
  note(text: string): void;
  withhold(request: TaskView["withheld"][number]): void;
  change(change: Pick<TaskView, "status" | "summary" | "pending">): Promise<unknown>;
  resume(): Promise<unknown>;
}

export interface GuardPorts {
  /** `url` has its facts filled in. */
  task: Pick<Task, "name" | "url" | "allow" | "payment"> & { id: string };
  options: ApprovalOptions & { ttlSeconds: number };
  store: Pick<State, "journal" | "approvals" | "harmless">;
  page: PageView;
  report: Reporter;
  redactor: Redactor;
  lifetime: {
    signal: AbortSignal;
    stop(reason: unknown): void;
    /** The run's time stands still meanwhile. */
    whileAskingPerson<Result>(work: () => Promise<Result>): Promise<Result>;
  };
}
