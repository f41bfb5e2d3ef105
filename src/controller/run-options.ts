import type { Pending, Step, StepPlace, TaskView, TimelineEntry } from "../task/index.js";

export type ApprovalReply = boolean | { approve: boolean; harmless?: boolean; remaining?: boolean };

/** A rescue that worked: the step that failed, and what ran in its place. */
export interface Repair {
  failed: Step;
  replacement: Step[];
}

/** What whoever launches a run may say about it. None of it can come from a task file or a model. */
export interface RunOptions {
  /** The task's id, when a door has already announced one. */
  id?: string;
  facts?: Record<string, string>;
  /**
   * Asked at each approval. The token can still be answered from elsewhere, and then `signal` aborts.
   * Without this, the task waits for `surefoot approve` or the inbox. `step` is the step as the user wrote it, and
   * is absent for one that a model wrote.
   */
  onApproval?: (pending: Pending, signal: AbortSignal, step?: string) => ApprovalReply | Promise<ApprovalReply>;
  /** The approver has approved this step for the rest of a batch too. */
  onRemaining?: (step: string) => void;
  /** Asked at `needs_input` and `needs_human`. Resolve with the facts, or with `{}` once a person has dealt with it. */
  onInput?: (needs: NonNullable<TaskView["needs"]>, signal: AbortSignal) => Promise<Record<string, string>>;
  /** Called at each change of status; the last call is final. */
  onStatus?: (view: TaskView) => void;
  onStep?: (place: StepPlace) => void;
  onTimeline?: (entry: TimelineEntry) => void;
  /** Called when a finished run was rescued, or made its own script from a goal. */
  onScript?: (script: { steps: Step[]; repairs: Repair[] }) => void;
  /** Standing approval for steps with these texts, as written or with facts filled in. */
  approve?: string[];
  /** Standing approval for every step that the user wrote. */
  approveAll?: boolean;
  /** Stop at a checkpoint in front of the first commit. */
  dryRun?: boolean;
  /** End as `cancelled` instead of waiting for a person. */
  unattended?: boolean;
  /** The folder for downloads. */
  downloads?: string;
  /** A proxy for all of this task's browser traffic, loopback included. */
  proxy?: string;
  /** What the proxy knows of why an address in this message could not be opened. It replaces the hint. */
  proxyHint?: (message: string) => string | undefined;
  signal?: AbortSignal;
}
