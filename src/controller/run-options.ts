import type { ApprovalOptions } from "../gate/index.js";
import type { Repair } from "../rescue/index.js";
import type { Needs, Step, StepAnswer, StepPlace, TaskView, TimelineEntry } from "../task/index.js";

/** Answers to stuck steps, in task-file form, which the rows of a batch share from the moment that one has worked. */
export type SharedAnswers = Map<string, unknown[]>;

/** What whoever launches a run may say about it. None of it can come from a task file or a model. */
export interface RunOptions extends ApprovalOptions {
  /** The task's id, when a door has already announced one. */
  id?: string;
  facts?: Record<string, string>;
  /** Asked at `needs_input` and `needs_human`. Resolve with the facts, or with `{}` once a person has dealt with it. */
  onInput?: (needs: Needs, signal: AbortSignal) => Promise<Record<string, string>>;
  /** A stuck step pauses as `needs_human` instead of failing. On by default with `onStuck`, and never when `unattended`. */
  assist?: boolean;
  /** Asked about a stuck step. Resolve with nothing to let it fail. */
  onStuck?: (needs: Needs, signal: AbortSignal) => Promise<StepAnswer | undefined>;
  /** A planner's steps pause as `needs_human` before they run. On by default with `assist: true`. */
  showPlans?: boolean;
  /** @internal The answers that the rows of a batch share. */
  answers?: SharedAnswers;
  /** @internal A caller of the service handed the task in. */
  submitted?: boolean;
  /** Called at each change of status; the last call is final. */
  onStatus?: (view: TaskView) => void;
  onStep?: (place: StepPlace) => void;
  onTimeline?: (entry: TimelineEntry) => void;
  /** Called when a finished run was rescued, or made its own script from a goal. */
  onScript?: (script: { steps: Step[]; repairs: Repair[] }) => void;
  /** The folder for downloads. */
  downloads?: string;
  /** A proxy for all of this task's browser traffic, loopback included. */
  proxy?: string;
  /** What the proxy knows of why an address in this message could not be opened. It replaces the hint. */
  proxyHint?: (message: string) => string | undefined;
  signal?: AbortSignal;
}
