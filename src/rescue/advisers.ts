import type { PageContent, Redacted } from "../page/index.js";
import type { Step, Task } from "../task/index.js";
import type { Spent } from "./chat/completion.js";

/** What a model's steps may refer to. It is told the names, never the values. */
export interface Names {
  facts: string[];
  secrets: string[];
  saved: string[];
}

/** Every text in a question must have been through the redactor. */
export interface PlanQuestion {
  task: Task;
  page: Redacted<PageContent>;
  /** For a plan in stages: the page that it began on, and its steps so far. */
  start?: PageContent;
  done?: Step[];
  names: Names;
  /** Whether the task may open an address. By default, only the start URL's origin. */
  mayOpen?(url: string): boolean;
  /** Applied to the whole prompt, since a script may have a password written into it. */
  redact?(text: string): string;
  signal: AbortSignal;
}

export interface RescueQuestion extends PlanQuestion {
  script: Step[];
  /** One of the script's own steps, nested or not. */
  failed: Step;
  error: string;
  /** What the step, and earlier rescues of it, already did. */
  tried: string[];
  /** The steps and controls that have already sent something irreversible. */
  committed: string[];
}

export type Advice = { kind: "replace"; steps: Step[] } | { kind: "skip" | "give_up"; reason: string };

export interface Rescuer {
  /** A model that fails, or gives no valid reply, gives up. Only a refused key or empty balance throws. */
  rescue(question: RescueQuestion): Promise<{ advice: Advice } & Spent>;
}

export interface Planner {
  /** Unless it is `complete`, ask again once its steps have run. Throws `model_refused`, `model_unavailable` or `no_plan`. */
  plan(question: PlanQuestion): Promise<{ steps: Step[]; complete: boolean } & Spent>;
}
