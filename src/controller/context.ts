import type { PlannedAction } from "../gate/index.js";
import type { Command } from "../language/index.js";
import type { CacheSession } from "../memory/index.js";
import type { Repair } from "../rescue/index.js";
import type { Step, Task, Values } from "../task/index.js";
import type { SurefootError } from "../util/index.js";
import type { TaskFiles } from "./parts.js";
import type { Decisions } from "./run/decisions.js";
import type { Meter } from "./run/meter.js";
import type { Report } from "./run/report.js";
import type { StepPage } from "./step-page.js";
import type { Decision, ResolvedTarget, Resumption } from "./step-part.js";

export type { Decision, ResolvedTarget, Resumption };

/** `stale`: the control changed or left the page before anything was done to it, so it must be found again. */
export type Attempt = "done" | "stale";

/** The part of site memory that steps use. */
export type StepCache = Omit<CacheSession, "lookupPlan" | "recordPlan" | "lookupAnswer" | "recordAnswer" | "close">;

/** Where a step stands in its run. */
export interface StepOrigin {
  /** A `person` answered a challenge or a stuck step, or an agent did. Only what the `user` wrote can have standing approval. */
  author: "user" | "rescuer" | "planner" | "person";
  /** The number of the script's step that this is, or is part of. */
  index: number;
  /** Whoever gave it is waiting, so it gives up on its target once the page is idle. */
  hurried?: boolean;
  /** What runs after it, nearest first. */
  upcoming?: Step[];
  /** Its control is already chosen, and its failure is for whoever chose it to weigh. */
  move?: Partial<Omit<ResolvedTarget, "page">>;
  /** Whether a press must wait for approval, whatever it looks like. */
  stopsBefore?(action: PlannedAction): boolean;
  /** In place of the run's own. */
  cache?: StepCache;
  /** The script's step that this is an answer to, and is shown as. */
  standsFor?: Step;
  resumes?: Resumption;
}

/** What acting on a control takes. */
export interface ActionContext {
  page: StepPage;
  origin: Pick<StepOrigin, "upcoming" | "stopsBefore">;
  values: Values;
  decisions: Decisions;
  meter: Meter;
  report: Pick<Report, "log" | "note">;
  /** The step names its control by CSS. */
  selector?: string;
  /** What the rest of the sentence and the next steps are likely to ask for. */
  following?(): Command[];
}

/** What finding a control takes besides. */
export interface ResolverContext extends ActionContext {
  cache: StepCache;
}

/** One step being taken. */
export interface StepContext extends ResolverContext {
  step: Step;
  origin: StepOrigin;
  task: Task;
  files: TaskFiles;
  /** The plain steps that a command of many parts came to. */
  parts: Step[];
}

/** The loop, as rescue, goals and challenges see it. */
export interface StepRunner {
  contextFor(step: Step, origin: StepOrigin): StepContext;
  /** The step that an error came from. */
  failedWith(error: SurefootError): StepContext | undefined;
  run(steps: Step[], origin: StepOrigin): Promise<void>;
  /** Runs a command that is already read, under the step that writes it. */
  runCommand(command: Command, step: Step, origin: StepOrigin): Promise<StepContext>;
}

/** A way on from a step that failed with nothing sent. */
export type Recovery = (
  failed: StepContext,
  failure: SurefootError,
  runner: StepRunner,
) => Promise<"recovered" | "try_again" | "stuck" | Resumption>;

/** The task's own steps, or those that its goal has come to, and the rescues that worked. */
export interface Script {
  steps: Step[];
  repairs: Repair[];
}

/** A user's or planner's step that holds no others. Starting one that does over would repeat what they did. */
export function mayStartOver({ step, origin: { author } }: StepContext): boolean {
  return (author === "user" || author === "planner") && !("steps" in step) && step.kind !== "if";
}
