import type { Warnings } from "../decide/index.js";
import type { WriteEffect } from "../gate/index.js";
import type { Command } from "../language/index.js";
import type { Control, PageSnapshot } from "../page/index.js";
import type { Step, TimelineEntry } from "../task/index.js";

// How far a step has got.

/** Who answered, for the timeline. */
export type Decision = Pick<TimelineEntry, "decided_by" | "probability" | "options">;

/** A control, the page that it was found on, and why it was taken. */
export interface ResolvedTarget extends Warnings {
  control: Control;
  page: PageSnapshot;
  decision?: Decision;
  partial?: boolean;
  /** What its request did on an earlier run. */
  commits?: WriteEffect;
}

/** What is left of a step whose first clauses or fields have been seen to, and the steps that those came to. */
export interface Resumption {
  done: Step[];
  rest: Step;
}

/** The clause or field that a step has got to. `rest` is that and what is `later`, as one step. */
export interface StepPart extends Resumption {
  current: Step;
  later?: Step;
  command?: Command;
  /** Its presses that took effect. */
  presses: ResolvedTarget[];
  /** Set when what it looked for was not found: the ids of what came nearest, and a way to look again. */
  search?: { nearest: string[]; isThere(): Promise<boolean> };
}
